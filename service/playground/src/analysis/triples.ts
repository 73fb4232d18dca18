import type { TargetInfo } from "../api/types";

export function targetOf(triple: string, targets: TargetInfo[]): TargetInfo | undefined {
  const architecture = triple
    .replace(/-.*/, "")
    .replace(/^amd64$/, "x86_64")
    .replace(/^arm64e?$/, "aarch64")
    .replace(/^arm64_/, "aarch64_")
    .replace(/^i.86$/, "i386")
    .replace(/^ppc/, "powerpc")
    .replace(/^(arm|thumb)v.*/, "$1");
  return targets.find(({ name }) => name === architecture);
}

/** The triples of whole systems, and then the bare architectures. */
export function triplesOf(targets: TargetInfo[]): string[] {
  const bare = (triple: string) => Number(triple.endsWith("-unknown-unknown"));
  return targets.flatMap(({ triples }) => triples).sort((a, b) => bare(a) - bare(b));
}

export function tripleIn(ir: string): string | undefined {
  return /^target triple = "(.+)"/m.exec(ir)?.[1];
}
