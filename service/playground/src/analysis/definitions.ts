import type { Listing } from "../api/types";

const NAME = /"[^"]*"|[#!]\d+\b|[@%.][-\w$.]+|\b[lL][\w$.]+/g;
const IR_DEFINITION = /^(?:attributes )?([#!]\d+|[@%][-\w$.]+) = /;

/** One function, and the attributes, metadata and constants that decide what it does. */
export function withDefinitions({ text, functions }: Listing, name: string): string {
  const found = functions.find((each) => each.name === name);
  if (!found) return "";
  const lines = text.split("\n");
  const definitions = definitionsAmong(lines, functions);
  const kept = lines.slice(found.first - 1, found.last);
  kept.push("");
  for (const line of kept) {
    for (const used of line.match(NAME) ?? []) {
      kept.push(...(definitions.get(used) ?? []));
      definitions.delete(used);
    }
  }
  return kept.join("\n");
}

/** Those outside functions. In assembly, each is a label with the data after it. */
function definitionsAmong(lines: string[], functions: Listing["functions"]) {
  const outside = [...lines];
  for (const { first, last } of functions) outside.fill("", first - 1, last);
  const definitions = new Map<string, string[]>();
  let open: string[] | undefined;
  for (const line of outside) {
    const name = (IR_DEFINITION.exec(line) ?? /^([\w$.]+):$/.exec(line))?.[1];
    if (name) definitions.set(name, (open = [line]));
    else if (line.startsWith(" ")) open?.push(line);
    else open = undefined;
  }
  return definitions;
}
