// Where metadata and values meet: a value that holds metadata, and metadata that holds a function's values.
import { checkArray, IRError } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import { checkText, escapeText } from "../text/bytes";
import { inspectAsText } from "../text/inspect";
import { metadataType } from "../types/factories";
import type { MetadataType } from "../types/type";
import { operandText, shortList } from "../values/describe";
import { toValue, Value, type ValueLike } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { MDNode } from "./node";
import { TrackedValue } from "./tracked-value";

/** The values that a variable is computed from; its expression names them with `DW_OP_LLVM_arg`. */
export class DIArgList {
  private readonly tracked: readonly TrackedValue[];

  constructor(values: readonly ValueLike[]) {
    checkArray("DIArgList: the values", values);
    this.tracked = Array.from(values, (value) => track("DIArgList", value));
  }

  /** The values. They follow `replaceAllUsesWith`, and an erased one becomes poison. */
  get values(): Value[] {
    return this.tracked.map((tracked) => tracked.value);
  }

  /** A short description. */
  toString(): string {
    return `!DIArgList(${shortList(this.tracked.length, (i) => operandText(this.tracked[i].value))})`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

inspectAsText(DIArgList.prototype);

/** Metadata inside a function, which may also mention the function's own values. */
export type FunctionMetadata = MDNode | string | Value | DIArgList;

/** How `FunctionMetadata` is kept, so that it follows replacements. */
export type HeldMetadata = MDNode | string | TrackedValue | DIArgList;

function track(operation: string, operand: ValueLike): TrackedValue {
  const value = toValue(operation, operand);
  const { kind } = value.type;
  if (kind === "metadata" || kind === "void") throw new IRError(`${operation}: metadata cannot hold ${value}`);
  return TrackedValue.of(value);
}

/** `metadata` in the form in which it is kept. */
export function holdMetadata(operation: string, metadata: FunctionMetadata | ValueLike): HeldMetadata {
  if (metadata instanceof MDNode || metadata instanceof DIArgList) return metadata;
  return typeof metadata === "string" ? checkText(operation, metadata) : track(operation, metadata);
}

/** What `held` stands for now. */
export function readMetadata(held: HeldMetadata): FunctionMetadata {
  if (held instanceof TrackedValue) return held.value;
  return held instanceof MDNode ? held.resolved : held;
}

/** The values that `metadata` holds directly. */
export function valuesIn(metadata: FunctionMetadata | undefined): Value[] {
  if (metadata instanceof Value) return [metadata];
  return metadata instanceof DIArgList ? metadata.values : [];
}

/** A short description of `metadata`, for messages. */
export function describeMetadata(metadata: FunctionMetadata): string {
  if (metadata instanceof Value) return operandText(metadata);
  return typeof metadata === "string" ? `!"${escapeText(metadata)}"` : String(metadata);
}

/** Metadata as an argument of an intrinsic, such as the `!"round.dynamic"` of a constrained operation. */
export class MetadataAsValue extends Value<MetadataType> {
  private readonly held: HeldMetadata;

  constructor(metadata: FunctionMetadata | ValueLike) {
    super(metadataType, ValueKind.MetadataAsValue);
    this.held = holdMetadata("MetadataAsValue", metadata);
  }

  /** What it holds. A value follows `replaceAllUsesWith`, and becomes poison when it is erased. */
  get metadata(): FunctionMetadata {
    return readMetadata(this.held);
  }

  /** @internal */
  override _reference(): string {
    return describeMetadata(this.metadata);
  }
}
