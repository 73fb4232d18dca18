import { useSignal, useSignalEffect, type Signal } from "@preact/signals";
import { retry } from "../../api/query";
import type { Trace, TraceChange, TraceMatch } from "../../api/types";
import { diffCommand } from "../../api/curl";
import { Diff } from "../../editor/Diff";
import { passesOf } from "../../state/catalog";
import { repeating, useCurl } from "../../state/curl";
import { focus } from "../../state/focus";
import { briefly, choose, readable, readableCode, useReadableCode } from "../../state/functions";
import { session, settled, type, update } from "../../state/session";
import { Delta, duration } from "../../widgets/figures";
import { List } from "../../widgets/List";
import { Await, Empty, Failure } from "../../widgets/states";
import { AwaitCompile } from "../bisect/Bisect";
import { FunctionPicker } from "../FunctionPicker";
import { Fate, Subject } from "./Fate";
import { searchFor } from "./search";
import * as timeline from "./timeline";
import { BackEndCheck } from "../switches";
import { Whereabouts } from "../Whereabouts";
import "../../styles/passes.css";

const PARAMETERS = /(?<=[\w>])\(.*/;

/** The line that the cursor was last put on, in the source or in a diff. */
interface Picked {
  label: string;
  search: string;
  /** In which the search has its meaning. */
  function?: string | null;
}

export function Passes() {
  useCurl(() => {
    const step = timeline.steps.peek()[timeline.selected.peek()];
    if (!step) return repeating("v1/compile", timeline.traced.peek(), ".trace.steps[].pass");
    const side = (name: string) =>
      repeating(`v1/trace/${step.index}`, timeline.traced.peek(), name);
    return diffCommand(side(".before"), side(".after"));
  });
  const { value, outdated, problem } = timeline.traced.value;
  const trace = outdated || problem ? undefined : value?.trace;
  const picked = useSignal<Picked | null>(null);
  useSignalEffect(() => {
    void timeline.search.value;
    picked.value = null;
  });
  useSignalEffect(() => {
    const { line, reveal } = focus.value ?? {};
    if (reveal === "output") picked.value = { label: `line ${line}`, search: `line ${line}` };
  });
  return (
    <>
      <div class="bar passes">
        <FunctionPicker all value={timeline.onlyFunction.value ?? ""} />
        <input
          type="search"
          aria-label="Find a pass or code"
          placeholder="Pass or code"
          title="The name of a pass, a piece of code, or “line 12”"
          spellcheck={false}
          autocapitalize="off"
          value={session.value.stepSearch}
          onInput={({ currentTarget: { value } }) =>
            type({ stepSearch: value, step: timeline.BEST_STEP })
          }
        />
        <BackEndCheck />
        {trace && <Summary trace={trace} />}
      </div>
      <AwaitCompile answer={timeline.traced.value}>
        {() => <Timeline picked={picked} />}
      </AwaitCompile>
    </>
  );
}

function Summary({ trace: { steps, passes_run, truncated } }: { trace: Trace }) {
  return (
    <span class={truncated ? "missed" : "faint"}>
      {steps.length} changes in {passes_run} pass runs{truncated && "; later ones are missing"}
    </span>
  );
}

function Timeline({ picked }: { picked: Signal<Picked | null> }) {
  const [steps, selected] = [timeline.steps.value, timeline.selected.value];
  const { problem, loading } = timeline.searched.value;
  const gone = timeline.onlyFunction.value ?? (steps[selected]?.drops && steps[selected].function);
  const passes = passesOf(settled.value.setup.toolchain);
  const ours = new Set(passes.filter(({ origin }) => origin !== "llvm").map(({ name }) => name));
  return (
    <div class="await stack" aria-busy={loading}>
      {problem && <Failure problem={problem} onRetry={retry} />}
      {picked.value && picked.value.search !== timeline.search.value ? (
        <Offer picked={picked.value} onTaken={() => (picked.value = null)} />
      ) : (
        <Fate />
      )}
      {gone && (
        <p class="fate">
          <Whereabouts name={gone} />
        </p>
      )}
      {steps.length ? (
        <div class="timeline">
          <List
            label="Steps"
            items={steps}
            rowHeight={54}
            selected={selected}
            onSelect={(_, { index }) => update({ step: index })}
          >
            {(step) => <Row step={step} ours={ours.has(step.pass)} />}
          </List>
          <Await answer={timeline.change.value} pending="Loading…">
            {(change) => <Change change={change} match={steps[selected]?.match} picked={picked} />}
          </Await>
        </div>
      ) : (
        !problem && <Empty>{loading ? "Searching…" : <Nothing />}</Empty>
      )}
    </div>
  );
}

function Offer({ picked, onTaken }: { picked: Picked; onTaken: () => void }) {
  function follow() {
    // A line of the source may have been inlined anywhere.
    choose(picked.function ?? "");
    update({ stepSearch: picked.search, step: timeline.BEST_STEP });
    onTaken();
  }
  return (
    <p class="fate">
      <button class="clip" onClick={follow}>
        Which pass added or removed {readable(picked.label)}?
      </button>
    </p>
  );
}

function Nothing() {
  const name = timeline.onlyFunction.value;
  if (!timeline.search.value) return <>No pass changed {name ? readable(name) : "anything"}.</>;
  return (
    <>
      No pass matches, and none added, changed or removed <Subject />
      {name && ` in ${readable(name)}`}.
    </>
  );
}

function Row({ step, ours }: { step: timeline.Step; ours: boolean }) {
  const name = step.function ? briefly(step.function) : "module";
  const title = `${step.long_name ?? step.pass} on ${readable(step.function ?? name)}`;
  return (
    <div class={`step ${ours ? "ours" : step.stage}`} title={title}>
      <span class="clip name">{step.pass}</span>
      {step.match ? <Effect match={step.match} /> : <Delta of={step.delta} />}
      <span class="clip faint long">
        {step.stage === "codegen" && "back end · "}
        {step.long_name}
      </span>
      <span class="clip faint ending">
        <bdi>{name.replace(PARAMETERS, "")}</bdi>
      </span>
      <span class="faint">{duration(step.ms * 1e6)}</span>
    </div>
  );
}

function Effect({ match: { before, after, lowered } }: { match: TraceMatch }) {
  if (lowered || before === after) return <span>{lowered ? "lowers" : "changes"}</span>;
  if (after > before) return <span class="passed">adds {after - before}</span>;
  return <span class="failure">removes {before - after}</span>;
}

interface ChangeProps {
  change: TraceChange;
  match?: TraceMatch;
  picked: Signal<Picked | null>;
}

/** The heading comes with the texts, so it never names another step than theirs. */
function Change({ change, match, picked }: ChangeProps) {
  const before = useReadableCode(change.before, "ir");
  const after = useReadableCode(change.after, "ir");
  function pick(shown: string) {
    const lines = (change.before + change.after).split("\n");
    const search = searchFor(lines[(before + after).split("\n").indexOf(shown)] ?? shown);
    const label = search.replace(/ =$/, "");
    picked.value = search ? { label, search, function: change.function } : null;
  }
  const sought = match && readableCode(match.sample, "ir");
  return (
    <Diff before={before} after={after} language="ir" sought={sought} onPick={pick}>
      <span class="heading">
        <strong>{change.pass}</strong> {change.long_name && `(${change.long_name}) `}
        <span class="faint">on {change.function ? briefly(change.function) : "the module"}</span>
      </span>
    </Diff>
  );
}
