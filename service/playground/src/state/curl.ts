// Copy as curl. The view in sight says which command prints what it shows.

import { useEffect } from "preact/hooks";
import { curlCommand } from "../api/curl";
import type { Answer } from "../api/query";
import type { Listings } from "../api/types";
import { chosenName, functions } from "./functions";
import { copy } from "./messages";
import { withLibrary } from "./remarks";
import { session } from "./session";

let inSight: (() => string) | undefined;

export function useCurl(command: (() => string) | undefined) {
  useEffect(() => {
    inSight = command;
    return () => (inSight = undefined);
  });
}

export async function copyAsCurl() {
  if (!inSight) throw new Error("This view shows no result yet.");
  const mangled =
    session.peek().demangle && functions.peek().some(({ name }) => /^_[ZR]/.test(name));
  return copy("command", mangled ? `{\n${inSight()}} | c++filt\n` : inSight());
}

/** Asks again what the page asked last. */
export function repeating(route: string, { asked }: Answer<unknown>, filter: string): string {
  if (!asked) throw new Error("This view shows no result yet.");
  return curlCommand(route, JSON.parse(asked) as object, filter);
}

/** Prints one function, or else the whole listing. */
export function listingCommand(answer: Answer<Listings>, name?: string): string {
  const lines = `(.functions[] | select(.name == ${JSON.stringify(name)})) as $f | .text | split("\\n")[$f.first - 1:$f.last][]`;
  return repeating(
    "v1/listing",
    answer,
    `(.listings.asm // .listings.ir) | ${name ? lines : ".text"}`,
  );
}

/** Prints those of a list of findings that the filters and the `conditions` leave. */
export function findingsFilter(list: string, ...conditions: string[]): string {
  const { remarkKinds, language } = session.peek();
  conditions.push(`(.kind | IN(${JSON.stringify(remarkKinds)}[]))`);
  if (chosenName.peek()) conditions.push(`.function == ${JSON.stringify(chosenName.peek())}`);
  if (language !== "llvm" && !withLibrary.peek()) conditions.push(".line");
  const heading = String.raw`"\(.line // .function): \(.kind): \(.pass): \(.message)"`;
  return `.${list}[] | select(${conditions.join(" and ")}) | ${heading}, "  " + (.reasons[], (.remedy // empty))`;
}
