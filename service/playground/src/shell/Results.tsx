import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { hasRemarks } from "../state/catalog";
import type { Session } from "../state/format";
import { shownRemarks } from "../state/remarks";
import { compiled, isEmpty } from "../state/requests";
import { settled, update } from "../state/session";
import { Compare } from "../views/compare/Compare";
import { Graph } from "../views/graph/Graph";
import { Output } from "../views/Output";
import { Passes } from "../views/passes/Passes";
import { Remarks } from "../views/Remarks";
import { Run } from "../views/run/Run";
import { Shrink } from "../views/shrink/Shrink";
import { Empty, staleness } from "../widgets/states";

const VIEWS: Record<Session["view"], [string, FunctionComponent]> = {
  output: ["Output", Output],
  passes: ["Passes", Passes],
  remarks: ["Remarks", Remarks],
  graph: ["Graph", Graph],
  compare: ["Compare", Compare],
  run: ["Run", Run],
  shrink: ["Shrink", Shrink],
};
const ORDER = Object.keys(VIEWS) as Session["view"][];

function show(view: Session["view"] | undefined, event: KeyboardEvent) {
  if (!view) return;
  event.preventDefault();
  update({ view });
  document.getElementById(`tab-${view}`)?.focus();
}

function onArrow(event: KeyboardEvent) {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (move) show(ORDER.at((ORDER.indexOf(settled.peek().view) + move) % ORDER.length), event);
}

function onShortcut(event: KeyboardEvent) {
  // By `key`, since Option with a digit types a bracket or a hash on some keyboards.
  if (event.altKey && !event.ctrlKey) show(ORDER[Number(event.key) - 1], event);
}

function RemarkCount() {
  const answer = compiled.value;
  if (hasRemarks(settled.value.setup) === false) return <span class="count">none here</span>;
  const known = answer.value && !answer.problem;
  return (
    <span class={`count ${staleness(answer)}`}>{known ? shownRemarks.value.length : "–"}</span>
  );
}

export function Results() {
  const { view } = settled.value;
  const View = VIEWS[view][1];
  useEffect(() => {
    addEventListener("keydown", onShortcut);
    return () => removeEventListener("keydown", onShortcut);
  }, []);
  return (
    <section class="pane stack" aria-label="Results">
      <div class="tabs top" role="tablist" aria-label="Views" onKeyDown={onArrow}>
        {ORDER.map((name, index) => (
          <button
            id={`tab-${name}`}
            role="tab"
            title={`Alt+${index + 1}`}
            aria-selected={name === view}
            tabIndex={name === view ? 0 : -1}
            onClick={() => update({ view: name })}
          >
            {VIEWS[name][0]}
            {name === "remarks" && <RemarkCount />}
          </button>
        ))}
      </div>
      <div class="stack" role="tabpanel" aria-labelledby={`tab-${view}`}>
        {isEmpty(settled.value) ? (
          <Empty>Nothing to compile yet. Write some code, drop a file, or pick an example.</Empty>
        ) : (
          <View />
        )}
      </div>
    </section>
  );
}
