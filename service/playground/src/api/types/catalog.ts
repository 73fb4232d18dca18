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
  default: boolean;
  triples: string[];
  triples_with_headers: string[];
  ir_cpus: string[];
  /** Null if clang takes no source for this target. */
  c_cpus: string[] | null;
}

export interface Toolchain {
  name: string;
  abilities: string[];
  default: boolean;
}
