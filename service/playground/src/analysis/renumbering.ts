// Gives the old side of a diff the new side's names for values, labels and the like. No two names
// become one, so the old side still means the same: a poor guess shows more changes, never fewer.

import { commonLines } from "./diff";

interface Naming {
  /** Matches strings too, so that their contents stay as they are. */
  pattern: RegExp;
  /** The names that `lines` define, and that mean nothing outside them. */
  free: (lines: string[]) => string[];
}

const captured = (lines: string[], pattern: RegExp) =>
  lines.flatMap((line) => pattern.exec(line)?.[1] ?? []);

const IN_FUNCTION: Naming = {
  pattern: /"[^"]*"|(?<=%)[-\w$.]+|^[-\w$.]+(?=:)/g,
  free([head = "", ...body]) {
    const parameters = new Set(head.match(/(?<=%)[-\w$.]+/g));
    // An entry block without a name has a number, but no label.
    const numbered = body.flatMap((line) => line.match(/(?<=%)\d+\b/g) ?? []);
    const named = [...captured(body, /^ +%([-\w$.]+) = /), ...captured(body, /^([-\w$.]+):/)];
    return [...numbered, ...named].filter((name) => !parameters.has(name));
  },
};
const IN_MODULE: Naming = {
  pattern: /"[^"]*"|[#!]\d+\b|@[-\w$.]+/g,
  free: (lines) => captured(lines, /^(?:attributes )?([#!]\d+(?= = )|@[-\w$.]+(?= = private ))/),
};
const IN_ASSEMBLY: Naming = {
  pattern: /"(?:[^"\\]|\\.)*"|\$L__\w+|[\w.][\w.$]*/g,
  free: (lines) =>
    captured(lines, /^(\.L[\w.$]+|\$L__\w+|L(?:BB|CPI|JTI|tmp|loh)\d\w*|[lL]_\.[\w.]+):/),
};

export function renumbered(before: string, after: string, language: "ir" | "asm"): string {
  const [a, b] = [before.split("\n"), after.split("\n")];
  if (language === "asm") return renamed(a, b, IN_ASSEMBLY).join("\n");
  // These are written like the names of values, and are known outside a function.
  const outer = `${before}\n${after}`.matchAll(
    /^%([-\w$.]+) = type |blockaddress\(.*?, %([-\w$.]+)\)/gm,
  );
  const fixed = new Set([...outer].map(([, type, block]) => type ?? block!));
  const bodies = new Map([...functionsAmong(b)].map(([name, ...range]) => [name, range]));
  for (const [name, start, end] of functionsAmong(a)) {
    const other = bodies.get(name);
    if (!other) continue;
    const lines = renamed(a.slice(start, end), b.slice(...other), IN_FUNCTION, fixed);
    lines.forEach((line, offset) => (a[start + offset] = line));
  }
  return renamed(a, b, IN_MODULE).join("\n");
}

function* functionsAmong(lines: string[]): Generator<[string, number, number]> {
  for (const [start, line] of lines.entries()) {
    const name = /^define [^@]*@("[^"]*"|[-\w$.]+)/.exec(line)?.[1];
    const end = name ? lines.indexOf("}", start) : -1;
    if (name && end > 0) yield [name, start, end];
  }
}

function renamed(a: string[], b: string[], { pattern, free }: Naming, fixed = new Set<string>()) {
  const freeIn = (lines: string[]) => new Set(free(lines).filter((name) => !fixed.has(name)));
  const [freeA, freeB] = [freeIn(a), freeIn(b)];
  const namesIn = (line: string): string[] => line.match(pattern) ?? [];
  const taken = new Set(a.flatMap(namesIn).filter((name) => !freeA.has(name)));
  const masked = (lines: string[], names: Set<string>) =>
    lines.map((line) =>
      line
        .replace(pattern, (name) => (names.has(name) ? name.replace(/[\d.]+/g, "") : name))
        .replace(/: +; preds/, ":"),
    );
  const alike = [...commonLines(masked(a, freeA), masked(b, freeB))].map(
    ([i, j]) => [a[i]!, namesIn(a[i]!), namesIn(b[j]!)] as const,
  );

  const newNames = new Map<string, string>();
  function pair(old: string | undefined, now: string | undefined) {
    if (!old || !now || !freeA.has(old) || !freeB.has(now)) return;
    if (newNames.has(old) || taken.has(now)) return;
    newNames.set(old, now);
    taken.add(now);
  }
  // Where a value is made says more of it than where it is used.
  for (const [line, olds, nows] of alike) if (/^ +%\S+ = /.test(line)) pair(olds[0], nows[0]);
  for (const [, olds, nows] of alike) olds.forEach((old, index) => pair(old, nows[index]));

  const nameOf = (old: string) => newNames.get(old) ?? (taken.has(old) ? `${old}′` : old);
  return a.map((line) => line.replace(pattern, (name) => (freeA.has(name) ? nameOf(name) : name)));
}
