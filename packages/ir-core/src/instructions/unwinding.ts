// What the verifier and the builder must agree on about exceptions.

/** The intrinsics that may unwind, or that mark a place by an edge. */
const INVOKABLE =
  /^(donothing|seh\.(try|scope)\.\w+|coro\.(resume|destroy|await\.suspend\.\w+)|experimental\.(patchpoint(\.void)?|gc\.statepoint)|wasm\.(re)?throw)$/;

// prettier-ignore
const SCOPED_PERSONALITIES = [
  "__CxxFrameHandler3", "_except_handler3", "_except_handler4", "__C_specific_handler", "ProcessCLRException",
  "__gxx_wasm_personality_v0",
];

/** Whether an `invoke` may call the intrinsic of this name, given without `llvm.` and without its overloads. */
export function isInvokableIntrinsic(name: string): boolean {
  return INVOKABLE.test(name);
}

/** Whether a handler is a function of its own, a funclet, under the personality of this name. */
export function isScopedPersonality(name: string): boolean {
  return SCOPED_PERSONALITIES.includes(name);
}
