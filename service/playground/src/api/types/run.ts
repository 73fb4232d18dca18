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
