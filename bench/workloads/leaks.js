/** Builds, verifies and prints a module that shares nothing with the others: a 100 kB string, a struct, constants. */
function buildAndDrop(irloom, serial) {
  const { arrayType, constStruct, f64, functionType, i64, IRBuilder, Module, namedStruct, ptr, structType } = irloom;
  const m = new Module(`module ${serial}`);
  const Record = namedStruct(`Record${serial}`, { text: ptr, serial: i64, weight: f64 });
  const f = m.addFunction("first", functionType(Record, [arrayType(Record, 2), structType([Record, ptr])]));
  const b = new IRBuilder(f.appendBlock("entry"));
  const text = b.createGlobalString(String(serial).padEnd(100_000 + serial, "."));
  const initializer = constStruct(Record, [text, i64.const(serial * 1e6), f64.const(serial / 7)]);
  b.createRet(b.createLoad(Record, m.addGlobal("record", Record, { initializer })));
  irloom.assertValid(m);
  irloom.printIR(m);
}

module.exports = { buildAndDrop };
