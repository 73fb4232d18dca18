import type { Finding } from "../api/types";
import { plainName } from "./functions";

export interface PlacedRemark extends Finding {
  /** It is about a library's code, and no line of the user's leads there. */
  library: boolean;
}

/** For C and C++, where whatever lies in another file is a header's. */
export function placeInSource(findings: Finding[], library: Set<string>): PlacedRemark[] {
  return findings.map((finding) => {
    const { line, location } = finding;
    const inHeader = location ? location.file !== "<source>" : library.has(finding.function);
    return { ...finding, library: !line && inHeader };
  });
}

/** IR may have debug info of its own. A remark that points there goes to its function's `define`. */
export function placeInIr(findings: Finding[], ir: string, library: Set<string>): PlacedRemark[] {
  const definitions = new Map<string, number>();
  ir.split(/\r\n?|\n/).forEach((text, index) => {
    const name = /^\s*define\b[^@]*@("[^"]*"|[-\w$.]+)/.exec(text)?.[1];
    if (name) definitions.set(plainName(name), index + 1);
  });
  const last = Number.MAX_SAFE_INTEGER;
  return findings
    .map((finding) => ({
      ...finding,
      line: finding.line ?? definitions.get(finding.function) ?? null,
      library: library.has(finding.function),
      remedy: null, // They speak of C and clang.
    }))
    .sort((a, b) => (a.line ?? last) - (b.line ?? last));
}

/** The verdict, and then its reasons. */
export function story({ message, reasons }: Finding): string {
  return reasons.length ? `${message}: ${reasons.join("; ")}` : message;
}
