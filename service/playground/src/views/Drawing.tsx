import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Block } from "../analysis/functions";
import type { Layout, Point } from "../analysis/layout.worker";
import type { Loop } from "../analysis/loops";
import { Empty } from "../widgets/states";

export interface Look {
  detailed: boolean;
  zoom: number;
}

const [CHARACTER, LINE, PADDING] = [6.65, 14, 8]; // Pixels, at the style sheet's font size.
const [MOST_COLUMNS, MOST_LINES] = [42, 10];
const LEGIBLE_SCALE = 0.6;

function clip(text: string): string {
  return text.length > MOST_COLUMNS ? `${text.slice(0, MOST_COLUMNS - 1)}…` : text;
}

function sketchOf(blocks: Block[], loops: Loop[], detailed: boolean) {
  const nodes = blocks.map(({ name, instructions }, index) => {
    const depth = loops.filter((loop) => loop.blocks.has(index)).length;
    const header = loops.some((loop) => loop.header === index);
    const lines = detailed ? instructions.map(clip) : [];
    const excess = lines.length - MOST_LINES + 1;
    if (excess > 1) lines.splice(MOST_LINES - 3, excess, `… ${excess} more`);
    const title =
      clip(name) + (header ? ` · loop header${depth > 1 ? `, depth ${depth}` : ""}` : "");
    const width = Math.max(...[title, ...lines].map((line) => line.length)) * CHARACTER;
    const size = { width: width + 2 * PADDING, height: (lines.length + 1) * LINE + 1.5 * PADDING };
    return { ...size, title, lines, depth, header, whole: instructions.join("\n") };
  });
  const edges = blocks.flatMap(({ successors }, from) =>
    successors.map(({ to, label }) => {
      const back = loops.some(({ header, latches }) => header === to && latches.includes(from));
      return { from, to, label, back, width: label.length * CHARACTER, height: label ? LINE : 0 };
    }),
  );
  return { nodes, edges };
}

/** Through the first and last points, and rounded at those between. */
function curve(points: Point[]): string {
  const segments = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (!index || !next) return `${index ? "L" : "M"}${x},${y}`;
    return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
  });
  return segments.join("");
}

/** For an edge from a block to itself, the layout only leaves room on the right. */
function selfEdge({ x, y }: Point, { width, height }: { width: number; height: number }) {
  const [side, reach] = [x + width / 2, Math.min(height / 3, 24)];
  return `M${side},${y + reach}C${side + 30},${y + reach} ${side + 30},${y - reach} ${side},${y - reach}`;
}

/** Opens a large graph at its entry, and zooms about the middle of what is in sight. */
function useScrolling(layout: Layout | undefined, zoom: number) {
  const box = useRef<HTMLDivElement>(null);
  const middle = useRef({ x: 0, y: 0 }); // As fractions of the whole.
  useLayoutEffect(() => {
    if (layout?.nodes[0]) middle.current = { x: layout.nodes[0].x / layout.width, y: 0 };
  }, [layout]);
  useLayoutEffect(() => {
    if (!box.current) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = box.current;
    const { x, y } = middle.current;
    box.current.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
  }, [layout, zoom]);
  function onScroll() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      box.current!;
    middle.current = {
      x: (scrollLeft + clientWidth / 2) / scrollWidth,
      y: (scrollTop + clientHeight / 2) / scrollHeight,
    };
  }
  return { ref: box, onScroll };
}

export function Drawing({
  blocks,
  loops,
  detailed,
  zoom,
}: { blocks: Block[]; loops: Loop[] } & Look) {
  const arrow = useId();
  const wanted = useMemo(() => sketchOf(blocks, loops, detailed), [blocks, loops, detailed]);
  const [laid, setLaid] = useState<{ sketch: typeof wanted; layout?: Layout } | null>(null);
  useEffect(() => {
    const worker = new Worker(new URL("../analysis/layout.worker", import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<Layout>) =>
      setLaid({ sketch: wanted, layout: data });
    worker.onerror = () => setLaid({ sketch: wanted });
    worker.postMessage(wanted);
    return () => worker.terminate();
  }, [wanted]);
  const scrolling = useScrolling(laid?.layout, zoom);

  if (!laid) return <Empty>Laying out…</Empty>;
  const { sketch, layout } = laid;
  if (!layout) return <Empty>This graph could not be laid out.</Empty>;
  const width = `calc(${zoom} * clamp(${layout.width * LEGIBLE_SCALE}px, 100%, ${layout.width}px))`;
  return (
    <div class="drawing await" tabIndex={0} aria-busy={sketch !== wanted} {...scrolling}>
      <svg viewBox={`0 0 ${layout.width} ${layout.height}`} style={{ width }}>
        <marker
          id={arrow}
          viewBox="0 0 8 8"
          refX={7}
          refY={4}
          markerWidth={9}
          markerHeight={9}
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0,0L8,4L0,8z" />
        </marker>
        {sketch.edges.map(({ from, to, back, label }, index) => {
          const { points, x, y } = layout.edges[index]!;
          const path =
            from === to
              ? selfEdge(layout.nodes[from]!, sketch.nodes[from]!)
              : curve(back ? points.toReversed() : points);
          return (
            <g class={back ? "edge back" : "edge"}>
              <path d={path} marker-end={`url(#${arrow})`} />
              {from !== to && (
                <text x={x} y={y}>
                  {label}
                </text>
              )}
            </g>
          );
        })}
        {sketch.nodes.map(({ width, height, title, lines, depth, header, whole }, index) => {
          const { x, y } = layout.nodes[index]!;
          return (
            <g
              class={`block depth-${Math.min(depth, 2)}${header ? " header" : ""}`}
              transform={`translate(${x - width / 2},${y - height / 2})`}
            >
              <title>{whole}</title>
              <rect width={width} height={height} rx={5} />
              {[title, ...lines].map((line, row) => (
                <text x={PADDING} y={(row + 1) * LINE + 2}>
                  {line}
                </text>
              ))}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
