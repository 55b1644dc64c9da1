import { type FloatFormat, IRError, type Module, type StructType, type Type } from "ir-core";
import { containedTypes, quoteName } from "ir-core/internal";
import { StructNames } from "ir-print/internal";
import { api, array, call, type Code, flag, object, options } from "./code";
import { integer, text } from "./literals";
import { capitalize, identifier } from "./names";
import { postOrder } from "./post-order";
import { Section } from "./program";

const NAMED_WIDTHS = [1, 8, 16, 32, 64, 128];

const FLOAT_NAMES: Record<FloatFormat, string> = {
  half: "f16",
  bfloat: "bf16",
  float: "f32",
  double: "f64",
  x86_fp80: "f80",
  fp128: "f128",
  ppc_fp128: "ppcF128",
};

/** Writes types. Named structs, and long types that are used twice, get a variable. */
export class TypeWriter {
  readonly section = new Section("Types");
  private readonly written = new Map<Type, Code>();
  private readonly structNames: StructNames;

  constructor(module: Module) {
    this.structNames = new StructNames(module);
  }

  /** The expression for `type`. */
  write(type: Type): Code {
    postOrder(type, {
      needs: containedTypes,
      isDone: (next) => this.written.has(next),
      visit: (next) => this.written.set(next, this.make(next)),
      onCycle(next) {
        throw new IRError(`printBuilderCode: the type ${next} contains itself`);
      },
    });
    return this.written.get(type)!;
  }

  /** An array of `types`. */
  list(types: readonly Type[]): Code {
    return array(types.map((type) => this.write(type)));
  }

  private make(type: Type): Code {
    switch (type.kind) {
      case "int":
        return NAMED_WIDTHS.includes(type.bits) ? api(`i${type.bits}`) : call(api("intType"), integer(type.bits));
      case "byte":
        return call(api("byteType"), integer(type.bits));
      case "float":
        return api(FLOAT_NAMES[type.format]);
      case "pointer":
        return type.addressSpace === 0 ? api("ptr") : call(api("pointerType"), integer(type.addressSpace));
      case "array":
        return this.derived("arrayType", "table", this.write(type.element), integer(type.exactLength));
      case "vector": {
        const scalable = options({ scalable: flag(type.scalable) });
        return this.derived("vectorType", "vector", this.write(type.element), integer(type.length), scalable);
      }
      case "function": {
        const varArg = options({ varArg: flag(type.varArg) });
        return this.derived("functionType", "signature", this.write(type.result), this.list(type.params), varArg);
      }
      case "target": {
        const ints = type.intParams.length === 0 ? undefined : array(type.intParams.map(integer));
        const types = ints === undefined && type.typeParams.length === 0 ? undefined : this.list(type.typeParams);
        return this.derived("targetExtType", identifier(type.name, "target"), text(type.name), types, ints);
      }
      case "struct":
        return this.struct(type);
      default:
        return api(type.kind === "x86_amx" ? "x86AmxType" : `${type.kind}Type`);
    }
  }

  private derived(factory: string, hint: string, ...args: (Code | undefined)[]): Code {
    const naming = { hint: hint === "signature" ? hint : `${hint}Ty`, type: capitalize(factory) };
    return this.section.shareIfLong(naming, call(api(factory), ...args));
  }

  private struct(type: StructType): Code {
    const { name, elements, fieldNames } = type;
    const packed = options({ packed: flag(type.packed) });
    if (name === undefined) return this.derived("structType", "struct", this.list(elements), packed);
    const body = fieldNames
      ? object(fieldNames.map((field, i) => [field, this.write(elements[i])]))
      : this.list(elements);
    const hint = capitalize(
      identifier(name.replace(/^(struct|class|union)\./, "").replace(/(?<=.)<.*/s, ""), "Struct"),
    );
    return this.section.define(
      { hint, suffix: "Struct", type: "StructType" },
      call(api("namedStruct"), text(this.printedName(type)), type.isOpaque ? undefined : body, packed),
    );
  }

  /** Of structs with one name, the first made keeps it. They may be made in another order here, so clashes are settled. */
  private printedName(type: StructType): string {
    const name = type.name!;
    const printed = this.structNames.nameOf(type);
    return name === "" || printed === `%${quoteName(name)}` ? name : name + /(\.\d+)"?$/.exec(printed)![1];
  }
}
