import { useState } from "preact/hooks";
import type { PlacedRemark } from "../analysis/remarks";
import { focus } from "../state/focus";
import { List } from "../widgets/List";
import "../styles/remarks.css";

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
