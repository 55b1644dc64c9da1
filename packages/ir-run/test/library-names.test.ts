import { mayBeBuiltin } from "ir-wasm/internal";
import { execOk, testWith, tool } from "test-support";

testWith("llvm-tli-checker", "every name that LLVM takes for a library function's is known", () => {
  const listing = execOk(tool("llvm-tli-checker"), ["--dump-tli", "--triple=x86_64-linux-gnu"]);
  const names = [...listing.matchAll(/available: '(.*?)'/g)].map(([, name]) => name);
  expect(names).toContain("puts");
  expect([...names.filter((name) => !mayBeBuiltin(name)), ...["main", "_ZN3fooEv"].filter(mayBeBuiltin)]).toEqual([]);
});
