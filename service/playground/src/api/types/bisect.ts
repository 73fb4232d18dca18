export interface BisectChange {
  function: string | null;
  before: string;
  after: string;
}

export interface BisectStep {
  number: number;
  pass: string;
  function: string | null;
  changes: BisectChange[];
  lines: number[];
  input: string | null;
}

export interface Bisection {
  verdict: "pass" | "codegen" | "elsewhere" | "nondeterministic" | "no_fault";
  summary: string;
  advice: string;
  step: BisectStep | null;
  before: string | null;
  after: string | null;
  steps: number | null;
  runs: number;
}
