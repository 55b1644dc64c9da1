import {
  AllocaInst,
  type CallInst,
  ConstantInt,
  DataLayout,
  GlobalValue,
  GlobalVariable,
  i1,
  type I1,
  i64,
  MDNode,
  MetadataAsValue,
  pointerType,
  type PointerType,
  PoisonValue,
  type ValueLike,
} from "ir-core";
import { alignProblem, isLiteral, layoutOf, operandText, scalarProblem, show } from "ir-core/internal";
import { BuilderBase } from "../base";
import type { CallOptions } from "../call-path";
import type { Index } from "../operand-types";
import { type NameOr, optionsOf } from "../options";
import { callIntrinsic } from "./intrinsic-path";

/** The options of `createInvariantStart`. */
export interface InvariantOptions extends CallOptions {
  /** How many bytes do not change, as a constant; by default the whole object. */
  size?: Index;
}

/** The options of `createAlignmentAssumption`. */
export interface AlignmentAssumptionOptions extends CallOptions {
  /** It is the address this many bytes before the pointer that is aligned. */
  offset?: Index;
}

type Pointer = ValueLike<PointerType>;

/** The part of `IRBuilder` that tells the optimiser about memory and values, and manages the stack. */
export abstract class MarkerMethods extends BuilderBase {
  /** `llvm.lifetime.start`: the memory of an `alloca` is in use from here on. */
  createLifetimeStart(alloca: Pointer, options?: CallOptions): CallInst {
    return this._lifetime("createLifetimeStart", "lifetime.start", alloca, options);
  }

  /** `llvm.lifetime.end`: the memory of an `alloca` is no longer in use. */
  createLifetimeEnd(alloca: Pointer, options?: CallOptions): CallInst {
    return this._lifetime("createLifetimeEnd", "lifetime.end", alloca, options);
  }

  /** `llvm.invariant.start`: the memory does not change until the result is passed to `llvm.invariant.end`. */
  createInvariantStart(pointer: Pointer, options?: NameOr<InvariantOptions>): CallInst<PointerType> {
    const { size = -1 } = optionsOf(options);
    const request = { name: "invariant.start", args: [size, pointer], keys: ["size"] };
    return callIntrinsic(this, "createInvariantStart", request, options);
  }

  /** `llvm.launder.invariant.group`: the same address, with a fresh `!invariant.group`. */
  createLaunderInvariantGroup(pointer: Pointer, options?: NameOr<CallOptions>): CallInst<PointerType> {
    return callIntrinsic(
      this,
      "createLaunderInvariantGroup",
      { name: "launder.invariant.group", args: [pointer] },
      options,
    );
  }

  /** `llvm.strip.invariant.group`: the same address, with no `!invariant.group`. */
  createStripInvariantGroup(pointer: Pointer, options?: NameOr<CallOptions>): CallInst<PointerType> {
    return callIntrinsic(
      this,
      "createStripInvariantGroup",
      { name: "strip.invariant.group", args: [pointer] },
      options,
    );
  }

  /** `llvm.stacksave`: the state of the stack, for `createStackRestore`. */
  createStackSave(options?: NameOr<CallOptions>): CallInst<PointerType> {
    const result = pointerType(this._layout.allocaAddressSpace);
    return callIntrinsic(this, "createStackSave", { name: "stacksave", args: [], result }, options);
  }

  /** `llvm.stackrestore`: frees what `alloca` has allocated since `saved` was taken. */
  createStackRestore(saved: Pointer, options?: CallOptions): CallInst {
    return callIntrinsic(this, "createStackRestore", { name: "stackrestore", args: [saved] }, options);
  }

  /** `llvm.threadlocal.address`: the address of the running thread's copy of a thread-local global. */
  createThreadLocalAddress(global: Pointer, options?: NameOr<CallOptions>): CallInst<PointerType> {
    const operation = "createThreadLocalAddress";
    const value = this._value(operation, global);
    if (!(value instanceof GlobalValue) || value.threadLocal === "none") {
      this._fail(operation, `expected a thread-local global, got ${operandText(value)}`);
    }
    const variable = value.stripPointerCastsAndAliases();
    const align = variable instanceof GlobalVariable ? variable.align : undefined;
    const attributes = { ret: { align }, params: [{ align }] };
    return callIntrinsic(this, operation, { name: "threadlocal.address", args: [value], attributes }, options);
  }

  /** `llvm.assume`: promises that `condition` holds. With `true` for it, the promises are the options' `bundles`. */
  createAssumption(condition: ValueLike<I1> | boolean, options?: CallOptions): CallInst {
    const test = this._typed("createAssumption", "the condition", condition, i1);
    if (optionsOf(options).bundles?.length && !(test instanceof ConstantInt && test.isOne)) {
      this._fail("createAssumption", `with bundles, the condition must be true, got ${operandText(test)}`);
    }
    return callIntrinsic(this, "createAssumption", { name: "assume", args: [test] }, options);
  }

  /** Promises that `pointer` is a multiple of `alignment`. A literal is as wide as `layout` makes the pointer. */
  createAlignmentAssumption(
    layout: DataLayout,
    pointer: Pointer,
    alignment: Index,
    options?: AlignmentAssumptionOptions,
  ): CallInst {
    const operation = "createAlignmentAssumption";
    if (!(layout instanceof DataLayout)) this._fail(operation, `expected a data layout first, got ${show(layout)}`);
    const address = this._pointer(operation, pointer);
    const type = (layout.isDefault ? layoutOf(undefined) : layout).getIntPtrType(address.type);
    if (isLiteral(alignment)) this._refuse(operation, alignProblem(Number(alignment)));
    const inputs = [address, this._size(operation, alignment, type)];
    const { offset } = optionsOf(options);
    if (offset !== undefined) {
      inputs.push(this._operand(operation, offset, type, true));
      this._refuse(operation, scalarProblem("the offset", inputs[2], "int"));
    }
    const bundles = [{ tag: "align", inputs }];
    return callIntrinsic(this, operation, { name: "assume", args: [true], bundles, keys: ["offset"] }, options);
  }

  /** Promises that `size` bytes can be read at `pointer`. A literal is an `i64`. */
  createDereferenceableAssumption(pointer: Pointer, size: Index, options?: CallOptions): CallInst {
    const operation = "createDereferenceableAssumption";
    const inputs = [this._pointer(operation, pointer), this._size(operation, size, i64)];
    const bundles = [{ tag: "dereferenceable", inputs }];
    return callIntrinsic(this, operation, { name: "assume", args: [true], bundles }, options);
  }

  /** `llvm.experimental.noalias.scope.decl`: an alias scope begins here. `scopes` is a list of that one scope. */
  createNoAliasScopeDeclaration(scopes: MDNode | MetadataAsValue, options?: CallOptions): CallInst {
    const operation = "createNoAliasScopeDeclaration";
    const list = scopes instanceof MetadataAsValue ? scopes.metadata : scopes;
    if (!(list instanceof MDNode) || list.operands.length !== 1 || !(list.operands[0] instanceof MDNode)) {
      this._fail(operation, `expected a node that lists one alias scope, got ${show(list)}`);
    }
    return callIntrinsic(this, operation, { name: "experimental.noalias.scope.decl", args: [list] }, options);
  }

  private _lifetime(operation: string, name: string, alloca: Pointer, options: CallOptions | undefined): CallInst {
    const value = this._value(operation, alloca);
    const isMarkable = value instanceof AllocaInst || value instanceof PoisonValue;
    if (!isMarkable) this._fail(operation, `expected an alloca, got ${operandText(value)}`);
    return callIntrinsic(this, operation, { name, args: [value] }, options);
  }
}
