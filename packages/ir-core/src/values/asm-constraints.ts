import type { FunctionType } from "../types/type";

/** One entry of the constraint string of inline assembly. */
export interface AsmConstraint {
  readonly role: "input" | "output" | "clobber" | "label";
  /** The operand is the address of the value. */
  readonly isIndirect: boolean;
}

const CONSTRAINT = /^(=|~(?=\{)|!|(?![=~!]))(\*?)([&%]*)(?![&%#*])(.+)$/s;
const CODE = /\{[^}]*\}|\d+|\^..|@\d|[^{]/sy;
const ROLES = { "=": "output", "~": "clobber", "!": "label", "": "input" } as const;

/** The entries of a constraint string, or `undefined` if it is malformed. */
export function parseConstraints(text: string): AsmConstraint[] | undefined {
  const constraints: AsmConstraint[] = [];
  const tied = new Map<string, number>();
  for (const entry of text === "" ? [] : text.split(",")) {
    const match = CONSTRAINT.exec(entry);
    if (match === null || /^[=~!]?\*?$/.test(entry)) return undefined;
    const [, prefix, star, modifiers, codes] = match;
    const role = ROLES[prefix as keyof typeof ROLES];
    if (new Set(modifiers).size < modifiers.length || (modifiers.includes("&") && role !== "output")) return undefined;
    if (modifiers.includes("%") && role === "clobber") return undefined;
    if (!areCodesValid(codes, role, constraints, tied)) return undefined;
    constraints.push({ role, isIndirect: star !== "" });
  }
  return constraints;
}

/** A number ties an input to an earlier output, and each output can be tied once in each alternative. */
function areCodesValid(codes: string, role: string, earlier: AsmConstraint[], tied: Map<string, number>): boolean {
  let alternative = 0;
  for (let at = 0; at < codes.length;) {
    CODE.lastIndex = at;
    const code = CODE.exec(codes)?.[0];
    if (code === undefined) return false;
    at += code.length + (/^@\d/.test(code) ? Number(code[1]) : 0);
    if (code === "|") alternative++;
    if (!/^\d/.test(code)) continue;
    const key = `${Number(code)}|${alternative}`;
    if (role !== "input" || earlier[Number(code)]?.role !== "output") return false;
    if ((tied.get(key) ?? earlier.length) !== earlier.length) return false;
    tied.set(key, earlier.length);
  }
  return true;
}

/** Why the constraint string `text` does not suit assembly of type `type`. */
export function constraintsProblem(type: FunctionType, text: string): string | undefined {
  if (type.varArg) return "inline asm cannot be variadic";
  const constraints = parseConstraints(text);
  if (constraints === undefined) return "failed to parse constraints";
  const outputs = constraints.filter(({ role, isIndirect }) => role === "output" && !isIndirect).length;
  const inputs = constraints.filter(({ role }) => role === "input" || role === "output").length - outputs;
  const problem = orderProblem(constraints) ?? resultProblem(type, outputs);
  if (problem !== undefined || inputs === type.params.length) return problem;
  return "number of input constraints does not match number of parameters";
}

function orderProblem(constraints: readonly AsmConstraint[]): string | undefined {
  const seen = new Set<string>();
  for (const { role } of constraints) {
    if (role === "output" && seen.size > 0) return "output constraint occurs after input, clobber or label constraint";
    if (role !== "clobber" && seen.has("clobber")) return `${role} constraint occurs after clobber constraint`;
    if (role !== "output") seen.add(role);
  }
  return undefined;
}

function resultProblem({ result }: FunctionType, outputs: number): string | undefined {
  if (outputs === 0) return result.kind === "void" ? undefined : "inline asm without outputs must return void";
  if (outputs === 1) return result.kind === "struct" ? "inline asm with one output cannot return struct" : undefined;
  if (result.kind === "struct" && result.elements.length === outputs) return undefined;
  return "number of output constraints does not match number of return struct elements";
}
