import type { Folder } from "../folder";

/** Folds nothing: every builder call makes its instruction. */
export const noFolder: Folder = {};
