import { useMemo, useState } from "preact/hooks";
import type { Remark } from "../api/types";
import { readable } from "../state/names";
import { Picker } from "../widgets/controls";
import { Await } from "../widgets/states";
import { Section, Table } from "./parts";
import { remarked, remarks, withRemarks } from "./state";

export function RemarksView({ build }: { build: string }) {
  const source = remarked.value;
  if (!source) {
    return (
      <p class="faint">
        This build saved no remarks. Set <code>IRFORGE_REMARKS</code> to a folder, and build again.
      </p>
    );
  }
  const answer = remarks.value;
  const isCurrent = !answer.loading && !answer.problem;
  return (
    <Section title="What the optimizer did and left undone">
      <label class="field filters">
        <span>File</span>
        <select
          aria-label="File"
          value={source.place}
          onChange={(e) => (location.hash = `${build}/remarks/${e.currentTarget.value}`)}
        >
          {withRemarks.value.map(({ place, label }) => (
            <option key={place} value={place}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <p class="faint">
        On the client, <code>irforge remarks</code> reads them from <code>{source.saved}</code>
      </p>
      <Await answer={isCurrent ? answer : { ...answer, value: undefined }} pending="Loading…">
        {(all) => <Listed key={source.place} all={all} />}
      </Await>
    </Section>
  );
}

/** Equal ones come once, and those without a line last. */
function inSourceOrder(all: Remark[]) {
  const distinct = new Map<string, Remark & { file: string; line: number; count: number }>();
  for (const remark of all) {
    const { file, line } = remark.location ?? { file: "", line: 0 };
    const key = JSON.stringify([file, line, remark.function, remark.pass, remark.message]);
    distinct.set(key, { ...remark, file, line, count: (distinct.get(key)?.count ?? 0) + 1 });
  }
  return [...distinct.values()].sort(
    (a, b) => Number(!a.line) - Number(!b.line) || a.file.localeCompare(b.file) || a.line - b.line,
  );
}

function Listed({ all }: { all: Remark[] }) {
  const [kind, setKind] = useState("");
  const [pass, setPass] = useState("");
  const distinct = useMemo(() => inSourceOrder(all), [all]);
  const shown = distinct.filter(
    (each) => (!kind || each.kind === kind) && (!pass || each.pass === pass),
  );
  const choices = (field: "kind" | "pass") => [...new Set(all.map((each) => each[field]))].sort();
  return (
    <>
      <div class="filters">
        <Picker label="Kind" none="all" choices={choices("kind")} value={kind} onChange={setKind} />
        <Picker label="Pass" none="all" choices={choices("pass")} value={pass} onChange={setPass} />
      </div>
      <Table
        rows={shown}
        none={all.length ? "The filters hide every remark." : "No pass made a remark."}
        columns={{
          Place: ({ file, line, function: name }) => (
            <>
              <code>{line ? `${file}:${line}` : file}</code>
              <div class="faint">{readable(name)}</div>
            </>
          ),
          Remark: (remark) => (
            <>
              <span class={`badge ${remark.kind}`}>{remark.kind}</span>{" "}
              <strong>{remark.pass}</strong>
              {remark.count > 1 && <span class="faint"> · {remark.count} times</span>}
              <div>{readable(remark.message)}</div>
            </>
          ),
        }}
      />
    </>
  );
}
