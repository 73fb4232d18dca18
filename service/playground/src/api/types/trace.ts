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
