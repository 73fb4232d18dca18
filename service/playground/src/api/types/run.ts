export type Scalar = number | string;
export type RunArgument =
  Scalar | null | { type?: string; values: Scalar[] } | { type?: string; length: number };

export interface ValueType {
  type: string;
  kind: "number" | "pointer" | "reference";
  number: string | null;
  names: Record<string, string>;
  character: boolean;
  std_string: boolean;
  size: number | null;
  guessed: boolean;
}

export interface Parameter extends ValueType {
  name: string;
  holds_result: boolean;
}

export interface Prototype {
  function: string;
  result: ValueType | null;
  parameters: Parameter[];
  program: boolean;
}

export interface RunSide {
  value: string | null;
  text: string | null;
  contents: string[] | null;
  exit_status: number | null;
  buffers: string[][];
  printed: string;
  nanoseconds: number;
  noise: number;
}

export interface RunResult {
  function: string;
  agree: boolean;
  before: RunSide;
  after: RunSide;
  faster: "before" | "after" | null;
  prototype: Prototype;
  notes: string[];
}
