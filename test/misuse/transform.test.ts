// As misuse.test.ts, for the functions of ir-transform, which are no methods. Every alteration is tried.
import * as ir from "irloom";
import { altered, positionsIn, REPLACEMENTS } from "./alterations";

const TEXT = `define i32 @f(i32 %n) {
entry:
  %r = call i32 @g(i32 %n)
  br label %end
end:
  ret i32 %r
}
define i32 @g(i32 %n) { ret i32 %n }`;

function setUp() {
  const m = ir.parseIR(TEXT);
  const [f] = m.functions;
  const [entry, end] = f.blocks;
  return { m, f, entry, end, call: entry.instructions.first, other: ir.parseIR("define void @h() { ret void }") };
}

const CALLS: Record<string, (world: ReturnType<typeof setUp>) => unknown[]> = {
  postOrder: ({ f }) => [f],
  reversePostOrder: ({ f }) => [f],
  mergeBlockIntoPredecessor: ({ end }) => [end],
  removeUnreachableBlocks: ({ f }) => [f],
  splitEdge: ({ entry, end }) => [entry, end, "middle"],
  isInstructionTriviallyDead: ({ call }) => [call],
  removeDeadInstructions: ({ f }) => [f],
  canInlineCall: ({ call }) => [call],
  inlineCall: ({ call }) => [call],
  match: ({ call }) => [call, ir.pattern.value()],
  visit: ({ m }) => [m, { visitCallInst() {} }],
  cloneFunctionInto: ({ m, other }) => [other.getFunction("h"), m, { name: "copy", valueMap: new Map() }],
  cloneModule: ({ m }) => [m, { valueMap: new Map() }],
  linkModules: ({ m, other }) => [m, other, { onlyNeeded: false, internalize: true }],
  splitModule: ({ m }) => [m, 2],
};

const BEFORE = ir.printIR(setUp().m);

test.each(Object.entries(CALLS))("%s works, or throws an IRError and changes nothing", (name, argumentsIn) => {
  const faults: string[] = [];
  for (const position of positionsIn(argumentsIn(setUp()))) {
    for (const [what, replacement] of Object.entries(REPLACEMENTS)) {
      const world = setUp();
      const args = argumentsIn(world);
      let fault: unknown;
      try {
        ir[name](...altered(args, position, replacement(world.m, args)));
        [fault] = ir.verify(world.m);
      } catch (error) {
        if (!(error instanceof ir.IRError) || ir.printIR(world.m) !== BEFORE) fault = error;
      }
      if (fault !== undefined) faults.push(`${what} at ${position.join(".")}: ${fault}`);
    }
  }
  expect(faults).toEqual([]);
  expect(() => ir[name](...argumentsIn(setUp()), { surplus: true })).toThrow("too many arguments");
});
