// Rewrites the record of what LLVM's C++ IRBuilder gives for each method. It needs clang++-22 and LLVM's headers.
import { writeFileSync } from "node:fs";
import { RECORD_PATH, recordFromCpp } from "../packages/ir-builder/test/cpp-parity/record";

writeFileSync(RECORD_PATH, recordFromCpp());
console.log(`Wrote ${RECORD_PATH}`);
