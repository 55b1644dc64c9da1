export { copyBlocks } from "./copy-code";
export { addEmptyGlobal, classOfCopy, copyAttachments, copyContents, copyProperties, nameCopy } from "./copy-global";
export { Remapper, type RemapRules } from "./remapper";
export { TypeMapper } from "./type-mapper";
