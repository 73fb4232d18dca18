import type { ListedFunction, Listing } from "../api/types";

export type Excerpt = Pick<Listing, "text" | "lines">;

const IN_SIGHT = 25; // Lines on the first screen.

/** The user's own first, in the source's order where that is known. */
export function ownFirst(listed: ListedFunction[]): ListedFunction[] {
  const rank = ({ own, line }: ListedFunction) => (own ? (line ?? 2 ** 32) : 2 ** 33);
  return listed.toSorted((a, b) => rank(a) - rank(b));
}

/** Whether the user would have to look for their functions in the whole listing. */
export function isCluttered({ functions }: Listing): boolean {
  const own = functions.filter((each) => each.own);
  return own[0] !== undefined && (own.length < functions.length || own[0].first > IN_SIGHT);
}

/** The user's functions, and then the data and declarations. */
export function withoutLibrary(listing: Listing): Excerpt {
  const { functions, lines } = listing;
  const gaps = [...functions, { first: lines.length + 1 }].map(({ first }, index) => ({
    first: (functions[index - 1]?.last ?? 0) + 1,
    last: first - 1,
  }));
  return excerpt(listing, [...ownFirst(functions).filter(({ own }) => own), ...gaps]);
}

/** Stretches of lines, with one blank line between them. */
export function excerpt(listing: Listing, stretches: { first: number; last: number }[]): Excerpt {
  const all = listing.text.split("\n");
  const texts: string[] = [];
  const lines: Excerpt["lines"] = [];
  for (const { first, last } of stretches)
    for (let index = first - 1; index <= last; index++) {
      const text = index < last ? (all[index] ?? "") : "";
      if (!text && !texts.at(-1)) continue;
      texts.push(text);
      lines.push(text ? (listing.lines[index] ?? null) : null);
    }
  return { text: texts.join("\n").trimEnd(), lines };
}
