import { presentableDiff } from "@codemirror/merge";
import type { Line } from "@codemirror/state";
import { Decoration, EditorView, lineNumbers } from "@codemirror/view";
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { diffLines, foldUnchanged, type DiffRow } from "../analysis/diff";
import { renumbered } from "../analysis/renumbering";
import { readableCode } from "../state/names";
import { Check } from "../widgets/controls";
import { Code } from "./Code";
import { lineClass, markLines, watchLines } from "./marks";

const SIGNS = { same: "", skipped: "⋯", removed: "−", added: "+" };
const changedWords = Decoration.mark({ class: "changed" });

// A new diff must not scroll the page away from the control that chose it.
const scrollAlone = EditorView.scrollHandler.of((view, { head }, { yMargin }) => {
  if (!view.hasFocus) view.scrollDOM.scrollTop = view.lineBlockAt(head).top - yMargin;
  return !view.hasFocus;
});

function marksOf(line: Line, row: DiffRow | undefined) {
  if (!row || row.kind === "same") return [];
  const changes = row.partner ? presentableDiff(line.text, row.partner, { scanLimit: 200 }) : [];
  const words = changes
    .filter(({ fromA, toA }) => fromA < toA)
    .map(({ fromA, toA }) => changedWords.range(line.from + fromA, line.from + toA));
  return [lineClass(line, row.kind), ...words];
}

function readableRow({ kind, text, partner }: DiffRow, language: "ir" | "asm"): DiffRow {
  const read = (code: string) => readableCode(code, language);
  return { kind, text: read(text), partner: partner && read(partner) };
}

interface Props {
  before: string;
  after: string;
  language: "ir" | "asm";
  /** The start of a changed line, without its indent, which is marked and scrolled to. */
  sought?: string;
  /** Gets the line that the cursor is put on. */
  onPick?: (text: string) => void;
  /** Whether it offers to hide changes that only give values and labels other names. */
  renumbers?: boolean;
  /** The heading. */
  children: ComponentChildren;
}

export function Diff({ before, after, language, sought, onPick, renumbers, children }: Props) {
  const pick = useRef(onPick);
  pick.current = onPick;
  const [whole, setWhole] = useState(false);
  const [exact, setExact] = useState(false);
  const hides = renumbers && !exact;
  const all = useMemo(
    () => diffLines(hides ? renumbered(before, after, language) : before, after),
    [before, after, language, hides],
  );
  const rows = useMemo(() => (whole ? all : foldUnchanged(all)), [all, whole]);
  // Lines are compared, sought and picked with their symbols as they are.
  const read = useMemo(
    () => computed(() => rows.map((row) => readableRow(row, language))),
    [rows, language],
  ).value;
  const reveal = useMemo(() => {
    const found = rows.findIndex(
      ({ kind, text }) => sought && kind !== "same" && text.trim().startsWith(sought),
    );
    return { found, line: Math.max(found, 0) + 1 };
  }, [rows, sought]);
  const shown = useMemo(() => {
    const signs = lineNumbers({ formatNumber: (line) => SIGNS[rows[line - 1]?.kind ?? "same"] });
    const marks = markLines((line) => [
      ...marksOf(line, read[line.number - 1]),
      ...(line.number === reveal.found + 1 ? [lineClass(line, "sought")] : []),
    ]);
    const picks = watchLines((line, chosen) => {
      const row = rows[line - 1];
      if (chosen && row && row.kind !== "skipped") pick.current?.(row.text);
    });
    const text = read.map((row) => row.text).join("\n");
    const extensions = [signs, marks, picks, scrollAlone, EditorView.lineWrapping];
    return { text, extensions, reveal };
  }, [rows, read, reveal]);
  const count = (kind: string) => all.filter((row) => row.kind === kind).length;
  return (
    <div class="diff stack">
      <div class="bar">
        {children}
        <span class="passed">+{count("added")}</span>
        <span class="failure">−{count("removed")}</span>
        <span class="spacer" />
        {hides && before !== after && all.every(({ kind }) => kind === "same") && (
          <span class="faint">Only the numbering differs</span>
        )}
        {renumbers && <Check label="Renumbering" value={exact} onChange={setExact} />}
        <Check label="Unchanged lines" value={whole} onChange={setWhole} />
      </div>
      <Code label="Diff" language={language} {...shown} />
    </div>
  );
}
