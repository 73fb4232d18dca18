import type { Line } from "@codemirror/state";
import { Decoration } from "@codemirror/view";
import type { Problem } from "../api/client";
import { lineClass, note } from "./marks";

const underline = Decoration.mark({ class: "mistake" });

export function errorMarks(line: Line, { column, message }: Problem) {
  const before = [...line.text].slice(0, (column || 1) - 1).join("");
  const start = Math.min(before.length, line.length - 1);
  const length = /^\s*([-\w%@.$!#]+|.)/.exec(line.text.slice(start))?.[0].length;
  const marks = [
    lineClass(line, "removed"),
    note(line, "failure", message.split("\n")[0]!, message),
  ];
  return length
    ? [...marks, underline.range(line.from + start, line.from + start + length)]
    : marks;
}
