import {
  type Attachment,
  type BasicBlock,
  CallBase,
  type DbgRecord,
  type FunctionMetadata,
  type GlobalIFunc,
  type GlobalVariable,
  type Instruction,
  type IRFunction,
  MDNode,
  MetadataAsValue,
  metadataType,
  type Module,
  Opcode,
} from "ir-core";
import {
  attachmentsOf,
  heldOperandsOf,
  operandAt,
  readMetadata,
  recordsOf,
  shapeOf,
  shapeOfNode,
  slotOf,
  slotsOf,
  storedDebugLocOf,
  subprogramOf,
  valuesIn,
} from "ir-core/internal";
import { NodeGraphChecker, type ReportProblem } from "./graph";
import { isKind, LOCAL_SCOPES } from "./kinds";
import { nodeRuleProblem } from "./node-rules";
import { localValueProblem, recordProblem } from "./records";

const LOCATION = shapeOf("DILocation");
const [SCOPE, INLINED_AT, GROUP] = ["scope", "inlinedAt", "atomGroup"].map((name) => LOCATION.indexOf(name));

const DEBUG_INTRINSIC = /^llvm\.dbg\.(value|declare|assign|label)$/;

/** Checks metadata nodes, debug locations and debug records. The caller walks the module and says where a problem is. */
export class DebugInfoVerifier {
  private readonly graph: NodeGraphChecker;
  private readonly functionsBySubprogram = new Map<MDNode, IRFunction>();
  /** For each `DIAssignID`, the function of the last instruction that has it, and of the last record that names it. */
  private readonly storedIn = new Map<MDNode, IRFunction | undefined>();
  private readonly recordedIn = new Map<MDNode, IRFunction | undefined>();
  /** The current function's `!dbg`. */
  private subprogram: MDNode | undefined = undefined;
  private lastLocation: MDNode | undefined = undefined;
  /** The scopes and inlined-at locations that were already traced to the current function. */
  private readonly traced = new Set<MDNode>();
  /** The variables that describe the current function's parameters, by number. */
  private readonly parameters = new Map<number, MDNode>();

  constructor(
    private readonly module: Module | undefined,
    isWholeModule: boolean,
    private readonly report: ReportProblem,
  ) {
    this.graph = new NodeGraphChecker(module, isWholeModule, report);
  }

  /** Checks a node and all that it leads to. */
  node(node: MDNode, allowLocations = false): void {
    this.graph.check(node, allowLocations);
  }

  /** Checks the attachments of a variable. As in LLVM, its type is checked only if a compile unit lists it. */
  variable(variable: GlobalVariable): void {
    for (const [kind, node] of variable.allMetadata()) {
      if (kind === "dbg") this.check(variableAttachmentProblem(node), node);
      this.graph.defer(node);
    }
  }

  /** Checks the attachments of an ifunc. */
  ifunc(ifunc: GlobalIFunc): void {
    for (const [kind, node] of ifunc.allMetadata()) {
      if (kind === "dbg") this.report("an ifunc may not have a !dbg attachment", node);
      this.node(node, true);
    }
  }

  /** Checks the attachments of a function. Call it before the function's instructions. */
  function(fn: IRFunction): void {
    this.subprogram = this.lastLocation = undefined;
    if (this.traced.size > 0) this.traced.clear();
    if (this.parameters.size > 0) this.parameters.clear();
    let count = 0;
    for (const [kind, { resolved: node }] of attachmentsOf(fn) ?? []) {
      if (kind === "dbg") this.check(this.subprogramProblem(fn, node, ++count), node);
      this.node(node, true);
    }
  }

  /** Checks that no debug record follows the block's terminator. */
  block(block: BasicBlock): void {
    const record = recordsOf(block)?.first;
    if (record !== undefined && block.terminator !== undefined)
      this.report("Basic Block has trailing DbgRecords!", record);
  }

  /** Checks an instruction's location, records and attachments. */
  instruction(instruction: Instruction, attachments: readonly Attachment[] | undefined): void {
    const location = storedDebugLocOf(instruction);
    if (location !== undefined) this.location(location.resolved);
    recordsOf(instruction)?.forEach((record) => this.record(record, instruction));
    if (attachments !== undefined)
      for (const [kind, node] of attachments) this.attachment(kind, node.resolved, instruction);
  }

