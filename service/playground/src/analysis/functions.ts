// Reads functions and their blocks from IR as LLVM prints it.

export interface Block {
  name: string;
  instructions: string[];
  /** Indexes of blocks, each with what decides for it. */
  successors: { to: number; label: string }[];
}

export interface IrFunction {
  name: string;
  body: string;
}

const NAME = String.raw`"[^"]*"|[-\w$.]+`;
const DEFINITION = new RegExp(String.raw`^define [^@\n]*@(${NAME})\(.*\{$`, "gm");
const LABEL = new RegExp(`^(${NAME}):`);
const TARGET = new RegExp(String.raw`"[^"]*"|(?:(\S+), |(unwind) )?\blabel %(${NAME})`, "g");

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
  return [...ir.matchAll(DEFINITION)].map(({ 0: head, 1: name = "", index }) => ({
    name: plainName(name),
    body: ir.slice(index + head.length + 1, ir.indexOf("\n}", index)),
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
