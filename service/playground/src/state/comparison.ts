import { computed } from "@preact/signals";
import { tripleIn } from "../analysis/triples";
import { post, query, type Answer } from "../api/query";
import type { Comparison, Emit, Listings } from "../api/types";
import { linkedListing } from "./requests";

function side(which: "setup" | "rival") {
  return linkedListing(({ [which]: setup, format, backEnd, source }) => {
    // PTX is text, and has no object to measure.
    const ptx = (setup.triple || tripleIn(source))?.startsWith("nvptx");
    const emit = new Set<Emit>([format, "ir"]);
    return [setup, backEnd && !ptx ? [...emit, "object"] : [...emit]];
  });
}

export const sides = { A: side("setup"), B: side("rival") };

function current<T>({ value, loading, problem }: Answer<T>): T | undefined {
  return loading || problem ? undefined : value;
}

export interface Pair {
  a: Listings;
  b: Listings;
}

/** Only while both sides answer what is asked now. */
export const pair = computed((): Pair | undefined => {
  const [a, b] = [current(sides.A.value), current(sides.B.value)];
  return a && b && { a, b };
});

/** False again once other code has been opened. */
export const bothAnswered = computed(() => Boolean(sides.A.value.value && sides.B.value.value));

/** A failure that both share, as one in the source, comes once. */
export const failedSides = computed(() => {
  const failures = Object.entries(sides).flatMap(([side, { value: answer }]) =>
    answer.problem && !answer.loading ? [{ side, problem: answer.problem, answer }] : [],
  );
  const [a, b] = failures;
  return a && a.problem.message === b?.problem.message ? [{ ...a, side: "A and B" }] : failures;
});

const requests = computed(() => {
  const read = ({ body = "{}" }: Answer<Listings>) => JSON.parse(body) as { remarks?: boolean };
  return pair.value && { a: read(sides.A.value), b: read(sides.B.value) };
});

/** The sides whose toolchain makes no remarks, so that none can be called gained or lost. */
export const silentSides = computed(() =>
  Object.entries(requests.value ?? {})
    .filter(([, { remarks }]) => !remarks)
    .map(([name]) => name.toUpperCase()),
);

/** It follows `pair`, when both compiles are in the service's cache. */
export const changes = query<Comparison>(() => {
  if (!requests.value) return null;
  const { a, b } = requests.value;
  return post("v1/compare", { ...a, b: { ...b, ir: undefined, source: undefined } });
});

export const currentChanges = computed(() => current(changes.value));
