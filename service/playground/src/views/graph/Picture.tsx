import { useId } from "preact/hooks";
import type { Layout, Point, Size } from "../../analysis/layout.worker";
import { INDENT_WIDTH, LINE, PADDING, type Sketch } from "./sketch";

/** Through the first and last points, and rounded at those between. */
function curve(points: Point[]): string {
  const segments = points.map(({ x, y }, index) => {
    const next = points[index + 1];
    if (!index || !next) return `${index ? "L" : "M"}${x},${y}`;
    return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
  });
  return segments.join("");
}

/** The layout aims at a block's centre, and so meets a tall block's side, far from its branch. */
function portOf({ x, y }: Point, { width, height }: Size, towards: Point): Point {
  const reach = width / 2 - PADDING;
  return {
    x: Math.max(x - reach, Math.min(towards.x, x + reach)),
    y: y + (Math.sign(towards.y - y) * height) / 2,
  };
}

/** For an edge from a block to itself, the layout only leaves room on the right. */
function selfEdge({ x, y }: Point, { width, height }: Size) {
  const [side, reach] = [x + width / 2, Math.min(height / 3, 24)];
  return `M${side},${y + reach}C${side + 30},${y + reach} ${side + 30},${y - reach} ${side},${y - reach}`;
}

interface Props {
  sketch: Sketch;
  layout: Layout;
  /** For a click on an edge that leads to this block, or a double click on the block. */
  onFollow: (block: number) => void;
}

export function Picture({ sketch, layout, onFollow }: Props) {
  const arrow = useId();
  return (
    <>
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
        const between = (back ? points.toReversed() : points).slice(1, -1);
        const port = (block: number, end: number) =>
          portOf(layout.nodes[block]!, sketch.nodes[block]!, between.at(end)!);
        const path =
          from === to
            ? selfEdge(layout.nodes[from]!, sketch.nodes[from]!)
            : curve([port(from, 0), ...between, port(to, -1)]);
        return (
          <g class={back ? "edge back" : "edge"} onClick={() => onFollow(to)}>
            <path class="reach" d={path} />
            <path d={path} marker-end={`url(#${arrow})`} />
            {from !== to && (
              <text x={x} y={y}>
                {label}
              </text>
            )}
          </g>
        );
      })}
      {sketch.nodes.map(({ width, height, lines, depth, header }, index) => {
        const { x, y } = layout.nodes[index]!;
        return (
          <g
            class={`block depth-${Math.min(depth, 2)}${header ? " header" : ""}`}
            transform={`translate(${x - width / 2},${y - height / 2})`}
            onDblClick={() => onFollow(index)}
          >
            <rect width={width} height={height} rx={5} />
            {lines.map(({ rows: [first, ...rest], firstRow }) => (
              <text x={PADDING} y={(firstRow + 1) * LINE + 2}>
                {first}
                {rest.map((row) => (
                  <tspan x={PADDING + INDENT_WIDTH} dy={LINE}>
                    {row}
                  </tspan>
                ))}
              </text>
            ))}
          </g>
        );
      })}
    </>
  );
}
