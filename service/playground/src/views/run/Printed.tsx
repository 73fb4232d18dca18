import { useEffect, useMemo, useRef } from "preact/hooks";
import { diffLines, type DiffRow } from "../../analysis/diff";

/** What both sides printed: once if it is the same, or else side by side. */
export function Printed({ before, after }: { before: string; after: string }) {
  const rows = useMemo(() => diffLines(escaped(before), escaped(after)), [before, after]);
  if (before === after) return <Output title="Both print" rows={rows} />;
  return (
    <div class="printed-pair">
      <Output title="Before prints" rows={rows.filter(({ kind }) => kind !== "added")} />
      <Output title="After prints" rows={rows.filter(({ kind }) => kind !== "removed")} />
    </div>
  );
}

/** Each line with its line break, since a diff of code overlooks spaces that count here. */
function escaped(text: string): string {
  return (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map(encodeURIComponent).join("\n");
}

function Output({ title, rows }: { title: string; rows: DiffRow[] }) {
  const box = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const first = box.current?.querySelector("mark");
    if (first) box.current?.scrollTo({ top: first.offsetTop - 3 * first.offsetHeight });
  }, [rows]);
  return (
    <section class="printed">
      <strong>{title}</strong>
      <pre ref={box} role="group" aria-label={title} tabIndex={0}>
        {rows.map(({ kind, text }) =>
          kind === "same" ? decodeURIComponent(text) : <mark>{decodeURIComponent(text)}</mark>,
        )}
      </pre>
    </section>
  );
}
