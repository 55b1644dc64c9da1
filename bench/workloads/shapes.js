// Modules that are extreme in one direction. Each is built at `size`, and at a tenth of it, to show linear time.

function start({ functionType, i32, IRBuilder, Module }) {
  const m = new Module("shape");
  const f = m.addFunction("f", functionType(i32, [i32]));
  return { m, f, x: f.args[0], b: new IRBuilder(f.appendBlock("entry")) };
}

/** A chain of additions, each with the name `name`. */
function additions(irloom, size, name) {
  const { m, x, b } = start(irloom);
  let sum = x;
  for (let i = 0; i < size; i++) sum = b.createAdd(sum, 1, name);
  b.createRet(sum);
  return m;
}

function branches(irloom, size) {
  const { m, f, x, b } = start(irloom);
  const exit = f.appendBlock("exit");
  const test = b.createICmpEQ(x, 0);
  for (let i = 0; i < size; i++) {
    const next = f.appendBlock();
    b.createCondBr(test, next, exit);
    b.setInsertPoint(next);
  }
  b.createBr(exit);
  b.setInsertPoint(exit);
  b.createRet(x);
  return m;
}

function switchAndPhi(irloom, size) {
  const { m, f, x, b } = start(irloom);
  const exit = f.appendBlock("exit");
  const choice = b.createSwitch(x, exit);
  b.setInsertPoint(exit);
  const phi = b.createPHI(irloom.i32).addIncoming(-1, f.entryBlock);
  b.createRet(phi);
  for (let i = 0; i < size; i++) {
    const arm = f.appendBlock();
    choice.addCase(i, arm);
    phi.addIncoming(i, arm);
    b.setInsertPoint(arm);
    b.createBr(exit);
  }
  return m;
}

function manyUses(irloom, size) {
  const { m, x, b } = start(irloom);
  const popular = b.createAdd(x, 1);
  for (let i = 0; i < size / 2; i++) b.createMul(popular, popular);
  b.createRet(x);
  popular.replaceAllUsesWith(x);
  popular.eraseFromParent();
  return m;
}

function metadataChain(irloom, size) {
  const { m, x, b } = start(irloom);
  let node = m.metadata.tuple([]);
  for (let i = 0; i < size; i++) node = m.metadata.tuple([node]);
  b.createRet(x).setMetadata("chain", node);
  return m;
}

function longString(irloom, size) {
  const { m, x, b } = start(irloom);
  b.createGlobalString("some text\n".repeat(size / 10));
  b.createRet(x);
  return m;
}

/** What the printer keeps of a large function must not slow the small ones after it. */
function largeThenSmall(irloom, size) {
  const m = additions(irloom, 10 * size, "");
  for (let i = 0; i < size; i++) {
    const f = m.addFunction(`small${i}`, irloom.functionType(irloom.voidType, []));
    const [entry, exit] = [f.appendBlock(), f.appendBlock()];
    new irloom.IRBuilder(entry).createBr(exit);
    new irloom.IRBuilder(exit).createRetVoid();
  }
  return m;
}

const SHAPES = {
  "One block of 1,000,000 instructions": { size: 1e6, build: (irloom, size) => additions(irloom, size, "") },
  "100,000 branches in a row": { size: 1e5, build: branches },
  "A switch and a phi with 100,000 cases": { size: 1e5, build: switchAndPhi },
  "A value with 1,000,000 uses, replaced": { size: 1e6, build: manyUses },
  "100,000 values that ask for one name": { size: 1e5, build: (irloom, size) => additions(irloom, size, "x") },
  "100,000 small functions after a large one": { size: 1e5, build: largeThenSmall },
  "A metadata chain of 100,000 nodes": { size: 1e5, build: metadataChain },
  "A string of 100 MB": { size: 1e8, build: longString },
};

module.exports = { SHAPES };