  /** Checks the location of an instruction. A run of locations that differ only in line and column is checked once. */
  private location(location: MDNode): void {
    const last = this.lastLocation;
    if (last !== undefined && (location === last || areAlike(location, last))) return;
    this.lastLocation = location;
    if (location.kind !== "DILocation") return this.report("invalid !dbg metadata attachment", location);
    this.node(location, true);
    const slots = slotsOf(location);
    if (slots[GROUP] !== 0 && subprogramOf(slots[SCOPE])?.keyInstructions === false) {
      this.report("DbgLoc uses atomGroup but DISubprogram doesn't have Key Instructions enabled", location);
    }
    this.trace(location);
  }

  /** Checks the metadata arguments of a call, and that it has a location if it needs one. */
  call(call: CallBase): void {
    const { params, varArg } = call.functionType;
    const mayTakeMetadata = varArg || params.includes(metadataType);
    for (let i = 0; mayTakeMetadata && i < call.numArgs; i++) {
      const argument = operandAt(call, i);
      if (argument instanceof MetadataAsValue) this.operand(argument.metadata, call, false);
    }
    const callee = storedDebugLocOf(call) === undefined ? call.calledFunction : undefined;
    if (callee === undefined) return;
    // LLVM turns such a call into a record when it reads it.
    if (callee.isIntrinsic && DEBUG_INTRINSIC.test(callee.name)) this.report("invalid #dbg record DILocation");
    if (this.subprogram === undefined || callee.isDeclaration || callee.isInterposable) return;
    if (callee.getMetadata("dbg") === undefined) return;
    this.report("inlinable function call in a function with debug info must have a !dbg location");
  }

  /** Checks all named metadata. */
  namedMetadata(): void {
    for (const [name, nodes] of this.module?.metadata.named() ?? []) {
      const isUnits = name === "llvm.dbg.cu";
      if (!isUnits && name.startsWith("llvm.dbg."))
        this.report("unrecognized named metadata node in the llvm.dbg namespace");
      for (const node of nodes) {
        if (isUnits && node.kind !== "DICompileUnit") this.report("invalid compile unit", node);
        this.node(node, true);
      }
    }
  }

  /** Checks that each compile unit is listed. Call it once the whole module was walked. */
  units(): void {
    const listed = new Set(this.module?.metadata.getNamed("llvm.dbg.cu"));
    for (const unit of this.graph.units) {
      if (!listed.has(unit)) this.report("DICompileUnit not listed in llvm.dbg.cu", unit);
    }
  }

  /** Checks what was put off. Call it last. */
  finish(): void {
    this.graph.checkDeferred();
  }

  private check(problem: string | undefined, subject: MDNode | DbgRecord): void {
    if (problem !== undefined) this.report(problem, subject);
  }

  private subprogramProblem(fn: IRFunction, node: MDNode, count: number): string | undefined {
    if (fn.isDeclaration)
      return node.isDistinct ? "function declaration may only have a unique !dbg attachment" : undefined;
    if (count > 1) return "function must have a single !dbg attachment";
    if (node.kind !== "DISubprogram") return "function !dbg attachment must be a subprogram";
    this.subprogram = node;
    if (!node.isDistinct) return "function definition may only have a distinct !dbg attachment";
    if ((this.functionsBySubprogram.get(node) ?? fn) !== fn) return "DISubprogram attached to more than one function";
    this.functionsBySubprogram.set(node, fn);
    return undefined;
  }

  private attachment(kind: string, node: MDNode, instruction: Instruction): void {
    if (kind === "DIAssignID") this.assignId(node, instruction);
    this.node(node, kind === "llvm.loop");
    if (kind !== "llvm.loop") return;
    for (const operand of node.operands) if (isKind(operand, ["DILocation"])) this.trace(operand);
  }

  private operand(metadata: FunctionMetadata, user: Instruction, allowLocations: boolean): void {
    if (metadata instanceof MDNode) return this.node(metadata, allowLocations);
    for (const value of valuesIn(metadata)) {
      const problem = localValueProblem(value, user.function);
      if (problem !== undefined) this.report(problem);
    }
  }

