// The keywords that globals take. The first of each list is the default, which is not printed.

/** Every linkage. */
// prettier-ignore
export const LINKAGES = [
  "external", "private", "internal", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr", "common",
  "appending", "extern_weak",
] as const;
/** The linkages under which the linker may choose a definition that means something else. */
export const INTERPOSABLE_LINKAGES: readonly Linkage[] = ["weak", "linkonce", "common", "extern_weak"];
/** Every visibility. */
export const VISIBILITIES = ["default", "hidden", "protected"] as const;
/** Every DLL storage class. */
export const DLL_STORAGES = ["default", "dllimport", "dllexport"] as const;
/** Every thread-local mode. `generaldynamic` prints as a bare `thread_local`. */
export const THREAD_LOCAL_MODES = ["none", "generaldynamic", "localdynamic", "initialexec", "localexec"] as const;
/** Every degree to which an address can be insignificant. */
export const UNNAMED_ADDRS = ["none", "local_unnamed_addr", "unnamed_addr"] as const;
/** Every way for the linker to choose among comdats. */
export const COMDAT_KINDS = ["any", "exactmatch", "largest", "nodeduplicate", "samesize"] as const;
/** Every code model. None is the default. */
export const CODE_MODELS = ["tiny", "small", "kernel", "medium", "large"] as const;
/** Every sanitizer marker, in printing order. */
export const SANITIZER_MARKERS = [
  "no_sanitize_address",
  "no_sanitize_hwaddress",
  "sanitize_memtag",
  "sanitize_address_dyninit",
] as const;

/** How the linker treats a global. */
export type Linkage = (typeof LINKAGES)[number];
/** Whether other shared objects can see or override a global. */
export type Visibility = (typeof VISIBILITIES)[number];
/** Whether a global is imported from or exported by a Windows DLL. */
export type DLLStorage = (typeof DLL_STORAGES)[number];
/** Whether each thread has its own copy of a global, and how that is found. */
export type ThreadLocalMode = (typeof THREAD_LOCAL_MODES)[number];
/** Whether the address of a global is insignificant: within the module, or everywhere. */
export type UnnamedAddr = (typeof UNNAMED_ADDRS)[number];
/** How the linker chooses among comdats of one name. */
export type ComdatKind = (typeof COMDAT_KINDS)[number];
/** How far from the code a variable may lie. */
export type CodeModel = (typeof CODE_MODELS)[number];
/** What the sanitizers are told about a variable. */
export type SanitizerMarker = (typeof SANITIZER_MARKERS)[number];

/** Whether `linkage` keeps a global's name from the linker. */
export function isLocalLinkage(linkage: Linkage | undefined): boolean {
  return linkage === "private" || linkage === "internal";
}
