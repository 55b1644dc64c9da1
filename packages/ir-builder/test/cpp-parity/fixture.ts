// The twin of `Fixture` in cases.cpp: a function with an argument of every type that a case needs.
import { IRBuilder, MDBuilder } from "ir-builder";
import {
  arrayType,
  type BasicBlock,
  f32,
  f64,
  functionType,
  i1,
  i32,
  i64,
  i8,
  type IRFunction,
  Module,
  pointerType,
  ptr,
  structType,
  type Type,
  type Value,
  type ValueLike,
  vectorType,
  voidType,
} from "ir-core";

export const farPtr = pointerType(1);
export const ints = vectorType(i32, 4);
export const floats = vectorType(f32, 4);
export const many = vectorType(i32, 4, { scalable: true });
export const row = arrayType(i32, 8);
export const pairType = structType([i32, f64]);
export const nnan = { fmf: { nnan: true } };

// prettier-ignore
const PARAMS = {
  c: i1, d: i1, byte: i8, x: i32, y: i32, n: i64, s: f32, u: f64, w: f64, p: ptr, q: ptr, far: farPtr,
  vi: ints, vf: floats, mask: vectorType(i1, 4), vp: vectorType(ptr, 4), sv: many, pair: pairType,
};

/** A fresh module, a builder in the entry block of its `@f`, the arguments by name, and helpers. */
export function fixture(b = new IRBuilder()) {
  const m = new Module("case");
  const declare = (name: string, result: Type, params: readonly Type[], varArg = false): IRFunction =>
    m.addFunction(name, functionType(result, params, { varArg }));
  const f = declare("f", voidType, Object.values(PARAMS));
  Object.keys(PARAMS).forEach((name, i) => (f.args[i].name = name));
  const args = Object.fromEntries(f.args.map((arg) => [arg.name, arg as Value])) as Record<keyof typeof PARAMS, Value>;
  const block = (name: string) => f.appendBlock(name);
  b.setInsertPoint(block("entry"));
  const md = new MDBuilder(m);
  const scopes = () => m.metadata.tuple([md.createAliasScope("scope", md.createAliasScopeDomain("domain"))]);

  function personality() {
    f.personality = declare("personality", i32, [], true);
  }

  /** Invokes a function and moves to the block that it unwinds to. */
  function unwind() {
    personality();
    const [normal, pad] = [block("normal"), block("pad")];
    b.createInvoke(declare("g", voidType, []), normal, pad);
    b.setInsertPoint(pad);
  }

  return {
    ...args,
    ...{ m, f, b, md, declare, block, scopes, personality, unwind },
    node: (text: string) => m.metadata.tuple([text]),
    accuracy: () => md.createFPMath(2.5),
    aliasing: () => ({ "alias.scope": scopes(), noalias: scopes() }),
    /** Makes a folded result show in the text. */
    keep: (value: ValueLike) => b.createFreeze(value),
    fast: () => b.setFastMathFlags({ fast: true }),
    strict() {
      b.setIsFPConstrained(true);
      b.setConstrainedFPFunctionAttr();
    },
    landingPad(pad: BasicBlock) {
      b.setInsertPoint(pad);
      b.createLandingPad(ptr, { cleanup: true });
    },
    catchPad() {
      unwind();
      const handler = block("handler");
      const dispatch = b.createCatchSwitch(undefined, undefined, "dispatch");
      dispatch.addHandler(handler);
      b.setInsertPoint(handler);
      return b.createCatchPad(dispatch, [args.p, i32.const(64)], "r");
    },
    statepoint() {
      f.gc = "statepoint-example";
      return b.createGCStatepointCall(7, 0, declare("g", i32, [i32]), [args.x], undefined, [args.far], "r");
    },
  };
}

export type Fixture = ReturnType<typeof fixture>;

/** Makes the calls of one case of cases.cpp. An array is only a short way to write several calls. */
export type Case = (t: Fixture) => unknown;

/** Cases by their names in the record. */
export type Cases = Record<string, Case>;

/** The cases that `make` gives for each method, named without "create", as the macros of cases.cpp do. */
export function each<const M extends string>(
  names: readonly M[],
  make: (method: `create${NoInfer<M>}`) => Case,
  suffix = "",
) {
  return Object.fromEntries(names.map((name) => [`Create${name}${suffix}`, make(`create${name}`)])) as Cases;
}
