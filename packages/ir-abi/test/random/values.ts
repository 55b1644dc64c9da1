// Random values of C types, as the scalars in them. Each can be written and checked both in C and through irloom.
import { type CType, type Expr, type FunctionBuilder, i64, type IntType, type Place, ptr } from "irloom";
import type { Random } from "../../../ir-builder/test/fold-check/random";

/** One scalar of a value: the field names and indices that lead to it, in C and as keys. */
export interface Scalar {
  readonly type: CType;
  readonly path: readonly (string | number)[];
  readonly inC: (whole: string) => string;
  readonly value: number | bigint;
}

/** A value for every scalar in `type`, and in a union for those of one member. */
export function randomValue(random: Random, type: CType, bits?: number): Scalar[] {
  const within = (key: string | number, inC: Scalar["inC"], scalars: Scalar[]) =>
    scalars.map((each) => ({ ...each, path: [key, ...each.path], inC: (whole: string) => each.inC(inC(whole)) }));
  switch (type.kind) {
    case "void":
      return [];
    case "struct":
    case "union": {
      const named = type.members.filter(({ name }) => name !== undefined);
      const members = type.kind === "union" && named.length > 0 ? [random.pick(named)] : named;
      return members.flatMap(({ name, type, bits }) =>
        within(name!, (x) => `${x}.${name}`, randomValue(random, type, bits)),
      );
    }
    case "complex":
      return ["real", "imag"].flatMap((half) =>
        within(half, (x) => `__${half}__ ${x}`, randomValue(random, type.element!)),
      );
    case "array":
    case "vector":
      return Array.from({ length: type.length! }, (_, i) =>
        within(i, (x) => `${x}[${i}]`, randomValue(random, type.element!)),
      ).flat();
    default:
      return [{ type, path: [], inC: (whole) => whole, value: randomScalar(random, type, bits) }];
  }
}

function randomScalar(random: Random, type: CType, bits = type.kind === "bool" ? 1 : 8 * type.size): number | bigint {
  if (type.kind === "float")
    return type.size === 4 ? Math.fround(random.below(1e6) / 7 - 1e4) : random.below(1e6) / 7 - 1e4;
  return type.signed ? BigInt.asIntN(bits, random.bits(bits)) : random.bits(bits);
}

/** The value of `scalar` in C. */
export function literal({ type, value }: Scalar): string {
  if (typeof value === "number") return `(double)${value.toExponential(17)}`;
  const low = `${BigInt.asUintN(64, value)}ULL`;
  if (type.kind === "pointer") return `(void *)(uintptr_t)${low}`;
  if (type.size === 16) return `((unsigned __int128)${BigInt.asUintN(64, value >> 64n)}ULL << 64 | ${low})`;
  return value < 0 ? `(long long)${low}` : low;
}

function constantOf(b: FunctionBuilder, { type, value }: Scalar): Expr {
  return type.kind === "pointer" ? b.const(i64, value).inttoptr(ptr) : b.const(type.type as IntType, value);
}

/** Stores `scalar` in its part of `whole`. */
export function write(b: FunctionBuilder, whole: Place, scalar: Scalar): void {
  let place = whole;
  for (const key of scalar.path) {
    if (place.type.kind === "vector") return place.store(place.load().withLane(key as number, constantOf(b, scalar)));
    place = typeof key === "string" ? place.field(key) : place.at(key);
  }
  place.store(constantOf(b, scalar));
}

/** Whether its part of `whole` is `scalar`. */
export function matches(b: FunctionBuilder, whole: Expr, scalar: Scalar): Expr {
  const part = scalar.path.reduce<Expr>(
    (outer, key) =>
      typeof key === "string" ? outer.field(key) : outer.type.kind === "vector" ? outer.lane(key) : outer.at(key),
    whole,
  );
  return scalar.type.kind === "float" ? part.oeq(constantOf(b, scalar)) : part.eq(constantOf(b, scalar));
}
