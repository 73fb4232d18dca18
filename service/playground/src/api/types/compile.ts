import type { Finding, Remark } from "./remarks";
import type { Trace } from "./trace";

export type Emit = "ir" | "bitcode" | "asm" | "object";

export interface CompileResult {
  cached: boolean;
  toolchain: string;
  outputs: Partial<Record<Emit, string>>;
  remarks: Remark[];
  diagnostics: { severity: string; code: string; message: string }[];
  stats: Record<"before" | "after", { functions: number; blocks: number; instructions: number }>;
  trace?: Trace;
}

export interface ListedFunction {
  name: string;
  /** Its lines in the listing, counted from 1. */
  first: number;
  last: number;
  /** Where it begins in the source. */
  line: number | null;
  own: boolean;
}

export interface Listing {
  text: string;
  lines: (number | null)[];
  functions: ListedFunction[];
}

export interface Listings extends CompileResult {
  listings: Partial<Record<Emit, Listing>>;
  findings: Finding[];
  code_bytes?: number | null;
}
