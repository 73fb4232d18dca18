import { computed } from "@preact/signals";
import type { ListedFunction, Listing, Listings } from "../api/types";
import { compiled, irBefore } from "./requests";
import { session, update } from "./session";

export { readable, readableCode, useReadableCode } from "./names";

const NOTHING: Listing = { text: "", lines: [], functions: [] };

export function listingOf(result: Listings | undefined): Listing {
  return result?.listings.asm ?? result?.listings.ir ?? NOTHING;
}

/** The user's own first, in the source's order where that is known. */
export function ownFirst(listed: ListedFunction[]): ListedFunction[] {
  const rank = ({ own, line }: ListedFunction) => (own ? (line ?? 2 ** 32) : 2 ** 33);
  return listed.toSorted((a, b) => rank(a) - rank(b));
}

/** Those of the input, and those that the pipeline made. */
export const functions = computed(() => {
  const input = listingOf(irBefore.value.value).functions;
  const names = new Set(input.map(({ name }) => name));
  const made = listingOf(compiled.value.value).functions.filter(({ name }) => !names.has(name));
  return ownFirst([...input, ...made]);
});

/** The chosen function's name. It may be empty, or be one that the code no longer has. */
export const chosenName = computed(() => session.value.function);

/** For a view that shows one function: the chosen one, or else the user's first. */
export function chosenFunction<T extends { name: string }>(among: T[]): T | undefined {
  const byName = new Map(among.toReversed().map((each) => [each.name, each]));
  const first = () => functions.value.find(({ name }) => byName.has(name))?.name ?? "";
  return byName.get(chosenName.value) ?? byName.get(first()) ?? among[0];
}

/** The empty name chooses all. */
export function choose(name: string) {
  if (name !== chosenName.peek()) update({ function: name, arguments: [] });
}
