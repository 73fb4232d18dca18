// Run's arguments as they are typed: `7`, `null`, `"text"`, `f32[1, 2.5]`, or `i8*64` for zeros.

import type { Parameter, Prototype, RunArgument, Scalar, ValueType } from "../api/types";

const BUFFER = /^([iu](?:8|16|32|64)|f32|f64)?\s*(?:[[{](.*)[\]}]|\*\s*(\d+))$/;
const SUGGESTED = 8;
const MOST_SUGGESTED = 32;

/** Throws what is wrong with the text. The service judges whether the value fits the type. */
export function parseArgument(typed: string, parameter: ValueType): RunArgument {
  const text = typed.trim();
  if (parameter.kind === "number") return parseScalar(text, parameter);
  if (/^(null|NULL|nullptr)$/.test(text)) return null;
  if (text.startsWith('"')) return parseString(text);
  const [whole, type, values, length] = BUFFER.exec(text) ?? [];
  if (length) return { type, length: Number(length) };
  // A reference stands for one value, as it does in the source.
  if (!whole && !(parameter.kind === "reference" && parameter.number && text))
    throw new Error(`Give a buffer such as ${exampleOf(parameter)}, a "string", or null.`);
  const items = (values ?? text).match(/'(?:\\.|.)'|[^\s,]+/g) ?? [];
  return { type, values: items.map((item) => parseScalar(item, parameter)) };
}

function exampleOf({ number }: ValueType): string {
  return `${number ?? "i32"}[1, 2]`;
}

function parseString(quoted: string): string {
  try {
    return JSON.parse(quoted) as string;
  } catch {
    throw new Error('A string ends with ", and knows the escapes \\n, \\t, \\" and \\\\.');
  }
}

function parseScalar(text: string, { names }: ValueType): Scalar {
  if (Object.hasOwn(names, text) || /^(nan|-?inf|'.')$/.test(text)) return text;
  if (/^'\\[nrt\\]'$/.test(text)) return parseString(`"${text.slice(1, -1)}"`).charCodeAt(0);
  if (/^(-?\d+|0x[\da-f]+)$/i.test(text))
    return Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text).toString();
  const number = Number(text);
  if (text && Object.is(number, -0)) return "-0.0"; // JSON.stringify drops the sign.
  if (text && Number.isFinite(number)) return number;
  const named = Object.keys(names).slice(0, SUGGESTED).join(", ");
  const fault = text ? `“${text}” is not a number` : "Give a number";
  throw new Error(named ? `${fault}, or one of ${named}.` : `${fault}.`);
}

/** An integer is small enough to count the elements of a suggested buffer. */
export function suggestArgument(parameter: Parameter): string {
  const { kind, number, names, character, size, type, std_string, holds_result } = parameter;
  const named = Object.keys(names);
  if (kind === "number") {
    if (character) return "'a'";
    return named.at(-1) ?? (number?.startsWith("f") ? "1.5" : "4");
  }
  if (std_string || (character && kind === "pointer"))
    return holds_result ? '""' : '"hello, world"';
  if (type.startsWith("function")) return "null";
  if (!number) return `u8*${size ?? 8 * SUGGESTED}`;
  const each = Math.ceil((size ?? 1) / (Number(number.slice(1)) / 8));
  const count = kind === "reference" ? each : each * SUGGESTED;
  if (holds_result || count > MOST_SUGGESTED) return `${number}*${count}`;
  const values = Array.from({ length: count }, (_, i) => named[i % named.length] ?? i + 1);
  return `${number}[${values.join(", ")}]`;
}

/** The memory for a result needs no box, if its size is known. */
export function isImplied({ holds_result, size }: Parameter): boolean {
  return holds_result && size !== null;
}

/** As the source declares it. */
export function declaration({ type, name }: Parameter): string {
  return /[*&]$/.test(type) ? type + name : `${type} ${name}`;
}

/** Arguments that were typed for one of these do not suit another. */
export function signatureOf(prototype: Prototype): string {
  const types = prototype.parameters.map(({ kind, number, type }) => `${number ?? type} ${kind}`);
  return `${prototype.function}(${types.join(", ")})`;
}

/** The name of an enumerator or a truth value, or else the number. */
export function spell(value: string, { names }: ValueType): string {
  return Object.keys(names).find((name) => names[name] === value) ?? value;
}

/** What a buffer of `char` holds before its first zero. */
export function stringIn(values: string[]): string {
  const end = values.indexOf("0");
  const bytes = Uint8Array.from(end < 0 ? values : values.slice(0, end), Number);
  return JSON.stringify(new TextDecoder().decode(bytes));
}
