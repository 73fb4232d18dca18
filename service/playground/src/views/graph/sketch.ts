// What a graph says, and how much room each part needs.

import type { Block } from "../../analysis/functions";
import type { Loop } from "../../analysis/loops";

export const [CHARACTER, LINE, PADDING] = [7.25, 16, 8]; // Pixels, at the style sheet's font size.
const INDENT = 4;
export const INDENT_WIDTH = INDENT * CHARACTER;
const [FEWEST_COLUMNS, MOST_COLUMNS, COLUMNS_STEP] = [32, 96, 4];

export type Sketch = ReturnType<typeof sketchOf>;

/** Of the widest block that is whole in a frame. It moves in steps, as each needs a new layout. */
export function columnsFor(frameWidth: number): number {
  const fitting = (frameWidth - 6 * PADDING) / CHARACTER;
  return Math.max(FEWEST_COLUMNS, Math.min(MOST_COLUMNS, fitting - (fitting % COLUMNS_STEP)));
}

/** Breaks after a space where there is one, and indents the rows that follow. Nothing is lost. */
function wrap(text: string, columns: number): string[] {
  const rows = [];
  for (let room = columns; text.length > room; room = columns - INDENT) {
    const space = text.lastIndexOf(" ", room) + 1;
    const end = space > room / 3 ? space : room;
    rows.push(text.slice(0, end));
    text = text.slice(end);
  }
  return [...rows, text];
}

export function sketchOf(blocks: Block[], loops: Loop[], columns: number) {
  const byHeader = new Map(loops.map((loop) => [loop.header, loop]));
  const nodes = blocks.map(({ name, instructions }, index) => {
    const depth = loops.filter((loop) => loop.blocks.has(index)).length;
    const header = byHeader.has(index);
    const title = name + (header ? ` · loop header${depth > 1 ? `, depth ${depth}` : ""}` : "");
    let [top, width] = [0, 0];
    const lines = [title, ...instructions].map((line) => {
      const rows = wrap(line, columns);
      rows.forEach((text, row) => {
        width = Math.max(width, text.trimEnd().length * CHARACTER + (row ? INDENT_WIDTH : 0));
      });
      top += rows.length;
      return { rows, firstRow: top - rows.length };
    });
    return { width: width + 2 * PADDING, height: top * LINE + 1.5 * PADDING, lines, depth, header };
  });
  const edges = blocks.flatMap(({ successors }, from) =>
    successors.map(({ to, label }) => {
      const back = Boolean(byHeader.get(to)?.latches.includes(from));
      return { from, to, label, back, width: label.length * CHARACTER, height: label ? LINE : 0 };
    }),
  );
  /** While this stays the same, an edit leaves the blocks about where they were. */
  const shape = [columns, nodes.length, edges.length, blocks[0]?.instructions.length === 0].join();
  return { nodes, edges, shape };
}
