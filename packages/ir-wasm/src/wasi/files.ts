// The `files` of `runWasm`, to and from the folders of the WASI library.
import type * as Shim from "@bjorn3/browser_wasi_shim";
import { IRError } from "ir-core";
import { encodeText, show } from "ir-core/internal";

/** A folder with copies of these files, which is both the program's root and its working folder. */
export function folderOf(
  shim: typeof Shim,
  files: Readonly<Record<string, string | Uint8Array>>,
): Shim.PreopenDirectory {
  type Tree = Map<string, Tree | Shim.File>;
  const root: Tree = new Map();
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/").filter((name) => name !== "" && name !== ".");
    const last = names.pop();
    let folder: Tree | Shim.File = root;
    for (const name of names) {
      if (folder instanceof Map) folder = folder.get(name) ?? folder.set(name, new Map()).get(name)!;
    }
    if (last === undefined || [...names, last].includes("..") || !(folder instanceof Map) || folder.has(last)) {
      throw new IRError(`runWasm: files has the path ${show(path)}, which is not that of a file of its own`);
    }
    folder.set(last, new shim.File(typeof data === "string" ? encodeText(data) : data));
  }
  const inodesOf = (tree: Tree): Map<string, Shim.Inode> =>
    new Map(
      [...tree].map(([name, entry]) => [name, entry instanceof Map ? new shim.Directory(inodesOf(entry)) : entry]),
    );
  return new shim.PreopenDirectory("/", inodesOf(root));
}

/** The files under `root`, by their paths. */
export function contentsOf(shim: typeof Shim, root: Shim.Directory): Record<string, Uint8Array> {
  const files: [string, Uint8Array][] = [];
  const folders = new Map([[root, ""]]);
  for (const [folder, prefix] of folders) {
    for (const [name, entry] of folder.contents) {
      if (entry instanceof shim.Directory) folders.set(entry, `${prefix}${name}/`);
      else if (entry instanceof shim.File) files.push([prefix + name, entry.data]);
    }
  }
  return Object.fromEntries(files);
}
