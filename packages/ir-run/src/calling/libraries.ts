// The shared libraries that native code calls into. Node has symbols of its own, such as zlib's `crc32`, and the
// system's loader would prefer those, and the C library's, to the user's. So these are looked up by hand.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isSharedLibrary } from "../linking/inputs";
import { findSymbol, type Koffi, type Library, processSymbols } from "./koffi";

/** The file of a library that is named as for `-l`, or by its file: its path if it is in one of the folders, and else its bare name. */
export function libraryFile(name: string, folders: readonly string[] = []): string {
  const usual = { win32: `${name}.dll`, darwin: `lib${name}.dylib` }[process.platform as string] ?? `lib${name}.so`;
  const file = isSharedLibrary(name) ? name : usual;
  return folders.map((folder) => resolve(folder, file)).find((path) => existsSync(path)) ?? file;
}

/** The libraries among `files` that load. */
export function loadThoseThatCan(koffi: Koffi, files: readonly string[]): Library[] {
  return files.flatMap((file) => {
    try {
      return [koffi.load(file)];
    } catch {
      return [];
    }
  });
}

let standardLibrary: Library | undefined;

/** The address of a symbol in the C, math or C++ library. */
export function findStandardSymbol(koffi: Koffi, name: string): bigint | undefined {
  // A search of libstdc++ goes on in the libraries that it needs, which are the others.
  standardLibrary ??= loadThoseThatCan(koffi, ["libstdc++.so.6"])[0] ?? processSymbols(koffi);
  return findSymbol(koffi, standardLibrary, name);
}

/** The address of a symbol that one of the user's libraries has of its own, and not from the standard ones. */
export function findOwnSymbol(koffi: Koffi, libraries: readonly Library[], name: string): bigint | undefined {
  const found = libraries.flatMap((library) => findSymbol(koffi, library, name) ?? []);
  return found.find((address) => address !== findStandardSymbol(koffi, name));
}
