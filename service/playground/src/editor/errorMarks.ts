import type { Line } from "@codemirror/state";
import { Decoration } from "@codemirror/view";
import type { Problem } from "../api/client";
import { lineClass, note } from "./marks";

const underline = Decoration.mark({ class: "mistake" });

export function errorMarks(line: Line, { column, message }: Problem) {
  const before = [...line.text].slice(0, (column || 1) - 1).join("");
  const start = Math.min(before.length, line.length - 1);
  const length = /^\s*([-\w%@.$!#]+|.)/.exec(line.text.slice(start))?.[0].length;
  // clang starts with the place, which may be in a header.
  const gist = (/^\S.*? error: (.*)/m.exec(message) ?? /(.*)/.exec(message))?.[1] ?? "";
  const marks = [lineClass(line, "removed"), note(line, "failure", gist, message)];
  return length
    ? [...marks, underline.range(line.from + start, line.from + start + length)]
    : marks;
}

/** Underlines the pass that the message quotes, or else the whole line. */
export function pipelineMarks(line: Line, { message }: Problem) {
  const quoted = /'([^']{2,})'|^([\w-]+): /.exec(message);
  const culprit = quoted?.[1] ?? quoted?.[2];
  const passes = [...line.text.matchAll(/[^\s,()]+/g)].filter(
    ([pass]) => pass === culprit || pass.startsWith(`${culprit}<`),
  );
  const spans = passes.map(({ 0: pass, index }) => [index, index + pass.length] as const);
  if (!spans.length && line.length) spans.push([0, line.length]);
  return spans.map(([from, to]) => underline.range(line.from + from, line.from + to));
}
