import { useMemo, useState } from "preact/hooks";
import { blocksOf, type IrFunction } from "../analysis/functions";
import { findLoops } from "../analysis/loops";
import type { Answer } from "../api/query";
import type { Listings } from "../api/types";
import { chosenFunction } from "../state/functions";
import { irAfter, irBefore } from "../state/requests";
import { Check, Switch } from "../widgets/controls";
import { counted } from "../widgets/figures";
import { Await, Empty } from "../widgets/states";
import { Drawing, type Look } from "./Drawing";
import { FunctionPicker, useFunctions } from "./FunctionPicker";
import "../styles/graph.css";

const MOST_EDGES = 2500; // A few seconds of layout.

export function Graph() {
  const [sides, setSides] = useState<"before" | "both" | "after">("both");
  const [detailed, setDetailed] = useState(true);
  const [zoom, setZoom] = useState(1);
  const [before, after] = [useFunctions(irBefore.value), useFunctions(irAfter.value)];
  const functions = [...before, ...after];
  const name = chosenFunction(functions)?.name;
  const side = (title: string, answer: Answer<Listings>, among: IrFunction[]) => {
    const shown = among.find((candidate) => candidate.name === name);
    return (
      <section class="stack" aria-label={title} key={title}>
        <Await answer={answer}>
          {() =>
            shown ? (
              <Side title={title} shown={shown} look={{ detailed, zoom }} />
            ) : (
              <Empty>
                {title} the pipeline, {name ?? "a function"} is not defined.
              </Empty>
            )
          }
        </Await>
      </section>
    );
  };
  return (
    <>
      <div class="bar">
        <FunctionPicker value={name ?? ""} />
        <Switch
          label="Sides"
          names={{ before: "Before", both: "Both", after: "After" }}
          value={sides}
          onChange={setSides}
        />
        <Check label="Instructions" value={detailed} onChange={setDetailed} />
        <span class="spacer" />
        <div class="switch">
          <button aria-label="Zoom out" onClick={() => setZoom(Math.max(zoom / 1.3, 0.02))}>
            −
          </button>
          <button onClick={() => setZoom(1)}>Reset</button>
          <button aria-label="Zoom in" onClick={() => setZoom(Math.min(zoom * 1.3, 5))}>
            +
          </button>
        </div>
      </div>
      <div class="columns">
        {sides !== "after" && side("Before", irBefore.value, before)}
        {sides !== "before" && side("After", irAfter.value, after)}
      </div>
    </>
  );
}

function Side({ title, shown, look }: { title: string; shown: IrFunction; look: Look }) {
  const blocks = useMemo(() => blocksOf(shown), [shown.body]);
  const loops = useMemo(() => findLoops(blocks), [blocks]);
  const edges = blocks.reduce((sum, { successors }) => sum + successors.length, 0);
  return (
    <>
      <div class="bar">
        <strong>{title}</strong>
        <span class="faint">
          {counted(blocks.length, "block")}, {counted(loops.length, "loop")}
        </span>
      </div>
      {edges > MOST_EDGES ? (
        <Empty>
          This function has {counted(edges, "edge")}. Graphs of up to {counted(MOST_EDGES, "edge")}{" "}
          are drawn.
        </Empty>
      ) : (
        <Drawing blocks={blocks} loops={loops} {...look} />
      )}
    </>
  );
}
