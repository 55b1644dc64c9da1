// Describes a small C program to the debugger: its lines, its functions and a local struct.
import { DIBuilder, functionType, i32, IRBuilder, Module, namedStruct, ptr } from "irloom";
import { showIR } from "./support/show";

/** The program that `build` compiles by hand. The lines and columns below point into it. */
export const SOURCE = `struct Point { int x, y; };

int area(int width, int height) {
  struct Point corner = { width, height };
  return corner.x * corner.y;
}

int main(void) {
  printf("%d\\n", area(6, 7));
  return 0;
}
`;

export function build(): Module {
  const m = new Module("area.c");
  const di = new DIBuilder(m);
  const file = di.createFile("area.c", ".");
  di.createCompileUnit("DW_LANG_C99", file, "irloom");
  const int = di.createBasicType("int", 32, "DW_ATE_signed");
  const definition = { spFlags: ["DISPFlagDefinition"], flags: ["DIFlagPrototyped"] } as const;

  // The struct comes before its members, since it is their scope. Sizes and offsets are in bits.
  const Point = namedStruct("Point", [i32, i32]);
  const pointType = di.createStructType(file, "Point", file, 1, 64, 32, [], null, null);
  const members = ["x", "y"].map((name, i) => di.createMemberType(pointType, name, file, 1, 32, 32, 32 * i, [], int));
  di.replaceArrays(pointType, members);

  const area = m.addFunction("area", functionType(i32, [i32, i32]), { argNames: ["width", "height"] });
  const areaScope = di.createFunction(
    file,
    "area",
    "",
    file,
    3,
    di.createSubroutineType([int, int, int]),
    3,
    definition,
  );
  area.subprogram = areaScope;
  const entry = area.appendBlock("entry");
  const b = new IRBuilder(entry);

  // Instructions without a location are the prologue, which a breakpoint on the function skips.
  const slots = area.args.map((arg, i) => {
    const slot = b.createAlloca(i32, `${arg.name}.addr`);
    b.createStore(arg, slot);
    const parameter = di.createParameterVariable(areaScope, arg.name, i + 1, file, 3, int);
    di.insertDeclare(slot, parameter, di.createExpression(), di.createLocation(3, 0, areaScope), entry);
    return slot;
  });
  const corner = b.createAlloca(Point, "corner");

  b.currentDebugLocation = di.createLocation(4, 16, areaScope);
  const variable = di.createAutoVariable(areaScope, "corner", file, 4, pointType);
  di.insertDeclare(corner, variable, di.createExpression(), b.currentDebugLocation, entry);
  const fields = slots.map((_, i) => b.createStructGEP(Point, corner, i));
  slots.forEach((slot, i) => b.createStore(b.createLoad(i32, slot), fields[i]));

  b.currentDebugLocation = di.createLocation(5, 3, areaScope);
  b.createRet(b.createMul(b.createLoad(i32, fields[0], "x"), b.createLoad(i32, fields[1], "y")));

  const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }));
  const main = m.addFunction("main", functionType(i32, []));
  main.subprogram = di.createFunction(file, "main", "", file, 8, di.createSubroutineType([int]), 8, definition);
  b.setInsertPoint(main.appendBlock("entry"));
  b.currentDebugLocation = di.createLocation(9, 3, main.subprogram);
  b.createCall(printf, [b.createGlobalString("%d\n", "format"), b.createCall(area, [6, 7])]);
  b.currentDebugLocation = di.createLocation(10, 3, main.subprogram);
  b.createRet(0);

  di.finalize();
  return m;
}

if (require.main === module) showIR(build());
