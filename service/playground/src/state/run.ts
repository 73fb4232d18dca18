import { computed } from "@preact/signals";
import { parseArgument, signatureOf, suggestArgument } from "../analysis/arguments";
import { Problem } from "../api/client";
import { post, query } from "../api/query";
import type { Prototype } from "../api/types";
import { chosenFunction, lastChosen, listingOf } from "./functions";
import { irBefore, requestFor, words } from "./requests";
import { session, update } from "./session";

export const callable = computed(() => listingOf(irBefore.value.value).functions);

/** The chosen function, or else `main`, or else the user's first. */
export const callee = computed(() => {
  const named = (wanted: string) => callable.value.find(({ name }) => name === wanted);
  return (named(lastChosen.value) ?? named("main") ?? chosenFunction(callable.value))?.name;
});

/** Asked of the very code that listed the function. */
export const prototype = query<Prototype>(() => {
  const { body } = irBefore.value;
  if (!body || callee.value === undefined) return null;
  return post("v1/run/prototype", { ...(JSON.parse(body) as object), function: callee.value });
});

/** Examples and older links do not say what their arguments are for: the first that they meet. */
const firstMet = new WeakMap<string[], string>();

/** What the boxes hold: the user's arguments while they suit the function, or else suggestions. */
export function argumentsOf(called: Prototype): string[] {
  const { function: name, arguments: saved, argumentsFor } = session.value;
  const signature = signatureOf(called);
  const possible = name === called.function && saved.length === called.parameters.length;
  if (possible && !firstMet.has(saved)) firstMet.set(saved, signature);
  const suit = possible && (argumentsFor || firstMet.get(saved)) === signature;
  return suit ? saved : called.parameters.map(suggestArgument);
}

/** What Run sends. A box that cannot be read throws as the service would refuse it. */
export function runRequest(called: Prototype) {
  const { commandLine, input } = session.value;
  const parsed = (text: string, index: number) => {
    try {
      return parseArgument(text, called.parameters[index]!);
    } catch (error) {
      throw Object.assign(Problem.from(error), { field: `arguments.${index}` });
    }
  };
  return {
    function: called.function,
    arguments: called.program ? [] : argumentsOf(called).map(parsed),
    argv: called.program ? words(commandLine) : undefined,
    stdin: input || undefined,
    ...requestFor(session.value),
  };
}

export function setArgument(called: Prototype, index: number, text: string) {
  update({
    function: called.function,
    arguments: argumentsOf(called).with(index, text),
    argumentsFor: signatureOf(called),
  });
}
