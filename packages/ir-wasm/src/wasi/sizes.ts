// A module with no target takes a size_t for an i64, as `createMalloc` does, and on wasm32 it is an i32. So its calls
// to such functions of the C library go through adapters.
import type { IRFunction, Module, Type } from "ir-core";
import { parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { definedNames } from "../prepare/index";

/** Functions in which every integer that could be an i64 is a size_t. */
const TAKES_SIZES = new Set(
  `aligned_alloc calloc fread fwrite malloc memchr memcmp memcpy memmove memset qsort realloc strlen strncat strncmp
  strncpy strndup strnlen`.split(/\s+/),
);

function isWide(type: Type): boolean {
  return type.kind === "int" && type.bits === 64;
}

function adapterName(name: string): string {
  return `irloom.wide.${name}`;
}

/** A size that does not fit becomes the largest that does, for which an allocation fails. */
function adapterFor({ name, functionType: { result, params } }: IRFunction): string {
  const narrow = (type: Type): string => (isWide(type) ? "i32" : String(type));
  const narrowed = params.flatMap((type, i) =>
    isWide(type)
      ? `%m${i} = call i64 @llvm.umin.i64(i64 %p${i}, i64 4294967295)  %n${i} = trunc i64 %m${i} to i32`
      : [],
  );
  const args = params.map((type, i) => (isWide(type) ? `i32 %n${i}` : `${type} %p${i}`));
  const call = `call ${narrow(result)} @${name}(${args.join(", ")})`;
  const ending = isWide(result) ? `%w = zext i32 %r to i64  ret i64 %w` : `ret ${result} %r`;
  return `
    declare ${narrow(result)} @${name}(${params.map(narrow).join(", ")})
    define ${result} @${adapterName(name)}(${params.map((type, i) => `${type} %p${i}`).join(", ")}) {
      ${narrowed.join("\n")}
      ${result.kind === "void" ? `${call}  ret void` : `%r = ${call}  ${ending}`}
    }`;
}

/** Valid `modules`, or copies of them that call adapters, and a module with those. */
export function withSizeAdapters(modules: readonly Module[]): readonly Module[] {
  const defined = new Set(modules.flatMap(definedNames));
  const needsAdapter = ({ name, isDeclaration, functionType: { result, params } }: IRFunction): boolean =>
    isDeclaration && TAKES_SIZES.has(name) && !defined.has(name) && [result, ...params].some(isWide);
  const adapters = new Map<string, string>();
  const adapted = modules.map((m) => {
    const wide = m.targetTriple === "" ? [...m.functions].filter(needsAdapter) : [];
    if (wide.length === 0) return m;
    const copy = parseIR(printIR(m), { name: m.name });
    for (const f of wide) {
      adapters.set(f.name, adapterFor(f));
      copy.getFunction(f.name)!.name = adapterName(f.name);
    }
    return copy;
  });
  return adapters.size === 0 ? modules : [...adapted, parseIR([...adapters.values()].join("\n"))];
}
