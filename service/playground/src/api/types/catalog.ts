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
