// The trace, the steps that the function and the search leave, and the chosen step's change.

import { computed } from "@preact/signals";
import { post, query } from "../../api/query";
import type {
  CompileResult,
  TraceChange,
  TraceMatch,
  TraceMatches,
  TraceStep,
} from "../../api/types";
import { chosenName, functions } from "../../state/functions";
import { requestFor } from "../../state/requests";
import { settled } from "../../state/session";
import { naming, removes, soughtIn } from "./search";

export interface Step extends TraceStep {
  index: number;
  /** It deletes its function, or is the inliner emptying one that the next step deletes. */
  drops: boolean;
  /** What it did to the code that is sought. */
  match?: TraceMatch;
}

/** As the session's step, it leaves the choice to the search. */
export const BEST_STEP = -1;

export const traced = query<CompileResult>(() => {
  const emit = [settled.value.backEnd ? "asm" : "ir"];
  const request = { ...requestFor(settled.value), emit, trace: true, source_lines: true };
  return post("v1/compile", request);
});

const trace = computed(() => traced.value.value?.trace);
const tracedBody = computed(() => traced.value.body);
export const search = computed(() => settled.value.stepSearch.trim());

const allSteps = computed((): Step[] => {
  const latest = new Map<string | null, Step>();
  return (trace.value?.steps ?? []).map((each, index) => {
    const step = { ...each, index, drops: each.function !== null && !each.instructions };
    const previous = latest.get(step.function);
    if (step.drops && previous?.instructions === 1) previous.drops = /inline/.test(previous.pass);
    latest.set(step.function, step);
    return step;
  });
});
/** The chosen function, unless the code no longer has it. */
export const onlyFunction = computed(() => {
  const chosen = chosenName.value;
  if (!chosen) return undefined;
  const exists =
    allSteps.value.some((step) => step.function === chosen) ||
    functions.value.some(({ name }) => name === chosen);
  return exists ? chosen : undefined;
});

const searchBody = computed(() => {
  // A pass's whole name means that pass, though values and attributes are often named after one.
  const isPass = allSteps.value.some(naming(search.value, true));
  if (!search.value || isPass || !tracedBody.value) return undefined;
  const find = { ...soughtIn(search.value), function: onlyFunction.value };
  return JSON.stringify({ ...(JSON.parse(tracedBody.value) as object), find });
});
export const searched = query<TraceMatches>(() =>
  searchBody.value ? { route: "v1/trace/search", body: searchBody.value } : null,
);
/** Never those of an earlier search or trace. */
export const found = computed(() =>
  searched.value.body === searchBody.value ? searched.value.value : undefined,
);

export const steps = computed((): Step[] => {
  const matches = new Map(found.value?.matches.map((match) => [match.step, match]));
  const isNamed = naming(search.value, false);
  return allSteps.value
    .filter((step) => !onlyFunction.value || step.function === onlyFunction.value)
    .filter((step) => matches.has(step.index) || isNamed(step))
    .map((step) => ({ ...step, match: matches.get(step.index) }));
});

/** The step that took the sought code from a function for good, or else one where it stays. */
const best = computed(() => {
  const matches = steps.value.filter((step) => step.match);
  const endings = new Set(new Map(matches.map((step) => [step.function, step])).values());
  const lasting = matches.filter((step) => endings.has(step) && step.function && !step.drops);
  const first = matches.find((step) => step.function === lasting[0]?.function);
  return lasting.find((step) => removes(step.match!)) ?? first;
});

export const selected = computed(() => {
  const { step } = settled.value;
  const wanted = step === BEST_STEP ? (best.value?.index ?? 0) : step;
  return Math.max(
    0,
    steps.value.findIndex(({ index }) => index >= wanted),
  );
});

export const change = query<TraceChange>(() => {
  const step = steps.value[selected.value];
  return step ? { route: `v1/trace/${step.index}`, body: tracedBody.value } : null;
});
