// Rewrites the tables of intrinsics from the installed LLVM 22. It needs clang++-22 and LLVM's headers.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dumpIntrinsics, GENERATED_DIR, generateFiles } from "./intrinsics/tables";

const intrinsics = dumpIntrinsics();
mkdirSync(GENERATED_DIR, { recursive: true });
for (const [name, text] of Object.entries(generateFiles(intrinsics))) writeFileSync(join(GENERATED_DIR, name), text);
console.log(`Wrote ${intrinsics.length} intrinsics to ${GENERATED_DIR}`);
