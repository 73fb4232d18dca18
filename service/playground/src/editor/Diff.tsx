import { presentableDiff } from "@codemirror/merge";
import type { Line } from "@codemirror/state";
import { Decoration, EditorView, lineNumbers } from "@codemirror/view";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { diffLines, foldUnchanged, type DiffRow } from "../analysis/diff";
import { Check } from "../widgets/controls";
import { Code } from "./Code";
import { lineClass, markLines } from "./marks";

const SIGNS = { same: "", skipped: "⋯", removed: "−", added: "+" };
const changedWords = Decoration.mark({ class: "changed" });

function marksOf(line: Line, row: DiffRow | undefined) {
  if (!row || row.kind === "same") return [];
  const changes = row.partner ? presentableDiff(line.text, row.partner, { scanLimit: 200 }) : [];
  const words = changes
    .filter(({ fromA, toA }) => fromA < toA)
    .map(({ fromA, toA }) => changedWords.range(line.from + fromA, line.from + toA));
  return [lineClass(line, row.kind), ...words];
}

interface Props {
  before: string;
  after: string;
  language: "ir" | "asm";
  /** The heading. */
  children: ComponentChildren;
}

export function Diff({ before, after, language, children }: Props) {
  const [whole, setWhole] = useState(false);
  const all = useMemo(() => diffLines(before, after), [before, after]);
  const shown = useMemo(() => {
    const rows = whole ? all : foldUnchanged(all);
    const signs = lineNumbers({ formatNumber: (line) => SIGNS[rows[line - 1]?.kind ?? "same"] });
    const marks = markLines((line) => marksOf(line, rows[line.number - 1]));
    const text = rows.map((row) => row.text).join("\n");
    return { text, extensions: [signs, marks, EditorView.lineWrapping], reveal: { line: 1 } };
  }, [all, whole]);
  const count = (kind: string) => all.filter((row) => row.kind === kind).length;
  return (
    <div class="diff stack">
      <div class="bar">
        {children}
        <span class="passed">+{count("added")}</span>
        <span class="failure">−{count("removed")}</span>
        <span class="spacer" />
        <Check label="Unchanged lines" value={whole} onChange={setWhole} />
      </div>
      <Code label="Diff" language={language} {...shown} />
    </div>
  );
}
