// Run's arguments as they are typed: `7`, `null`, `f32[1, 2.5]`, or `i8*64` for zeros.

import type { RunArgument, Scalar } from "../api/types";
import type { IrFunction } from "./functions";

const BUFFER = /^(i8|i16|i32|i64|f32|f64)\s*(?:\[(.*)\]|\*\s*(\d+))$/;

export function parseArgument(text: string): RunArgument {
  if (text.trim() === "null") return null;
  const [, type, values, length] = BUFFER.exec(text.trim()) ?? [];
  if (!type) return parseScalar(text.trim());
  if (values === undefined) return { type, length: Number(length) };
  return { type, values: (values.match(/[^\s,]+/g) ?? []).map(parseScalar) };
}

function parseScalar(text: string): Scalar {
  if (/^(nan|-?inf)$/.test(text)) return text;
  if (/^(-?\d+|0x[\da-f]+)$/i.test(text))
    return Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text).toString();
  const number = Number(text);
  if (!text || !Number.isFinite(number))
    throw new Error(`“${text}” is not a number, null, or a buffer such as i32[1, 2] or f64*8.`);
  return Object.is(number, -0) ? "-0.0" : number; // JSON.stringify drops the sign.
}

/** Guesses that a count fits the buffers, whose elements are what the function first indexes. */
export function suggestArguments({ parameters, body }: IrFunction): string[] {
  const element =
    /getelementptr [a-z ]*?(i16|i32|i64|float|double),/.exec(body)?.[1] ??
    /load (i8|i16|i32|i64|float|double),/.exec(body)?.[1] ??
    "i32";
  const buffer = `${{ float: "f32", double: "f64" }[element] ?? element}[1, 2, 3, 4, 5, 6, 7, 8]`;
  const suggestions: Record<string, string> = { ptr: buffer, i1: "1", float: "1.5", double: "1.5" };
  return parameters.map(({ type }) => suggestions[type] ?? "4");
}
