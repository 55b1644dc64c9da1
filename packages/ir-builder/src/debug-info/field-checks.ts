// The model holds any metadata in a field that refers to a node, since the parser must read invalid IR too.
// `DIBuilder` takes only what valid IR has there.
import { type Constant, ConstantInt, type MDKind, MDNode } from "ir-core";
import { checkBoolean, show, toConstant, toOptions, TYPE_KINDS } from "ir-core/internal";

/** What a field may hold. */
interface Expectation {
  /** In words, for the message. */
  readonly text: string;
  readonly accepts: (value: unknown) => boolean;
}

const COMPUTED: readonly MDKind[] = ["DILocalVariable", "DIGlobalVariable", "DIExpression"];

const isOneOf = (kinds: readonly MDKind[], value: unknown): boolean =>
  value instanceof MDNode && (value.isTemporary || kinds.includes(value.kind));

const isNumber = (value: unknown): boolean =>
  typeof value === "number" || typeof value === "bigint" || value instanceof ConstantInt;

const node = (text: string, kinds: readonly MDKind[]): Expectation => ({
  text,
  accepts: (value) => isOneOf(kinds, value),
});

const numberOr = (kinds: readonly MDKind[]): Expectation => ({
  text: "a number, or a variable or expression that computes it",
  accepts: (value) => isNumber(value) || isOneOf(kinds, value),
});

const listOf = (text: string, accepts: (element: unknown) => boolean): Expectation => ({
  text: `a list of ${text}`,
  accepts: (value) => {
    const elements: unknown = value instanceof MDNode && value.kind === "tuple" ? value.operands : value;
    return Array.isArray(elements) ? elements.every(accepts) : isOneOf([], value);
  },
});

const NUMBER: Expectation = { text: "a number of bits", accepts: isNumber };
const AMOUNT = numberOr(COMPUTED);
const MEMBER_OR_AMOUNT = numberOr([...COMPUTED, "DIDerivedType"]);
const TYPE = node("a type", TYPE_KINDS);

type Expectations = Readonly<Record<string, Expectation | undefined>>;

const IN_ANY_NODE: Expectations = {
  size: AMOUNT,
  offset: AMOUNT,
  count: AMOUNT,
  lowerBound: AMOUNT,
  stride: AMOUNT,
  bias: AMOUNT,
  rank: AMOUNT,
  bitStride: AMOUNT,
  dataLocation: AMOUNT,
  associated: AMOUNT,
  allocated: AMOUNT,
  vtableHolder: TYPE,
  containingType: TYPE,
  specification: TYPE,
  thrownTypes: listOf("types", TYPE.accepts),
  types: listOf("types", (type) => type === null || TYPE.accepts(type)),
  annotations: listOf("nodes", (annotation) => annotation instanceof MDNode || Array.isArray(annotation)),
  templateParams: listOf("template parameters", (parameter) =>
    isOneOf(["DITemplateTypeParameter", "DITemplateValueParameter"], parameter),
  ),
};

const BY_KIND: Partial<Record<MDKind, Expectations>> = {
  DIBasicType: { size: NUMBER },
  DIFixedPointType: { size: NUMBER },
  DISubrangeType: { size: NUMBER, lowerBound: MEMBER_OR_AMOUNT, upperBound: MEMBER_OR_AMOUNT },
  DISubprogram: { declaration: node("a function's declaration", ["DISubprogram"]) },
  DIGlobalVariable: { declaration: node("a static member", ["DIDerivedType"]) },
  DIImportedEntity: {
    entity: { text: "a debug-info node", accepts: (value) => value instanceof MDNode && !value.is("tuple") },
  },
};

/** What is wrong with the first of `fields` that holds something of the wrong kind. */
export function fieldsProblem(kind: MDKind, fields: object): string | undefined {
  for (const [name, value] of Object.entries(fields)) {
    const expected = BY_KIND[kind]?.[name] ?? IN_ANY_NODE[name];
    if (expected === undefined || value === undefined || value === null || expected.accepts(value)) continue;
    return `'${name}' must be ${expected.text}, got ${show(value)}`;
  }
  return undefined;
}

/** The constant that `value` stands for, or `null` if there is none. */
export function constantOrNull(operation: string, value: Constant | null | undefined): Constant | null {
  return value === null || value === undefined ? null : toConstant(operation, value);
}

/** The options that are true or false, and go into no field that would check that. */
const SWITCHES = ["alwaysPreserve", "isScoped", "expected", "synthetic", "isConstant", "mustProgress", "distribute"];

/** Throws unless `options` is left out, or has only the `known` keys. */
export function checkGiven(operation: string, options: object | undefined, known: readonly string[]): void {
  for (const [key, value] of Object.entries(toOptions(operation, options, known))) {
    if (SWITCHES.includes(key)) checkBoolean(`${operation}: ${key}`, value as boolean);
  }
}
