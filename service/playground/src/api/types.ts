// The parts of irforge/models that the page reads.

export type Emit = "ir" | "bitcode" | "asm" | "object";
export const REMARK_KINDS = ["passed", "missed", "analysis", "failure"] as const;
export type RemarkKind = (typeof REMARK_KINDS)[number];

export interface Remark {
  kind: RemarkKind;
  pass: string;
  name: string;
  function: string;
  location: { file: string; line: number; column: number } | null;
  message: string;
}

export interface TraceStep {
  pass: string;
  stage: "optimize" | "codegen";
  function: string | null;
  ms: number;
  instructions: number;
  delta: number;
}

export interface Trace {
  steps: TraceStep[];
  passes_run: number;
  truncated: boolean;
}

export interface TraceChange {
  before: string;
  after: string;
}

export interface CompileResult {
  cached: boolean;
  toolchain: string;
  outputs: Partial<Record<Emit, string>>;
  remarks: Remark[];
  diagnostics: { severity: string; code: string; message: string }[];
  stats: Record<"before" | "after", { functions: number; blocks: number; instructions: number }>;
  trace?: Trace;
}

export interface Listings extends CompileResult {
  listings: Partial<Record<Emit, { text: string; lines: (number | null)[] }>>;
  code_bytes?: number | null;
}

export interface PassInfo {
  name: string;
  scope: string;
  origin: string;
  parameters: string;
  summary: string;
  options: { name: string; type: string; default: unknown; summary: string }[];
}

export interface TargetInfo {
  name: string;
  cpus: string[];
}

export interface Toolchain {
  name: string;
  abilities: string[];
  default: boolean;
}

export type Scalar = number | string;
export type RunArgument =
  Scalar | null | { type: string; values: Scalar[] } | { type: string; length: number };

interface Outcome {
  value: string | null;
  buffers: string[][];
  printed: string;
  nanoseconds: number;
}

export interface RunResult {
  function: string;
  agree: boolean;
  before: Outcome;
  after: Outcome;
}
