// Makes random edits to a module and to a model of plain arrays, and checks that they agree.
import fc from "fast-check";
import { BinaryOperator, functionType, i32, IRBuilder, IRError, Module, noFolder, Opcode, voidType } from "irloom";

const NAMES = ["", "a", "a", "b", "a1", "a2", "7"];

class World {
  b = new IRBuilder(undefined, { folder: noFolder });
  /** The blocks of each function, the instructions of each block and the operands of each live instruction. */
  blocks = new Map<any, any[]>();
  contents = new Map<any, any[]>();
  operands = new Map<any, any[]>();

  constructor() {
    const m = new Module();
    for (const name of ["f", "g"]) {
      const f = m.addFunction(name, functionType(voidType, [i32]), { argNames: ["a"] });
      this.blocks.set(f, []);
      this.addBlock(f, "entry");
    }
  }

  addBlock(f, name) {
    const block = f.appendBlock(name);
    this.blocks.get(f)!.push(block);
    this.contents.set(block, []);
  }

  blockOf = (instruction) => holder(this.contents, instruction);
  functionOf = (value) => (value.argNo === 0 ? value.parent : holder(this.blocks, this.blockOf(value)));
  valuesIn = (f) => [f.args[0], ...this.blocks.get(f)!.flatMap((block) => this.contents.get(block)!)];
  usersOf = (value) => [...this.operands].flatMap(([user, list]) => list.filter((o) => o === value).map(() => user));

  take(instruction) {
    const list = this.contents.get(this.blockOf(instruction));
    list?.splice(list.indexOf(instruction), 1);
  }

  put(instructions, block, before) {
    instructions.forEach((instruction) => this.take(instruction));
    const list = this.contents.get(block)!;
    list.splice(before === undefined ? list.length : list.indexOf(before), 0, ...instructions);
  }

  /** A block, and a place in it. */
  place(pick) {
    const block = pick([...this.contents.keys()]);
    return [block, pick([...this.contents.get(block)!, undefined])];
  }
}

function holder(lists, element) {
  return [...lists].find(([, list]) => list.includes(element))?.[0];
}

/** Each edit gets the world, a way to choose, and some live instruction. */
const EDITS: ((world: World, pick: any, some: any) => void)[] = [
  ...Array(4).fill((world: World, pick) => {
    const [block, before] = world.place(pick);
    const operands = [0, 1].map(() => pick([i32.const(1), ...world.valuesIn(block.parent)]));
    world.b.setInsertPoint(before ?? block);
    const sum = world.b.createAdd(operands[0], operands[1], pick(NAMES));
    world.operands.set(sum, operands);
    world.put([sum], block, before);
  }),
  (world, pick, some) => {
    const copy = pick([() => some.clone(), () => BinaryOperator.create(Opcode.Mul, some.lhs, some.rhs, "b")])();
    world.operands.set(copy, [...world.operands.get(some)!]);
  },
  (world, pick, some) => {
    const [block, before] = world.place(pick);
    if (before === some) return;
    if (world.blockOf(some) === undefined) block.instructions.insertBefore(some, before);
    else if (before !== undefined) some.moveBefore(before);
    else return;
    world.put([some], block, before);
  },
  (world, _, some) => {
    if (world.blockOf(some) === undefined) return expect(() => some.removeFromParent()).toThrow(IRError);
    some.removeFromParent();
    world.take(some);
  },
  (world, _, some) => {
    if (world.usersOf(some).some((user) => user !== some)) return expect(() => some.eraseFromParent()).toThrow(IRError);
    some.eraseFromParent();
    world.take(some);
    world.operands.delete(some);
  },
  (world, pick, some) => {
    const [index, value] = [
      pick([0, 1]),
      pick(world.valuesIn(world.functionOf(some) ?? pick([...world.blocks.keys()]))),
    ];
    some.setOperand(index, value);
    world.operands.get(some)![index] = value;
  },
  (world, pick, some) => {
    const by = pick([i32.const(2), ...world.operands.keys()]);
    const home = world.functionOf(by);
    const isForeign = (user) => home !== undefined && (world.functionOf(user) ?? home) !== home;
    if (by !== some && world.usersOf(some).some(isForeign)) return expect(() => some.replaceAllUsesWith(by)).toThrow();
    some.replaceAllUsesWith(by);
    for (const list of world.operands.values()) list.forEach((operand, i) => operand === some && (list[i] = by));
  },
  (world, pick) => {
    const [[block, before], [source, first]] = [world.place(pick), world.place(pick)];
    if (first === undefined) return;
    const tail = world.contents.get(source)!.slice(world.contents.get(source)!.indexOf(first));
    const end = pick([...tail, undefined]);
    const moved = end === undefined ? tail : tail.slice(0, tail.indexOf(end));
    if (moved.includes(before)) return;
    block.instructions.splice(before, source.instructions, first, end);
    world.put(moved, block, before);
  },
  (world, pick) => world.addBlock(pick([...world.blocks.keys()]), pick(NAMES)),
  (world, pick) => {
    const [block, after] = [world.place(pick)[0], world.place(pick)[0]];
    if (block === after) return;
    const [from, to] = [block, after].map((each) => world.blocks.get(holder(world.blocks, each))!);
    block.moveAfter(after);
    from.splice(from.indexOf(block), 1);
    to.splice(to.indexOf(after) + 1, 0, block);
  },
  (_, pick, some) => void (some.name = pick(NAMES)),
  // Queries switch a function to keeping use lists, order numbers or all names, so they come at random times.
  (world, _, some) => checkUses(world, some),
  (world, pick) => checkOrder(world.contents.get(world.place(pick)[0])!),
  (world, pick) => checkNames(world, pick([...world.blocks.keys()])),
];

