// The functions on memory that LLVM lowers intrinsics to, or replaces loops by.
import type { WasmMemory } from "../instance/engine";
import { routine, type Routines } from "./routine";

function move(this: WasmMemory, to: number, from: number, size: number): number {
  new Uint8Array(this.buffer, to, size).set(new Uint8Array(this.buffer, from, size));
  return to;
}

function fill(this: WasmMemory, to: number, byte: number, size: number): number {
  new Uint8Array(this.buffer, to, size).fill(byte);
  return to;
}

function compare(this: WasmMemory, first: number, second: number, size: number): number {
  const [a, b] = [new Uint8Array(this.buffer, first, size), new Uint8Array(this.buffer, second, size)];
  const at = a.findIndex((byte, i) => byte !== b[i]);
  return at < 0 ? 0 : Math.sign(a[at] - b[at]);
}

function findByte(this: WasmMemory, start: number, byte: number, size: number): number {
  const at = new Uint8Array(this.buffer).subarray(start, start + size).indexOf(byte & 0xff);
  return at < 0 ? 0 : start + at;
}

function stringLength(this: WasmMemory, text: number): number {
  return new Uint8Array(this.buffer, text).indexOf(0);
}

function wideStringLength(this: WasmMemory, text: number): number {
  return new Uint32Array(this.buffer, text).indexOf(0);
}

/** The stand-ins for the C library, apart from its mathematics. */
export function cLibraryRoutines(): Routines {
  return {
    memcpy: routine("ptr", ["ptr", "ptr", "u32"], move),
    memmove: routine("ptr", ["ptr", "ptr", "u32"], move),
    memset: routine("ptr", ["ptr", "i32", "u32"], fill),
    memcmp: routine("i32", ["ptr", "ptr", "u32"], compare),
    bcmp: routine("i32", ["ptr", "ptr", "u32"], compare),
    memchr: routine("ptr", ["ptr", "i32", "u32"], findByte),
    strlen: routine("u32", ["ptr"], stringLength),
    wcslen: routine("u32", ["ptr"], wideStringLength),
    // LLVM registers global destructors with this. An instance never ends, so they never run.
    __cxa_atexit: routine("i32", ["ptr", "ptr", "ptr"], () => 0),
  };
}
