import { AttributeSet, type AttributesLike } from "../attributes/index";
import type { Constant } from "../constants/constant";
import { toConstant, toConstantOf } from "../constants/factories";
import type { Operand } from "../constants/literals";
import { checkArray, checkBoolean, checkChoice, IRError } from "../errors";
import { checkNodeKind } from "../metadata/node";
import type { DIGlobalVariableExpression } from "../metadata/node-types";
import { refuseSurplusArguments } from "../surplus-arguments";
import type { PointerType, Type } from "../types/type";
import { operandText } from "../values/describe";
import { storeOperands } from "../values/use";
import type { Value, ValueLike } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { GLOBAL_OBJECT_KEYS, GlobalObject, type GlobalObjectOptions, GlobalValue } from "./global-value";
import { CODE_MODELS, type CodeModel, SANITIZER_MARKERS, type SanitizerMarker } from "./keywords";

/** The properties of a global variable. */
export interface GlobalVariableOptions<T extends Type = Type> extends GlobalObjectOptions {
  /** Its first value. Without one it is a declaration. */
  initializer?: Operand<T>;
  /** Whether it is never written. */
  constant?: boolean;
  /** Whether something outside the program may set it before the program starts. */
  externallyInitialized?: boolean;
  /** How far from the code it may lie. */
  codeModel?: CodeModel;
  /** What the sanitizers are told about it. */
  sanitizer?: readonly SanitizerMarker[];
  /** Its attributes. */
  attributes?: AttributesLike;
}

/** The keys of `GlobalVariableOptions`. The operand comes last, so that a refused variable never uses anything. */
// prettier-ignore
export const VARIABLE_KEYS = [
  ...GLOBAL_OBJECT_KEYS, "constant", "externallyInitialized", "codeModel", "sanitizer", "attributes", "initializer",
];

declare const contents: unique symbol;

/** A global variable that holds a `T`. */
export class GlobalVariable<T extends Type = Type> extends GlobalObject {
  /** @internal The parts of the initializer that may still change in place; see unseen-tables.ts. */
  _unseenTables: WeakSet<Value> | undefined = undefined;
  /** Compile time only: carries `T`, as `Value` does. */
  declare readonly [contents]: Value<T>;
  private isConstant = false;
  private isExternallyInitialized = false;
  /** @internal */
  _codeModel: CodeModel | undefined = undefined;
  /** @internal */
  _sanitizer: readonly SanitizerMarker[] = [];
  /** @internal */
  _attributes = AttributeSet.empty;

  /** @internal */
  constructor(valueType: Type, addressSpace: number) {
    super(ValueKind.GlobalVariable, valueType, addressSpace);
  }

  get isDeclaration(): boolean {
    return this._ops.length === 0;
  }

  /** Whether it is never written. */
  get constant(): boolean {
    return this.isConstant;
  }

  set constant(value: boolean) {
    this.isConstant = checkBoolean("constant", value);
  }

  /** Whether something outside the program may set it before the program starts. */
  get externallyInitialized(): boolean {
    return this.isExternallyInitialized;
  }

  set externallyInitialized(value: boolean) {
    this.isExternallyInitialized = checkBoolean("externallyInitialized", value);
  }

  /** Its first value; `undefined` for a declaration. */
  get initializer(): Constant<T> | undefined {
    return this._operand(0) as Constant<T> | undefined;
  }

  set initializer(value: Operand<Type> | undefined) {
    const operation = "the initializer of a global";
    const constants = value === undefined ? [] : [toConstantOf(operation, this.valueType, value)];
    storeOperands(
      this,
      constants.map((constant) => this._checkOperand(operation, constant)),
    );
  }

  /** How far from the code it may lie. */
  get codeModel(): CodeModel | undefined {
    return this._codeModel;
  }

  set codeModel(model: CodeModel | undefined) {
    this._codeModel = model === undefined ? model : checkChoice("the code model", model, CODE_MODELS);
  }

  /** What the sanitizers are told about it. */
  get sanitizer(): readonly SanitizerMarker[] {
    return this._sanitizer;
  }

  set sanitizer(markers: readonly SanitizerMarker[]) {
    checkArray("the sanitizer markers", markers);
    for (const marker of markers) checkChoice("a sanitizer marker", marker, SANITIZER_MARKERS);
    this._sanitizer = SANITIZER_MARKERS.filter((marker) => markers.includes(marker));
  }

  /** Its attributes. */
  get attributes(): AttributeSet {
    return this._attributes;
  }

  set attributes(attributes: AttributesLike) {
    this._attributes = AttributeSet.from(attributes);
  }

  /** Describes the variable to a debugger. A global that several were merged into has one for each. Returns it. */
  addDebugInfo(node: DIGlobalVariableExpression): this {
    return this.addMetadata("dbg", checkNodeKind("addDebugInfo: the node", "DIGlobalVariableExpression", node));
  }

  /** @internal Whoever reads the initializer may keep it. */
  override _operand(index: number): Value {
    this._unseenTables = undefined;
    return this._ops[index];
  }

  override toString(): string {
    const start = `${this._reference()} = ${this.isDeclaration ? "external " : ""}${this.constant ? "constant" : "global"}`;
    return `${start} ${this.initializer === undefined ? this.valueType : operandText(this.initializer)}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** Another name for a global, or for an address within one. */
export class GlobalAlias extends GlobalValue {
  /** @internal */
  constructor(valueType: Type, addressSpace: number) {
    super(ValueKind.GlobalAlias, valueType, addressSpace);
  }

  get isDeclaration(): boolean {
    return false;
  }

  /** The address that it names. */
  get aliasee(): Constant<PointerType> {
    return this._ops[0] as Constant;
  }

  set aliasee(address: ValueLike<PointerType>) {
    storeOperands(this, [this._checkOperand("an aliasee", toConstantOf("an aliasee", this.type, address))]);
  }

  override toString(): string {
    return `${this._reference()} = alias ${this.valueType}, ${this._ops.map(operandText).join()}`;
  }
}

/** A function whose address another function chooses when the program is loaded. */
export class GlobalIFunc extends GlobalObject {
  /** @internal */
  constructor(valueType: Type, addressSpace: number) {
    super(ValueKind.GlobalIFunc, valueType, addressSpace);
  }

  get isDeclaration(): boolean {
    return false;
  }

  /** The function that chooses. */
  get resolver(): Constant<PointerType> {
    return this._ops[0] as Constant;
  }

  set resolver(resolver: ValueLike<PointerType>) {
    const value = toConstant("a resolver", resolver);
    if (value.type.kind !== "pointer") throw new IRError(`a resolver must be a pointer, got ${operandText(value)}`);
    storeOperands(this, [this._checkOperand("a resolver", value)]);
  }

  override toString(): string {
    return `${this._reference()} = ifunc ${this.valueType}, ${this._ops.map(operandText).join()}`;
  }
}
