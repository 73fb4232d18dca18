import { useState } from "preact/hooks";
import type { Remark } from "../api/types";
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

function Listed({ all }: { all: Remark[] }) {
  const [kind, setKind] = useState("");
  const [pass, setPass] = useState("");
  const shown = all
    .filter((each) => (!kind || each.kind === kind) && (!pass || each.pass === pass))
    .sort(
      ({ location: a }, { location: b }) =>
        Number(!a) - Number(!b) || (a && b ? a.file.localeCompare(b.file) || a.line - b.line : 0),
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
          Place: ({ location, function: name }) => (
            <>
              <code>{location && `${location.file}:${location.line}`}</code>
              <div class="faint">{name}</div>
            </>
          ),
          Remark: (remark) => (
            <>
              <span class={`badge ${remark.kind}`}>{remark.kind}</span>{" "}
              <strong>{remark.pass}</strong>
              <div>{remark.message}</div>
            </>
          ),
        }}
      />
    </>
  );
}
