import type { Remark } from "../api/types";
import { plainName } from "./functions";

export interface PlacedRemark extends Remark {
  line?: number;
  /** How often it was made, as for each copy of an unrolled loop. */
  count: number;
}

function identity(remark: Remark, line: number | undefined): string {
  return JSON.stringify([remark.kind, remark.pass, remark.function, line, remark.message]);
}

/** In source order. One with no place in the source goes to its function's `define`. */
export function placeRemarks(remarks: Remark[], source: string): PlacedRemark[] {
  const definitions = new Map<string, number>();
  source.split(/\r\n?|\n/).forEach((text, index) => {
    const name = /^\s*define\b[^@]*@("[^"]*"|[-\w$.]+)/.exec(text)?.[1];
    if (name) definitions.set(plainName(name), index + 1);
  });
  const placed = new Map<string, PlacedRemark>();
  for (const remark of remarks) {
    const own = remark.location?.file === "<source>" && remark.location.line;
    const line = own || definitions.get(remark.function);
    const key = identity(remark, line);
    placed.set(key, { ...remark, line, count: (placed.get(key)?.count ?? 0) + 1 });
  }
  const last = Number.MAX_SAFE_INTEGER;
  return [...placed.values()].sort((a, b) => (a.line ?? last) - (b.line ?? last));
}

export function remarksOnlyIn(these: PlacedRemark[], others: PlacedRemark[]): PlacedRemark[] {
  const known = new Set(others.map((remark) => identity(remark, remark.line)));
  return these.filter((remark) => !known.has(identity(remark, remark.line)));
}
