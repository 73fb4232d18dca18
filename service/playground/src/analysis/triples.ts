import type { TargetInfo } from "../api/types";

const USUAL = [
  "x86_64-linux-gnu",
  "aarch64-linux-gnu",
  "riscv64-linux-gnu",
  "arm64-apple-macosx",
  "x86_64-pc-windows-msvc",
  "i686-linux-gnu",
  "armv7-linux-gnueabihf",
  "thumbv7em-none-eabi",
  "powerpc64le-linux-gnu",
  "s390x-linux-gnu",
  "wasm32-unknown-unknown",
  "nvptx64-nvidia-cuda",
  "amdgcn-amd-amdhsa",
];

export function targetOf(triple: string, targets: TargetInfo[]): TargetInfo | undefined {
  const architecture = triple
    .replace(/-.*/, "")
    .replace(/^arm64e?$/, "aarch64")
    .replace(/^i.86$/, "i386")
    .replace(/^(arm|thumb)v.*/, "$1");
  return targets.find(({ name }) => name === architecture);
}

/** The usual triples, and then a bare one for each other target. */
export function triplesFor(targets: TargetInfo[]): string[] {
  const usual = USUAL.filter((triple) => targetOf(triple, targets));
  const others = targets.filter((target) => !usual.some((triple) => targetOf(triple, [target])));
  return [...usual, ...others.map(({ name }) => `${name}-unknown-unknown`)];
}

export function tripleIn(ir: string): string | undefined {
  return /^target triple = "(.+)"/m.exec(ir)?.[1];
}
