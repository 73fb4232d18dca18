import { computed, signal } from "@preact/signals";
import { post, query } from "../api/query";
import type { CompileResult, Trace, TraceChange, TraceStep } from "../api/types";
import { Diff } from "../editor/Diff";
import { passesOf } from "../state/catalog";
import { chosenName } from "../state/functions";
import { requestFor } from "../state/requests";
import { settled } from "../state/session";
import { Delta, duration } from "../widgets/figures";
import { List } from "../widgets/List";
import { Await, Empty } from "../widgets/states";
import { FunctionPicker } from "./FunctionPicker";
import { BackEndCheck } from "./switches";
import "../styles/passes.css";

const traced = query<CompileResult>(() => {
  const emit = [settled.value.backEnd ? "asm" : "ir"];
  return post("v1/compile", { ...requestFor(settled.value), emit, trace: true });
});

const wantedPass = signal("");
const wantedStep = signal(0);

const allSteps = computed(() =>
  (traced.value.value?.trace?.steps ?? []).map((step, index) => ({ ...step, index })),
);
const functions = computed(() => [...new Set(allSteps.value.flatMap((s) => s.function ?? []))]);
const onlyFunction = computed(() => functions.value.find((name) => name === chosenName.value));
const steps = computed(() =>
  allSteps.value.filter(
    (step) =>
      (!onlyFunction.value || step.function === onlyFunction.value) &&
      step.pass.toLowerCase().includes(wantedPass.value.trim().toLowerCase()),
  ),
);
const selected = computed(() =>
  Math.max(
    0,
    steps.value.findIndex(({ index }) => index >= wantedStep.value),
  ),
);

const change = query<TraceChange>(() => {
  const step = steps.value[selected.value];
  return step ? { route: `v1/trace/${step.index}`, body: traced.value.body } : null;
});

export function Passes() {
  const trace = traced.value.value?.trace;
  return (
    <>
      <div class="bar">
        <FunctionPicker all value={onlyFunction.value ?? ""} />
        <input
          type="search"
          aria-label="Find a pass"
          placeholder="Find a pass"
          value={wantedPass.value}
          onInput={(event) => (wantedPass.value = event.currentTarget.value)}
        />
        <BackEndCheck />
        <span class="spacer" />
        {trace && <Summary trace={trace} />}
      </div>
      <Await answer={traced.value}>{() => <Timeline />}</Await>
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

function Timeline() {
  const step = steps.value[selected.value];
  if (!step)
    return <Empty>No pass {allSteps.value.length ? "matches" : "changed anything"}.</Empty>;
  const passes = passesOf(settled.value.setup.toolchain);
  const ours = new Set(passes.filter(({ origin }) => origin !== "llvm").map(({ name }) => name));
  return (
    <div class="timeline">
      <List
        label="Steps"
        items={steps.value}
        rowHeight={40}
        selected={selected.value}
        onSelect={(_, { index }) => (wantedStep.value = index)}
      >
        {(step) => <Step step={step} ours={ours.has(step.pass)} />}
      </List>
      <Await answer={change.value}>
        {({ before, after }) => (
          <Diff before={before} after={after} language="ir">
            <strong class="clip">{step.pass}</strong>
          </Diff>
        )}
      </Await>
    </div>
  );
}

function Step({ step, ours }: { step: TraceStep; ours: boolean }) {
  const name = step.function ?? "module";
  return (
    <div class={`step ${ours ? "ours" : step.stage}`} title={`${step.pass} on ${name}`}>
      <span class="clip name">{step.pass}</span>
      <Delta of={step.delta} />
      <span class="clip faint">
        {step.stage === "codegen" && "back end · "}
        {name}
      </span>
      <span class="faint">{duration(step.ms * 1e6)}</span>
    </div>
  );
}
