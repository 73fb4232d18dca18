export interface TraceStep {
  pass: string;
  long_name: string | null;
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

export interface TraceMatch {
  step: number;
  before: number;
  after: number;
  sample: string;
  lowered: boolean;
}

export interface TraceMatches {
  matches: TraceMatch[];
  stopped_at: number | null;
}

export interface TraceChange extends Pick<TraceStep, "pass" | "long_name" | "function"> {
  before: string;
  after: string;
}
