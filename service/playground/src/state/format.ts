// What a share link holds. Links must open in every later release, so members may be added but
// never renamed or given another meaning. A missing or malformed member gets its default.

import * as v from "valibot";
import { REMARK_KINDS } from "../api/types";

const text = (otherwise = "") => v.fallback(v.string(), otherwise);
const flag = (otherwise: boolean) => v.fallback(v.boolean(), otherwise);
const oneOf = <const T extends [string, ...string[]]>(...choices: T) =>
  v.fallback(v.picklist<T>(choices), choices[0] as T[number]);

const Setup = v.object({
  pipeline: text("default<O2>"),
  triple: text(),
  cpu: text(),
  features: text(),
  toolchain: text(),
  llvmOptions: text(),
});
const setup = v.fallback(Setup, () => v.parse(Setup, {}));

const Session = v.object({
  version: v.literal(1),
  language: oneOf("llvm", "c", "c++"),
  source: text(),
  /** Of the file that the source came from. */
  fileName: text(),
  clangOptions: text(),
  stripOptnone: flag(false),
  setup,
  /** What Compare sets beside `setup`. */
  rival: setup,
  view: oneOf("output", "passes", "remarks", "graph", "compare", "run", "shrink"),
  format: oneOf("ir", "asm"),
  backEnd: flag(true),
  remarkKinds: v.fallback(v.array(v.picklist(REMARK_KINDS)), ["passed", "missed", "failure"]),
  remarkPass: text(),
  /** The function that the views show and Run calls, by its name in the IR. */
  function: text(),
  /** Whether the views that can show all functions show only that one. */
  alone: flag(false),
  demangle: flag(true),
  /** The step that Passes shows, and what it searches the steps for. */
  step: v.fallback(v.number(), 0),
  stepSearch: text(),
  arguments: v.fallback(v.array(v.string()), []),
  /** The signature for which `arguments` were typed. */
  argumentsFor: text(),
  /** What follows the program's name when Run calls `main`. */
  commandLine: text(),
  /** What Run's function reads from its standard input. */
  input: text(),
  /** How many compiles Shrink tries, as typed. */
  trials: text(),
});

export type Setup = v.InferOutput<typeof Setup>;
export type Session = v.InferOutput<typeof Session>;

export function readSession(saved: unknown): Session {
  const parsed = v.safeParse(Session, saved);
  if (!parsed.success) throw new Error("This link holds nothing that this release can open.");
  return parsed.output;
}

export const BLANK = readSession({ version: 1 });
export const LANGUAGE_NAMES = { llvm: "LLVM IR", c: "C", "c++": "C++" };
