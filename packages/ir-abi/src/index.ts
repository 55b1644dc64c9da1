export { CInterface } from "./c-interface";
export { CCallee, CFunction, type CValueTypes } from "./calls/callee";
export type { CDefineOptions, CFunctionOptions } from "./calls/functions";
export { type CKind, type CMember, CType } from "./types/c-type";
export type { CInitializer } from "./types/constants";
export type { CEnum, CEnumOptions } from "./types/enums";
export type { CRecordOptions } from "./types/record-layout";
export type { CAnonymousFields, CField, CFields, CFieldTypes } from "./types/records";
export type { CScalars } from "./types/scalars";
