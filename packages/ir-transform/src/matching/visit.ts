import {
  AllocaInst,
  AtomicCmpXchgInst,
  AtomicRMWInst,
  BasicBlock,
  BinaryOperator,
  BranchInst,
  CallBase,
  CallBrInst,
  CallInst,
  CastInst,
  CatchPadInst,
  CatchReturnInst,
  CatchSwitchInst,
  CleanupPadInst,
  CleanupReturnInst,
  CmpInst,
  ExtractElementInst,
  ExtractValueInst,
  FCmpInst,
  FenceInst,
  FreezeInst,
  FuncletPadInst,
  GetElementPtrInst,
  ICmpInst,
  IndirectBrInst,
  InsertElementInst,
  InsertValueInst,
  Instruction,
  InvokeInst,
  IRError,
  IRFunction,
  LandingPadInst,
  LoadInst,
  Module,
  PHINode,
  ResumeInst,
  ReturnInst,
  SelectInst,
  ShuffleVectorInst,
  StoreInst,
  SwitchInst,
  UnaryInstruction,
  UnaryOperator,
  UnreachableInst,
  VAArgInst,
  WriteInstruction,
} from "ir-core";
import { checkArgumentCount, show } from "ir-core/internal";

/** The classes of instructions, by name. */
interface InstructionClasses {
  AllocaInst: AllocaInst;
  AtomicCmpXchgInst: AtomicCmpXchgInst;
  AtomicRMWInst: AtomicRMWInst;
  BinaryOperator: BinaryOperator;
  BranchInst: BranchInst;
  CallBase: CallBase;
  CallBrInst: CallBrInst;
  CallInst: CallInst;
  CastInst: CastInst;
  CatchPadInst: CatchPadInst;
  CatchReturnInst: CatchReturnInst;
  CatchSwitchInst: CatchSwitchInst;
  CleanupPadInst: CleanupPadInst;
  CleanupReturnInst: CleanupReturnInst;
  CmpInst: CmpInst;
  ExtractElementInst: ExtractElementInst;
  ExtractValueInst: ExtractValueInst;
  FCmpInst: FCmpInst;
  FenceInst: FenceInst;
  FreezeInst: FreezeInst;
  FuncletPadInst: FuncletPadInst;
  GetElementPtrInst: GetElementPtrInst;
  ICmpInst: ICmpInst;
  IndirectBrInst: IndirectBrInst;
  InsertElementInst: InsertElementInst;
  InsertValueInst: InsertValueInst;
  Instruction: Instruction;
  InvokeInst: InvokeInst;
  LandingPadInst: LandingPadInst;
  LoadInst: LoadInst;
  PHINode: PHINode;
  ResumeInst: ResumeInst;
  ReturnInst: ReturnInst;
  SelectInst: SelectInst;
  ShuffleVectorInst: ShuffleVectorInst;
  StoreInst: StoreInst;
  SwitchInst: SwitchInst;
  UnaryInstruction: UnaryInstruction;
  UnaryOperator: UnaryOperator;
  UnreachableInst: UnreachableInst;
  VAArgInst: VAArgInst;
  WriteInstruction: WriteInstruction;
}

// prettier-ignore
const CLASSES: Record<keyof InstructionClasses, { prototype: Instruction }> = {
  AllocaInst, AtomicCmpXchgInst, AtomicRMWInst, BinaryOperator, BranchInst, CallBase, CallBrInst, CallInst, CastInst,
  CatchPadInst, CatchReturnInst, CatchSwitchInst, CleanupPadInst, CleanupReturnInst, CmpInst, ExtractElementInst,
  ExtractValueInst, FCmpInst, FenceInst, FreezeInst, FuncletPadInst, GetElementPtrInst, ICmpInst, IndirectBrInst,
  InsertElementInst, InsertValueInst, Instruction, InvokeInst, LandingPadInst, LoadInst, PHINode, ResumeInst,
  ReturnInst, SelectInst, ShuffleVectorInst, StoreInst, SwitchInst, UnaryInstruction, UnaryOperator, UnreachableInst,
  VAArgInst, WriteInstruction,
};

/**
 * A method for each class of instruction that is of interest. An instruction goes to the method for its own class, or
 * else for the nearest base class that has one: `visitCallInst`, then `visitCallBase`, then `visitInstruction`.
 */
export type InstVisitor = {
  [C in keyof InstructionClasses as `visit${C}`]?: (instruction: InstructionClasses[C]) => void;
};

/** Hands each instruction of `where` to `visitor`, in layout order. A method may edit as a loop over a list may. */
export function visit(where: Module | IRFunction | BasicBlock | Instruction, visitor: InstVisitor): void {
  checkArgumentCount("visit", arguments, 2);
  const methods = methodsOf(visitor);
  for (const instruction of instructionsIn(where)) {
    let prototype = Object.getPrototypeOf(instruction) as object | null;
    while (prototype !== null && !methods.has(prototype)) prototype = Object.getPrototypeOf(prototype) as object | null;
    if (prototype !== null) methods.get(prototype)!.call(visitor, instruction);
  }
}

/** The visitor's methods, by the prototypes of their classes. A misspelt one would never be called, so it is refused. */
function methodsOf(visitor: InstVisitor): Map<object, (instruction: Instruction) => void> {
  if (typeof visitor !== "object" || visitor === null)
    throw new IRError(`visit: expected an object of methods, got ${show(visitor)}`);
  const names = [visitor, Object.getPrototypeOf(visitor) ?? {}].flatMap((owner) => Object.getOwnPropertyNames(owner));
  const unknown = names.find((name) => /^visit[A-Z]/.test(name) && !Object.hasOwn(CLASSES, name.slice("visit".length)));
  if (unknown !== undefined)
    throw new IRError(`visit: ${unknown} is for no class of instruction; one that is would be visitLoadInst`);
  const methods = new Map<object, (instruction: Instruction) => void>();
  for (const [name, { prototype }] of Object.entries(CLASSES)) {
    const method: unknown = visitor[`visit${name}` as keyof InstVisitor];
    if (typeof method === "function") methods.set(prototype, method as (instruction: Instruction) => void);
    else if (method !== undefined) throw new IRError(`visit: visit${name} must be a function, got ${show(method)}`);
  }
  return methods;
}

function* instructionsIn(where: Module | IRFunction | BasicBlock | Instruction): Iterable<Instruction> {
  if (where instanceof Module) for (const fn of where.functions) yield* fn.instructions();
  else if (where instanceof IRFunction) yield* where.instructions();
  else if (where instanceof BasicBlock) yield* where.instructions;
  else if (where instanceof Instruction) yield where;
  else throw new IRError(`visit: expected a module, a function, a block or an instruction, got ${show(where)}`);
}
