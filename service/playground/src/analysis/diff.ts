import { diff } from "@codemirror/merge";

export interface DiffRow {
  kind: "same" | "removed" | "added" | "skipped";
  text: string;
  /** The line that this one replaces, or that replaces it. */
  partner?: string;
}

const CONTEXT = 4;
const FIRST_SURROGATE = 0xd800;

export function diffLines(before: string, after: string): DiffRow[] {
  const [a, b] = [linesOf(before), linesOf(after)];
  const rows: DiffRow[] = [];
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of [...commonLines(a, b), [a.length, b.length] as const]) {
    const [removed, added] = [a.slice(i, nextI), b.slice(j, nextJ)];
    const paired = removed.length === added.length;
    const push = (kind: DiffRow["kind"], texts: string[], others: string[]) =>
      texts.forEach((text, k) =>
        rows.push({ kind, text, partner: paired ? others[k] : undefined }),
      );
    push("removed", removed, added);
    push("added", added, removed);
    if (nextI < a.length) rows.push({ kind: "same", text: a[nextI]! });
    [i, j] = [nextI + 1, nextJ + 1];
  }
  return rows;
}

/** Without the padding after a label, which would wrap. */
function linesOf(text: string): string[] {
  return text
    ? text
        .replace(/: +; preds/g, ":  ; preds")
        .trimEnd()
        .split("\n")
    : [];
}

/**
 * The library compares characters, so each line becomes one. Lines that only one side has are left
 * out first, which keeps a rewritten function quick.
 */
export function* commonLines(a: string[], b: string[]): Generator<readonly [number, number]> {
  const inB = new Set(b);
  const shared = [...new Set(a)].filter((line) => inB.has(line)).slice(0, FIRST_SURROGATE);
  const codes = new Map(shared.map((line, code) => [line, String.fromCharCode(code)]));
  const kept = (lines: string[]) => [...lines.keys()].filter((index) => codes.has(lines[index]!));
  const encoded = (lines: string[]) => lines.map((line) => codes.get(line) ?? "").join("");
  const [keptA, keptB] = [kept(a), kept(b)];
  const end = { fromA: keptA.length, toA: 0, toB: 0 };
  let [i, j] = [0, 0];
  for (const change of [...diff(encoded(a), encoded(b), { timeout: 200 }), end]) {
    while (i < change.fromA) yield [keptA[i++]!, keptB[j++]!];
    [i, j] = [change.toA, change.toB];
  }
}

/** Replaces each long run of unchanged lines by one row. */
export function foldUnchanged(rows: DiffRow[]): DiffRow[] {
  const pieces: DiffRow[][] = [];
  for (let start = 0, end = 0; start < rows.length; start = end) {
    const same = rows[start]!.kind === "same";
    while (end < rows.length && (rows[end]!.kind === "same") === same) end++;
    const from = start && start + CONTEXT;
    const to = end < rows.length ? end - CONTEXT : end;
    if (same && to - from > CONTEXT) {
      const skipped: DiffRow = { kind: "skipped", text: `; ${to - from} unchanged lines` };
      pieces.push(rows.slice(start, from), [skipped], rows.slice(to, end));
    } else pieces.push(rows.slice(start, end));
  }
  return pieces.flat();
}
