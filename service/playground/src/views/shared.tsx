// Controls that several views have.

import { useMemo, useState } from "preact/hooks";
import { functionsIn, type IrFunction } from "../analysis/functions";
import type { PlacedRemark } from "../analysis/remarks";
import type { Answer } from "../api/query";
import type { Listings } from "../api/types";
import { focus } from "../state/focus";
import { session, update } from "../state/session";
import { Check, Picker, Switch } from "../widgets/controls";
import { List } from "../widgets/List";

export function FormatSwitch() {
  return (
    <Switch
      label="Format"
      names={{ ir: "IR", asm: "Assembly" }}
      value={session.value.format}
      onChange={(format) => update({ format })}
    />
  );
}

export function BackEndCheck() {
  const { backEnd } = session.value;
  return <Check label="Back end" value={backEnd} onChange={(backEnd) => update({ backEnd })} />;
}

export function useFunctions({ value }: Answer<Listings>): IrFunction[] {
  return useMemo(() => functionsIn(value?.listings.ir?.text ?? ""), [value]);
}

export function chosenFunction(functions: IrFunction[]): IrFunction | undefined {
  return functions.find(({ name }) => name === session.value.function) ?? functions[0];
}

export function FunctionPicker({ functions }: { functions: IrFunction[] }) {
  return (
    <Picker
      label="Function"
      choices={functions.map(({ name }) => name)}
      value={chosenFunction(functions)?.name ?? ""}
      onChange={(name) => update({ function: name, arguments: [] })}
    />
  );
}

/** Choosing a remark shows its line in the source. */
export function RemarkList({ label, remarks }: { label: string; remarks: PlacedRemark[] }) {
  const [chosen, setChosen] = useState<PlacedRemark | null>(null);
  const selected = chosen ? remarks.indexOf(chosen) : -1;
  function choose(_: number, remark: PlacedRemark) {
    setChosen(remark);
    focus.value = remark.line ? { line: remark.line, reveal: "source" } : null;
  }
  return (
    <>
      <List label={label} items={remarks} rowHeight={46} selected={selected} onSelect={choose}>
        {({ kind, pass, line, message, count, location, function: name }) => (
          <div class="remark">
            <div>
              <span class={`note ${kind}`}>{kind}</span>
              <strong>{pass}</strong>
              <span class="faint clip">
                {name}
                {location && location.file !== "<source>"
                  ? ` · ${location.file}:${location.line}`
                  : line && ` · line ${line}`}
                {count > 1 && ` · ${count} times`}
              </span>
            </div>
            <div class="clip">{message}</div>
          </div>
        )}
      </List>
      {selected >= 0 && (
        <pre class="detail" tabIndex={0}>
          {chosen?.message}
        </pre>
      )}
    </>
  );
}
