// Reads functions and their blocks from IR as LLVM prints it.

export interface Block {
  name: string;
  instructions: string[];
  /** Indexes of blocks, each with what decides for it. */
  successors: { to: number; label: string }[];
}

export interface IrFunction {
  name: string;
  parameters: { type: string; name: string }[];
  body: string;
}

const NAME = String.raw`"[^"]*"|[-\w$.]+`;
const DEFINITION = new RegExp(String.raw`^define [^@\n]*@(${NAME})\((.*)\{$`, "gm");
const LABEL = new RegExp(`^(${NAME}):`);
const TARGET = new RegExp(String.raw`"[^"]*"|(?:(\S+), |(unwind) )?\blabel %(${NAME})`, "g");
const LAST_NAME = new RegExp(`%(${NAME})$`);

/** A name as the API gives it: without its quotes and escapes. */
export function plainName(printed: string): string {
  if (!printed.startsWith('"')) return printed;
  const bytes = printed
    .slice(1, -1)
    .replace(/\\(\\|[0-9A-F]{2})/gi, (_, code: string) =>
      code === "\\" ? code : String.fromCharCode(parseInt(code, 16)),
    );
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

export function functionsIn(ir: string): IrFunction[] {
  return [...ir.matchAll(DEFINITION)].map(({ 0: head, 1: name = "", 2: rest = "", index }) => ({
    name: plainName(name),
    parameters: parametersIn(rest),
    body: ir.slice(index + head.length + 1, ir.indexOf("\n}", index)),
  }));
}

/** `rest` follows the opening parenthesis. */
function parametersIn(rest: string): IrFunction["parameters"] {
  const texts: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of rest.matchAll(/"[^"]*"|[(<{[\]}>),]/g)) {
    if ("(<{[".includes(token)) depth++;
    else if ("]}>)".includes(token)) depth--;
    if (depth < 0 || (depth === 0 && token === ",")) {
      texts.push(rest.slice(start, index).trim());
      start = index + 1;
    }
    if (depth < 0) break;
  }
  return texts
    .filter((text) => text && text !== "...")
    .map((text) => ({
      type: /^[<[{].*[>\]}]|\S+/.exec(text)?.[0] ?? "",
      name: LAST_NAME.exec(text)?.[0] ?? "",
    }));
}

export function blocksOf(body: string): Block[] {
  const blocks: Block[] = [];
  for (const line of body.split("\n")) {
    const label = LABEL.exec(line)?.[1];
    const instruction = line.trim();
    if (!instruction || /^(;|#dbg_)/.test(instruction)) continue;
    if (label !== undefined || !blocks.length)
      blocks.push({ name: label ?? "(entry)", instructions: [], successors: [] });
    if (label === undefined) blocks.at(-1)?.instructions.push(instruction);
  }
  const indexes = new Map(blocks.map(({ name }, index) => [name, index]));
  for (const block of blocks) {
    const labels = new Map<number, string[]>();
    for (const [name, label] of block.instructions.flatMap(targetsOf)) {
      const to = indexes.get(name);
      if (to !== undefined) labels.set(to, [...(labels.get(to) ?? []), label]);
    }
    block.successors = [...labels].map(([to, all]) => ({
      to,
      label: all.length > 3 ? `${all.length} cases` : all.filter(Boolean).join(", "),
    }));
  }
  return blocks;
}

/** The blocks that one line of a terminator names, each with its edge's label. */
function targetsOf(line: string): [string, string][] {
  const targets = [...line.matchAll(TARGET)].filter((match) => match[3]);
  return targets.map(([, value, unwind, name = ""], position) => {
    if (line.startsWith("br i1 ")) return [name, position ? "false" : "true"];
    if (line.startsWith("switch ")) return [name, "default"];
    return [name, unwind ?? (/^i\d+ /.test(line) ? (value ?? "") : "")];
  });
}