  /** Checks that a location, or the outermost call that it was inlined into, is in the current function. */
  private trace(location: MDNode): void {
    if (this.subprogram === undefined) return;
    let outermost = location;
    for (let next = slotsOf(location)[INLINED_AT]; isKind(next, ["DILocation"]); next = slotsOf(next)[INLINED_AT]) {
      if (this.traced.has(next)) return;
      this.traced.add((outermost = next));
    }
    const scope = slotsOf(outermost)[SCOPE];
    if (!isKind(scope, LOCAL_SCOPES)) return this.report("DILocation's scope must be a DILocalScope", location);
    if (this.traced.has(scope)) return;
    this.traced.add(scope);
    if (subprogramOf(scope) === this.subprogram) return;
    this.report("!dbg attachment points at wrong subprogram for function", location);
  }

  private record(record: DbgRecord, instruction: Instruction): void {
    if (instruction.opcode === Opcode.PHI) return this.report("PHI Node must not have any attached DbgRecords", record);
    const operands = heldOperandsOf(record).map(readMetadata);
    const problem = recordProblem(record, operands);
    if (problem !== undefined) return this.report(problem, record);
    const location = operands.pop() as MDNode;
    const isChecked = this.lastLocation !== undefined && areAlike(location, this.lastLocation);
    if (record.kind === "label") {
      // As in LLVM, the rules of a label apply only if its subprogram retains it.
      this.graph.defer(record.label!);
      this.graph.defer(location);
    } else {
      for (const operand of operands) this.operand(operand, instruction, true);
      if (!isChecked) this.node(location, true);
      if (record.kind === "assign") this.assignment(record, instruction);
      const isInlined = slotsOf(location)[INLINED_AT] !== null;
      if (this.subprogram !== undefined && !isInlined) this.parameter(operands[1] as MDNode, record);
    }
    if (!isChecked) this.trace(location);
  }

  private assignment(record: DbgRecord, instruction: Instruction): void {
    const id = record.assignId!;
    this.recordedIn.set(id, instruction.function);
    if (this.isSplit(id)) this.report("inst not in same function as #dbg_assign", record);
  }

  private parameter(variable: MDNode, record: DbgRecord): void {
    const number = slotOf(variable, "arg") as number;
    if (number === 0) return;
    if ((this.parameters.get(number) ?? variable) !== variable)
      this.report("conflicting debug info for argument", record);
    this.parameters.set(number, variable);
  }

  private assignId(id: MDNode, instruction: Instruction): void {
    const { opcode } = instruction;
    const isIntrinsic = instruction instanceof CallBase && instruction.calledFunction?.isIntrinsic === true;
    if (opcode !== Opcode.Alloca && opcode !== Opcode.Store && !isIntrinsic) {
      return this.report("!DIAssignID attached to unexpected instruction kind", id);
    }
    this.storedIn.set(id, instruction.function);
    if (this.isSplit(id)) this.report("inst not in same function as #dbg_assign", id);
  }

  private isSplit(id: MDNode): boolean {
    return this.storedIn.has(id) && this.recordedIn.has(id) && this.storedIn.get(id) !== this.recordedIn.get(id);
  }
}

/** Whether both are locations, and the rules cannot tell them apart. */
function areAlike(a: MDNode, b: MDNode): boolean {
  if (shapeOfNode(a) !== LOCATION || shapeOfNode(b) !== LOCATION) return false;
  const first = slotsOf(a);
  const second = slotsOf(b);
  return first[SCOPE] === second[SCOPE] && first[INLINED_AT] === second[INLINED_AT] && first[GROUP] === second[GROUP];
}

function variableAttachmentProblem(node: MDNode): string | undefined {
  if (node.kind !== "DIGlobalVariableExpression")
    return "!dbg attachment of global variable must be a DIGlobalVariableExpression";
  const parts = [node, slotOf(node, "var"), slotOf(node, "expr")].filter((part) => part instanceof MDNode);
  return parts.map(nodeRuleProblem).find((problem) => problem !== undefined);
}
