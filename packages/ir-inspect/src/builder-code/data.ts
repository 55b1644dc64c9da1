// Strings and arrays of numbers.
import { type ByteType, type ConstantDataArray, type FloatType, i8, type IntType } from "ir-core";
import { decodeText, rawDataOf } from "ir-core/internal";
import { api, array, call, type Code, options } from "./code";
import { float, hexadecimal, integer, text } from "./literals";

/** Control characters other than the usual few, and bytes that are not UTF-8. */
const NOT_TEXT = /[\0-\x08\x0e-\x1a\x1c-\x1f\x7f\udc80-\udcff]/gu;

/** The expression for `constant`. `element` is that for the type of its elements. */
export function writeData(constant: ConstantDataArray, element: Code): Code {
  const type = constant.type.element;
  if (type === i8) return writeBytes(rawDataOf(constant) as Uint8Array);
  const words = Array.from(rawDataOf(constant) as Iterable<number | bigint>, BigInt);
  const numbers = words.map((bits) => numberOf(type, bits));
  if (!numbers.includes(undefined)) return call(api("constArray"), element, array(numbers as string[]));
  // No literal stands for a NaN with a payload.
  const isWide = type.bits === 64;
  const bits = array(words.map((word) => (isWide ? `0x${word.toString(16)}n` : hexadecimal(word))));
  return call(api("constDataArray"), call(`new ${isWide ? "Big" : ""}Uint${type.bits}Array`, bits), element);
}

function numberOf(type: IntType | ByteType | FloatType, bits: bigint): string | undefined {
  return type.kind !== "float" ? integer(BigInt.asIntN(type.bits, bits)) : float(type.format, bits);
}

/** A string if the bytes are mostly text, and else numbers. */
function writeBytes(bytes: Uint8Array): Code {
  const isTerminated = bytes[bytes.length - 1] === 0;
  const content = decodeText(bytes, 0, bytes.length - Number(isTerminated));
  const odd = content.length - content.replace(NOT_TEXT, "").length;
  if (odd * 4 > content.length)
    return call(api("constDataArray"), call("new Uint8Array", array(Array.from(bytes, String))));
  return call(api("constString"), text(content), isTerminated ? undefined : options({ nullTerminated: "false" }));
}
