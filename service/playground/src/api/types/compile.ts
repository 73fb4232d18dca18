import type { Remark } from "./remarks";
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

export interface Listings extends CompileResult {
  listings: Partial<Record<Emit, { text: string; lines: (number | null)[] }>>;
  code_bytes?: number | null;
}
