import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Block } from "../../analysis/functions";
import type { Layout } from "../../analysis/layout.worker";
import type { Loop } from "../../analysis/loops";
import { Empty } from "../../widgets/states";
import { Camera } from "./camera";
import { Picture } from "./Picture";
import { columnsFor, sketchOf, type Sketch } from "./sketch";

/** Those of the drawings in sight, which the zoom buttons move together. */
export const cameras = new Set<Camera>();

/** The latest that is ready. It has no layout if that failed. */
function useLayout(sketch: Sketch | null) {
  const [laid, setLaid] = useState<{ sketch: Sketch; layout?: Layout } | null>(null);
  useEffect(() => {
    if (!sketch) return;
    const worker = new Worker(new URL("../../analysis/layout.worker", import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<Layout>) => setLaid({ sketch, layout: data });
    worker.onerror = () => setLaid({ sketch });
    const nodes = sketch.nodes.map(({ width, height }) => ({ width, height }));
    worker.postMessage({ nodes, edges: sketch.edges });
    return () => worker.terminate();
  }, [sketch]);
  return laid;
}

interface Props {
  blocks: Block[];
  loops: Loop[];
  /** The block that it scrolls to, whenever the object changes. */
  goal: { block: number };
  onGoal: (block: number) => void;
}

export function Drawing({ blocks, loops, goal, onGoal }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const camera = useRef<Camera>(null);
  const [columns, setColumns] = useState(0);
  useLayoutEffect(() => {
    const own = (camera.current = new Camera(frame.current!, svg.current!));
    const listening = new AbortController();
    const sizes = new ResizeObserver(() => setColumns(columnsFor(frame.current!.offsetWidth)));
    own.listen(listening.signal);
    sizes.observe(frame.current!, { box: "border-box" });
    cameras.add(own);
    return () => {
      listening.abort();
      sizes.disconnect();
      cameras.delete(own);
    };
  }, []);

  const wanted = useMemo(
    () => (columns ? sketchOf(blocks, loops, columns) : null),
    [blocks, loops, columns],
  );
  const { sketch, layout } = useLayout(wanted) ?? {};
  const picture = useMemo(
    () => sketch && layout && <Picture sketch={sketch} layout={layout} onFollow={onGoal} />,
    [sketch, layout],
  );
  useLayoutEffect(() => {
    camera.current!.hold(layout ?? { width: 0, height: 0 });
  }, [layout]);
  useLayoutEffect(() => {
    if (!sketch || !layout) return;
    const block = layout.nodes[goal.block] ? goal.block : 0;
    const { x, y } = layout.nodes[block]!;
    camera.current!.show({ x, y: y - sketch.nodes[block]!.height / 2 });
  }, [sketch?.shape, goal]);

  const outdated = sketch !== wanted;
  return (
    <div
      ref={frame}
      class={sketch && outdated ? "drawing await stale" : "drawing await"}
      role="group"
      aria-label="Drawing"
      aria-keyshortcuts="Plus - 0 F"
      tabIndex={0}
      aria-busy={outdated}
    >
      {!layout && <Empty>{sketch ? "This graph could not be laid out." : "Laying out…"}</Empty>}
      <svg ref={svg} viewBox={layout && `0 0 ${layout.width} ${layout.height}`}>
        {picture}
      </svg>
    </div>
  );
}
