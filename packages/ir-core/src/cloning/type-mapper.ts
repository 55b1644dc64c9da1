import type { Attribute } from "../attributes/attribute";
import { AttributeList, AttributeSet } from "../attributes/index";
import { arrayType, functionType, structType } from "../types/factories";
import { targetExtType } from "../types/target-types";
import { containedTypes } from "../types/text";
import { isType, type StructType, type Type } from "../types/type";

/** Replaces named structs by others, wherever they occur in a type. */
export class TypeMapper {
  private readonly mapped = new Map<Type, Type>();

  /** `choose` gives what stands for a named struct, whose fields have become `elements`. It is asked once for each. */
  constructor(private readonly choose: (struct: StructType, elements: Type[]) => StructType) {}

  /** The type that stands for `root`. It keeps its own stack, since structs nest deeply. */
  type(root: Type): Type {
    const stack = this.mapped.has(root) ? [] : [root];
    while (stack.length > 0) {
      const type = stack[stack.length - 1];
      const parts = containedTypes(type);
      const depth = stack.length;
      for (const part of parts) if (!this.mapped.has(part)) stack.push(part);
      if (stack.length > depth) continue;
      stack.pop();
      if (!this.mapped.has(type)) this.mapped.set(type, this.rebuild(type, parts));
    }
    return this.mapped.get(root)!;
  }

  /** `list` with the types in attributes such as `byval` replaced. */
  attributes(list: AttributeList): AttributeList {
    const mapSet = (set: AttributeSet): AttributeSet =>
      AttributeSet._of(
        set._attributes.map((each) =>
          isType(each.value) ? ({ ...each, value: this.type(each.value) } as Attribute) : each,
        ),
      );
    const hasType = (set: AttributeSet): boolean => set._attributes.some(({ value }) => isType(value));
    return [list.fn, ...list.params].some(hasType)
      ? AttributeList._of(mapSet(list.fn), list.ret, list.params.map(mapSet))
      : list;
  }

  private rebuild(type: Type, oldParts: readonly Type[]): Type {
    const parts = oldParts.map((part) => this.mapped.get(part)!);
    if (type.kind === "struct" && !type.isLiteral) return this.choose(type, parts);
    if (parts.every((part, i) => part === oldParts[i])) return type;
    if (type.kind === "struct") return structType(parts, { packed: type.packed });
    if (type.kind === "array") return arrayType(parts[0], type.exactLength);
    if (type.kind === "function") return functionType(parts[0], parts.slice(1), { varArg: type.varArg });
    return type.kind === "target" ? targetExtType(type.name, parts, type.intParams) : type;
  }
}
