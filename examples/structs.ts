// Defines nested structs, and reaches their fields in memory and as values.
import { constStruct, f64, functionType, i32, IRBuilder, Module, namedStruct, ptr } from "irloom";
import { showIR } from "./support/show";

const Point = namedStruct("Point", { x: f64, y: f64 });
const Box = namedStruct("Box", { corner: Point, size: Point });

export function build(): Module {
  const m = new Module("structs");
  const size = m.addGlobal("size", Point, { initializer: constStruct(Point, { x: 3, y: 4.5 }), constant: true });

  // The box is passed by pointer. Its size is loaded whole, and taken apart as a value.
  const area = m.addFunction("area", functionType(f64, [ptr]), { argNames: ["box"] });
  const b = new IRBuilder(area.appendBlock("entry"));
  const extent = b.createLoad(Point, b.createStructGEP(Box, area.args[0], "size", "size"), "extent");
  const width = b.createExtractValue(extent, 0, "width");
  const height = b.createExtractValue(extent, 1, "height");
  b.createRet(b.createFMul(width, height, "area"));

  const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }));
  b.setInsertPoint(m.addFunction("main", functionType(i32, [])).appendBlock("entry"));
  const box = b.createAlloca(Box, "box");
  b.createStore(b.createLoad(Point, size), b.createStructGEP(Box, box, "size", "size"));
  const bytes = i32.const(m.dataLayout.getTypeAllocSize(Box));
  b.createCall(printf, [b.createGlobalString("area %.1f, %d bytes\n", "format"), b.createCall(area, [box]), bytes]);
  b.createRet(0);
  return m;
}

if (require.main === module) showIR(build());
