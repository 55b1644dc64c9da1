// Damages a module through the public API, as a faulty pass would.
import {
  BasicBlock,
  CallBase,
  CallInst,
  type GlobalValue,
  type Instruction,
  IRError,
  type IRFunction,
  type MDNode,
  type Module,
  PHINode,
  poison,
  type Value,
} from "ir-core";
import { FIXED_METADATA_KINDS, LINKAGES } from "ir-core/internal";
import type { Random } from "../../../ir-builder/test/fold-check/random";

/** Picks parts of one module. A pick from nothing gives up the edit. */
class Picker {
  constructor(
    readonly module: Module,
    readonly random: Random,
  ) {}

  of<T>(choices: Iterable<T>): T {
    const list = [...choices];
    if (list.length === 0) throw new IRError("there is nothing to pick");
    return this.random.pick(list);
  }

  global(): GlobalValue {
    const { functions, globals, aliases, ifuncs } = this.module;
    return this.of([...functions, ...globals, ...aliases, ...ifuncs]);
  }

  definition(): IRFunction {
    return this.of([...this.module.functions].filter((fn) => !fn.isDeclaration));
  }

  block(): BasicBlock {
    return this.of(this.definition().blocks);
  }

  instruction(test: (instruction: Instruction) => boolean = () => true): Instruction {
    return this.of([...this.definition().instructions()].filter(test));
  }

  call(): CallBase {
    return this.instruction((instruction) => instruction instanceof CallBase) as CallBase;
  }

  phi(): PHINode {
    return this.instruction((instruction) => instruction instanceof PHINode) as PHINode;
  }

  /** A value that could stand where `old` does in `user`. */
  like(old: Value, user: Instruction): Value {
    const fn = user.function!;
    const values = [...fn.args, ...fn.blocks, ...fn.instructions(), this.global()].filter(
      ({ type }) => type === old.type,
    );
    return this.random.oneIn(6) ? poison(old.type) : this.of(values);
  }

  node(): MDNode {
    const { metadata } = this.module;
    const attached = [...this.definition().instructions(), this.definition()].flatMap((holder) => holder.allMetadata());
    return this.of([
      ...attached.map(([, node]) => node),
      ...metadata.named().flatMap(([, nodes]) => nodes),
      metadata.tuple(),
    ]);
  }
}

function replaceOperand(pick: Picker): void {
  const user = pick.instruction((instruction) => instruction.numOperands > 0);
  const index = pick.random.below(user.numOperands);
  user.setOperand(index, pick.like(user.getOperand(index), user));
}

function replaceUses(pick: Picker): void {
  const old = pick.instruction();
  old.replaceAllUsesWith(pick.like(old, old));
}

function addEntry(pick: Picker): void {
  const phi = pick.phi();
  phi.addIncoming(pick.like(phi, phi), pick.of(phi.function!.blocks));
}

const ATTRIBUTES = ["noundef", "nest", "returned", "swifterror", "immarg", "inreg", "writable", "readonly"] as const;

const EDITS: readonly ((pick: Picker) => unknown)[] = [
  replaceOperand,
  replaceOperand,
  replaceOperand,
  replaceUses,
  addEntry,
  (pick) => pick.phi().removeIncomingValue(0),
  (pick) => pick.instruction().moveBefore(pick.instruction()),
  (pick) => pick.instruction().moveAfter(pick.instruction()),
  (pick) => pick.instruction().removeFromParent(),
  (pick) => pick.instruction().eraseFromParent(),
  (pick) => pick.instruction().clone().insertBefore(pick.instruction()),
  (pick) => pick.instruction().setMetadata(pick.of(FIXED_METADATA_KINDS), pick.node()),
  (pick) => pick.instruction().setMetadata("dbg", undefined),
  (pick) => pick.instruction().addDebugRecord(pick.of(pick.instruction().debugRecords).clone()),
  (pick) => pick.block().moveBefore(pick.block()),
  (pick) => pick.block().removeFromParent(),
  (pick) => pick.block().eraseFromParent(),
  (pick) => BasicBlock.create("", pick.definition()),
  (pick) => pick.call().addParamAttr(0, pick.of(ATTRIBUTES)),
  (pick) => (pick.call().callingConv = pick.of(["fastcc", "tailcc", "amdgpu_kernel"] as const)),
  (pick) => ((pick.instruction((call) => call instanceof CallInst) as CallInst).tailCallKind = "musttail"),
  // LLVM's parser would reset the attributes of an intrinsic.
  (pick) => pick.of([...pick.module.functions].filter((fn) => !fn.isIntrinsic)).addParamAttr(0, pick.of(ATTRIBUTES)),
  (pick) => pick.of(pick.module.functions).setMetadata(pick.of(["dbg", "prof", "associated"]), pick.node()),
  (pick) => (pick.of(pick.module.functions).personality = pick.random.oneIn(2) ? undefined : pick.global()),
  (pick) => (pick.of(pick.module.functions).comdat = pick.module.getOrInsertComdat("group")),
  (pick) => pick.definition().deleteBody(),
  (pick) => (pick.of(pick.module.globals).initializer = undefined),
  (pick) => (pick.of(pick.module.aliases).aliasee = pick.global()),
  (pick) => (pick.global().linkage = pick.of(LINKAGES)),
  (pick) => (pick.global().dllStorage = pick.of(["dllimport", "dllexport"] as const)),
  (pick) => pick.global().removeFromParent(),
  (pick) => pick.global().eraseFromParent(),
  (pick) => pick.global().replaceAllUsesWith(pick.global()),
  (pick) => pick.node().setOperand(0, pick.random.oneIn(2) ? null : pick.node()),
  (pick) => pick.node().replaceAllUsesWith(pick.random.oneIn(4) ? pick.module.metadata.temporary() : pick.node()),
];

const MAX_ATTEMPTS = 50;

/** Makes one edit that the API does not refuse. Any error but an `IRError` escapes. */
export function mutateModel(module: Module, random: Random): void {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    try {
      return void random.pick(EDITS)(new Picker(module, random));
    } catch (error) {
      if (!(error instanceof IRError)) throw error;
    }
  }
}
