import { useMemo, useState } from "preact/hooks";
import type { Listing } from "../../api/types";
import { currentChanges, type Pair } from "../../state/comparison";
import { readable } from "../../state/functions";
import { Delta } from "../../widgets/figures";
import { List } from "../../widgets/List";
import { Empty } from "../../widgets/states";

interface Amounts {
  a?: number | null;
  b?: number | null;
}

export function Totals({ a, b }: Pair) {
  const totals = {
    "Code bytes": { a: a.code_bytes, b: b.code_bytes },
    "IR instructions": { a: a.stats.after.instructions, b: b.stats.after.instructions },
    Blocks: { a: a.stats.after.blocks, b: b.stats.after.blocks },
  };
  return (
    <dl class="figures">
      {Object.entries(totals).map(([name, amounts]) => (
        <div>
          <dt>{name}</dt>
          <dd>
            <Change {...amounts} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The user's own functions first, and the largest changes first among them. */
export function Sizes({ a, b, onChoose }: Pair & { onChoose: (name: string) => void }) {
  const [selected, setSelected] = useState(-1);
  const bytes = currentChanges.value?.function_bytes;
  const rows = useMemo(() => {
    const [inA, inB] = [instructionsIn(a.listings.ir), instructionsIn(b.listings.ir)];
    const listed = [a, b].flatMap(({ listings }) => listings.ir?.functions ?? []);
    const [ofA, ofB] = [bytes?.a, bytes?.b].map((sizes) => new Map(Object.entries(sizes ?? {})));
    const rows = [...new Map(listed.map(({ name, own }) => [name, own]))].map(([name, own]) => ({
      name,
      own,
      instructions: { a: inA.get(name), b: inB.get(name) },
      bytes: { a: ofA?.get(name), b: ofB?.get(name) },
    }));
    const measure = bytes?.a && bytes.b ? "bytes" : "instructions";
    const gap = ({ [measure]: { a = 0, b = 0 } }: (typeof rows)[number]) => Math.abs(b - a);
    return rows.sort((x, y) => Number(y.own) - Number(x.own) || gap(y) - gap(x));
  }, [a, b, bytes]);
  if (!rows.length) return <Empty>Neither side defines a function.</Empty>;
  return (
    <>
      <div class="size faint" aria-hidden>
        <span>Function</span>
        <span>Code bytes</span>
        <span>IR instructions</span>
      </div>
      <div
        class="stack"
        onKeyDown={({ key }) => key === "Enter" && rows[selected] && onChoose(rows[selected].name)}
      >
        <List
          label="Code bytes and IR instructions, by function"
          items={rows}
          rowHeight={28}
          selected={selected}
          onSelect={setSelected}
        >
          {({ name, own, bytes, instructions }) => (
            <div class="size" title={readable(name)} onClick={() => onChoose(name)}>
              <span class={own ? "clip" : "clip faint"}>{readable(name)}</span>
              <span>
                <Change {...bytes} />
              </span>
              <span>
                <Change {...instructions} />
              </span>
            </div>
          )}
        </List>
      </div>
    </>
  );
}

/** The further lines of a `switch` or an `invoke` are indented more, or close a bracket. */
function instructionsIn(ir: Listing | undefined): Map<string, number> {
  const lines = ir?.text.split("\n") ?? [];
  const count = (first: number, last: number) =>
    lines.slice(first, last).filter((line) => /^ {2}[^ \];]/.test(line)).length;
  return new Map(ir?.functions.map(({ name, first, last }) => [name, count(first, last)]));
}

function Change({ a, b }: Amounts) {
  return (
    <>
      {a ?? "–"} → {b ?? "–"} {a != null && b != null && <Delta of={b - a} />}
    </>
  );
}
