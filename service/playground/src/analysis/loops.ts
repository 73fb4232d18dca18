import type { Block } from "./functions";

export interface Loop {
  header: number;
  /** The blocks with a back edge to the header. */
  latches: number[];
  blocks: Set<number>;
}

/** Natural loops. A cycle with two entries has no header that dominates it, and is not one. */
export function findLoops(blocks: Block[]): Loop[] {
  const order = postorder(blocks);
  const predecessors = blocks.map((): number[] => []);
  for (const from of order)
    for (const { to } of blocks[from]!.successors) predecessors[to]!.push(from);
  const parents = immediateDominators(order, predecessors);
  const dominates = (header: number, block: number) => {
    while (block !== header && block !== 0) block = parents.get(block)!;
    return block === header;
  };
  return order.flatMap((header) => {
    const latches = predecessors[header]!.filter((from) => dominates(header, from));
    const members = new Set([header, ...latches]);
    for (const member of members)
      if (member !== header) for (const from of predecessors[member]!) members.add(from);
    return latches.length ? [{ header, latches, blocks: members }] : [];
  });
}

/** Of the blocks that the entry reaches. */
function postorder(blocks: Block[]): number[] {
  const order: number[] = [];
  const seen = new Set([0]);
  const path = blocks.length ? [0] : [];
  for (let block; (block = path.at(-1)) !== undefined;) {
    const next = blocks[block]!.successors.find(({ to }) => !seen.has(to));
    if (next) {
      seen.add(next.to);
      path.push(next.to);
    } else order.push(path.pop()!);
  }
  return order;
}

/** Cooper, Harvey and Kennedy's iteration. */
function immediateDominators(order: number[], predecessors: number[][]): Map<number, number> {
  const rank = new Map(order.map((block, position) => [block, position]));
  const parents = new Map([[0, 0]]);
  const common = (a: number, b: number) => {
    while (a !== b) {
      if (rank.get(a)! < rank.get(b)!) a = parents.get(a)!;
      else b = parents.get(b)!;
    }
    return a;
  };
  for (let changed = true; changed;) {
    changed = false;
    for (const block of order.toReversed().slice(1)) {
      const parent = predecessors[block]!.filter((from) => parents.has(from)).reduce(common);
      changed ||= parents.get(block) !== parent;
      parents.set(block, parent);
    }
  }
  return parents;
}
