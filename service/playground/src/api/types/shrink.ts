import type { CompileResult } from "./compile";

export interface ShrinkPoint {
  trials: number;
  bytes: number;
}

export interface ShrinkProgress {
  trials: number;
  budget: number;
  history: ShrinkPoint[];
}

export interface Shrunk {
  before: number;
  after: number;
  trials: number;
  failed: number;
  history: ShrinkPoint[];
  functions: { name: string; before: number; after: number }[];
  choices: { name: string; description: string; saved: number; uses: number }[];
  recipe: object;
}

export interface ShrinkResult extends CompileResult {
  shrink: Shrunk;
}

export interface ShrinkJob {
  id: string;
  status: "queued" | "running" | "succeeded" | "failed" | "cancelled";
  progress?: ShrinkProgress;
  result?: ShrinkResult;
}
