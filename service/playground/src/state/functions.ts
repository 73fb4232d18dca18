import { computed, effect } from "@preact/signals";
import { ownFirst } from "../analysis/excerpts";
import type { Listing, Listings } from "../api/types";
import { demangling } from "./names";
import { compiled, irBefore } from "./requests";
import { session, update } from "./session";

export { briefly, readable, readableMessage, readableCode, useReadableCode } from "./names";

effect(() => void (demangling.value = session.value.demangle));

const NOTHING: Listing = { text: "", lines: [], functions: [] };

export function listingOf(result: Listings | undefined): Listing {
  return result?.listings.asm ?? result?.listings.ir ?? NOTHING;
}

/** Those of the input, and those that the pipeline made. */
export const functions = computed(() => {
  const input = listingOf(irBefore.value.value).functions;
  const names = new Set(input.map(({ name }) => name));
  const made = listingOf(compiled.value.value).functions.filter(({ name }) => !names.has(name));
  return ownFirst([...input, ...made]);
});

/** For a view that can show all: the one to show alone, or empty. The code may no longer have it. */
export const chosenName = computed(() => (session.value.alone ? session.value.function : ""));
/** It stays when all are chosen. Examples and older links set only this. */
export const lastChosen = computed(() => session.value.function);

/** For a view that shows one function: the chosen one, or else the user's first of the `usual`. */
export function chosenFunction<T extends { name: string }>(among: T[], usual = among) {
  const byName = new Map(among.toReversed().map((each) => [each.name, each]));
  const names = new Set(usual.map(({ name }) => name));
  const first = () => functions.value.find(({ name }) => names.has(name))?.name ?? "";
  return byName.get(lastChosen.value) ?? byName.get(first()) ?? among[0];
}

/** The empty name chooses all. */
export function choose(name: string) {
  if (!name || name === lastChosen.peek()) update({ alone: Boolean(name) });
  else update({ function: name, alone: true, arguments: [] });
}
