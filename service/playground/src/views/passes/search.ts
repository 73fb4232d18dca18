// What the words in the search box mean.

import type { TraceMatch, TraceStep } from "../../api/types";

const SOURCE_LINE = /^line +([1-9]\d{0,8})$/i;
const LONGEST_TEXT = 1000;
/** A line of `-print-changed`, as it is pasted. */
const BANNER = /^[\s;#*]*IR Dump \w+ (.+?)(?: \([-\w]+\))?(?: on .*|[\s*:]*)$/;

export function soughtIn(search: string): { line: number } | { text: string } {
  const line = SOURCE_LINE.exec(search)?.[1];
  return line ? { line: Number(line) } : { text: search.slice(0, LONGEST_TEXT) };
}

/** Tests whether the search is a `whole` name of a step's pass, or else part of one. */
export function naming(search: string, whole: boolean): (step: TraceStep) => boolean {
  const wanted = (BANNER.exec(search)?.[1] ?? search).toLowerCase();
  const fits = (name: string) => (whole ? name === wanted : name.includes(wanted));
  return (step) => [step.pass, step.long_name].some((name) => name && fits(name.toLowerCase()));
}

/**
 * The search that follows a line of IR or machine code. A value or a block keeps its name while
 * passes rewrite the rest of its line.
 */
export function searchFor(line: string): string {
  const code = line.trim();
  const name = /^(%(?:"[^"]*"|\S+) =|(?:"[^"]*"|[-\w$.]+):(?=\s|$))/.exec(code)?.[0];
  return name ?? code.replace(/^(?:\w*tail )?(.*?)(?:, align \d+| #\d+|, ![\w.]+ !\d+)*$/, "$1");
}

/** Whether the step left none of the sought code, other than by making machine code of it. */
export function removes({ after, lowered }: TraceMatch): boolean {
  return !after && !lowered;
}
