// WebAssembly's exceptions, with no runtime library. What is thrown is a pointer to a header and the payload, in memory
// from `malloc`. A pad catches every such pointer and leaves its funclet at once, so the personality is never called.
import { type Constant, constNull, i32, i8, ptr, sizeOf, structType } from "ir-core";
import type { Expr } from "../expr/expr";
import type { Place } from "../place";
import { allocate, release, sharedGlobal, sizeType } from "../runtime";
import type { FunctionState } from "../state";
import { ancestryOf, type ExceptionType } from "./exception-type";
import { payloadAt, type Runtime } from "./landing";

/** The descriptor of the exception's type, and how many handlers and throws still need the exception. */
const HEADER = structType([ptr, i32]);
const PAYLOAD_OFFSET = 16;
/** The only tag that LLVM's back end throws and catches. */
const CPP_TAG = 0;

/** A descriptor is a global that holds the address of its base's, or null. */
function descriptorOf(type: ExceptionType): Constant {
  const next = (base: Constant, { module, name }: ExceptionType): Constant =>
    sharedGlobal(module, `exception.${name}`, () => base);
  return ancestryOf(type).reduceRight(next, constNull(ptr));
}

function holdersOf(pointer: Expr): Place {
  return pointer.deref(HEADER).field(1, "holders");
}

function payloadAddress(pointer: Expr): Expr {
  return pointer.deref(i8).offset(PAYLOAD_OFFSET, "payload").address;
}

function raise(b: FunctionState, pointer: Expr): void {
  b.createIntrinsic("wasm.throw", [CPP_TAG, pointer]);
}

/** A header of our own, and wasm's `throw` and `catch`. */
export const wasmRuntime: Runtime = {
  land(b, guard) {
    const handler = b._blockAfter(b._block!, "catch.start");
    const next = b._blockAfter(handler.block, "landed");
    const choice = b.createCatchSwitch(guard.funclet, undefined);
    choice.addHandler(handler.block);
    b._reach(handler);
    b._enter(handler);
    const pad = b.createCatchPad(choice, [constNull(ptr)]);
    const exception = b.createIntrinsic("wasm.get.exception", [pad], "exception");
    b.createCatchRet(pad, next.block);
    b._reach(next);
    b._enter(next);
    return b._expr(exception);
  },
  pointerOf: (exception) => exception,
  matches(b, exception, type) {
    const fluent = b._builder;
    const wanted = descriptorOf(type);
    const found = fluent.variable(exception.deref(HEADER).field(0).load(), "type");
    fluent.while(
      () => found.get().ne(wanted).and(found.get().ne(null)),
      () => found.set(found.get().deref(ptr).load()),
    );
    return found.get().ne(null);
  },
  beginCatch: (_b, pointer) => payloadAddress(pointer),
  endCatch(b, pointer) {
    const holders = holdersOf(pointer);
    const left = holders.load().sub(1);
    holders.store(left);
    b._builder.if(left.eq(0), () => release(b, pointer));
  },
  rethrow(b, pointer) {
    const holders = holdersOf(pointer);
    holders.store(holders.load().add(1));
    raise(b, pointer);
  },
  resume(b, exception) {
    raise(b, exception);
    b.createUnreachable();
  },
  throw(b, type, payload) {
    const pointer = allocate(b, b._expr(sizeOf(type.payload, sizeType(b))).add(PAYLOAD_OFFSET));
    pointer.deref(HEADER).field(0).store(descriptorOf(type));
    holdersOf(pointer).store(1);
    payloadAt(b, type, payloadAddress(pointer)).store(payload);
    raise(b, pointer);
  },
};