function same(actual, expected, what) {
  if (actual.length !== expected.length || actual.some((value, i) => value !== expected[i])) {
    throw new Error(`${what}: [${actual}] should be [${expected}]`);
  }
}

function checkList(list, expected, parent) {
  same([...list], expected, "elements");
  same([...list.reversed()].reverse(), expected, "elements from the back");
  same(
    [list.size, ...expected.map((node) => node.parent)],
    [expected.length, ...expected.map(() => parent)],
    "parents",
  );
}

function checkUses(world: World, value) {
  const order = [...world.operands.keys()];
  const users = value.users().sort((a, b) => order.indexOf(a) - order.indexOf(b));
  same(users, world.usersOf(value), `users of ${value}`);
  for (const use of value.uses()) same([use.get()], [value], "the value of a use");
}

function checkOrder(list) {
  list.forEach((a, i) => list.forEach((b, j) => same([a.comesBefore(b)], [i < j], "order")));
}

function checkNames(world: World, f) {
  const named = [...world.valuesIn(f), ...world.blocks.get(f)!].filter(({ name }) => name !== "");
  const found = named.map(({ name }) => f.symbols.lookup(name));
  same([f.symbols.size, ...found], [named.length, ...named], "symbols");
}

test("random edits keep lists, parents, order, names and use lists right", () => {
  const choices = fc.array(fc.nat(), { minLength: 8, maxLength: 8 });
  const property = fc.property(fc.array(choices, { maxLength: 80, size: "max" }), (steps) => {
    const world = new World();
    for (const step of steps) {
      let drawn = 0;
      const pick = (options) => options[step[drawn++] % options.length];
      const some = pick([...world.operands.keys()]);
      (some === undefined ? EDITS[0] : pick(EDITS))(world, pick, some);
      world.blocks.forEach((blocks, f) => checkList(f.blocks, blocks, f));
      world.contents.forEach((list, block) => checkList(block.instructions, list, block));
      world.operands.forEach((operands, user) => same(user.operands(), operands, "operands"));
    }
    for (const f of world.blocks.keys()) checkNames(world, f);
    for (const value of [...world.operands.keys(), ...[...world.blocks.keys()].map((f) => f.args[0])]) {
      checkUses(world, value);
    }
    world.contents.forEach(checkOrder);
  });
  fc.assert(property, { seed: 22, numRuns: 600 });
});
