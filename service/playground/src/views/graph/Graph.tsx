import { useMemo, useState } from "preact/hooks";
import { blocksOf, type IrFunction } from "../../analysis/functions";
import { findLoops } from "../../analysis/loops";
import type { Answer } from "../../api/query";
import type { Listings } from "../../api/types";
import { listingCommand, useCurl } from "../../state/curl";
import { chosenFunction, readable, useReadableCode } from "../../state/functions";
import { irAfter, irBefore } from "../../state/requests";
import { Check, Switch } from "../../widgets/controls";
import { counted } from "../../widgets/figures";
import { Empty } from "../../widgets/states";
import { AwaitCompile } from "../bisect/Bisect";
import { FunctionPicker, useFunctions } from "../FunctionPicker";
import { ZOOM_STEP, type Camera } from "./camera";
import { cameras, Drawing } from "./Drawing";
import { NoFunctions, Whereabouts } from "../Whereabouts";
import "../../styles/graph.css";

const MOST_EDGES = 2500; // A few seconds of layout.

export function Graph() {
  const [sides, setSides] = useState<"before" | "both" | "after">("both");
  const [detailed, setDetailed] = useState(true);
  const [before, after] = [useFunctions(irBefore.value), useFunctions(irAfter.value)];
  const name = chosenFunction([...before, ...after], after)?.name;
  useCurl(() =>
    [sides !== "after" && irBefore, sides !== "before" && irAfter]
      .map((asked) => (asked ? listingCommand(asked.peek(), name) : ""))
      .join(""),
  );
  const side = (title: string, answer: Answer<Listings>, among: IrFunction[]) => {
    const shown = among.find((candidate) => candidate.name === name);
    return (
      <section class="stack" aria-label={title} key={title}>
        <AwaitCompile answer={answer}>
          {() =>
            shown ? (
              <Side key={name} title={title} shown={shown} detailed={detailed} />
            ) : (
              <Empty>
                <Absence name={name} made={answer === irBefore.value} />
              </Empty>
            )
          }
        </AwaitCompile>
      </section>
    );
  };
  return (
    <>
      <div class="bar graph">
        <FunctionPicker value={name ?? ""} />
        <Switch
          label="Sides"
          names={{ before: "Before", both: "Both", after: "After" }}
          value={sides}
          onChange={setSides}
        />
        <Check label="Instructions" value={detailed} onChange={setDetailed} />
        <Zoom />
      </div>
      <div class="columns">
        {sides !== "after" && side("Before", irBefore.value, before)}
        {sides !== "before" && side("After", irAfter.value, after)}
      </div>
    </>
  );
}

/** Why a side lacks the function, which the pipeline either `made` or dropped. */
function Absence({ name, made }: { name?: string; made: boolean }) {
  if (name === undefined) return <NoFunctions />;
  return made ? <>The pipeline made {readable(name)}.</> : <Whereabouts name={name} />;
}

function Zoom() {
  const all = (move: (camera: Camera) => void) => () => cameras.forEach(move);
  return (
    <div class="switch" role="group" aria-label="Zoom">
      <button aria-label="Zoom out" title="−" onClick={all((each) => each.zoom(1 / ZOOM_STEP))}>
        −
      </button>
      <button aria-label="Zoom in" title="+" onClick={all((each) => each.zoom(ZOOM_STEP))}>
        +
      </button>
      <button title="0" onClick={all((each) => each.actualSize())}>
        100%
      </button>
      <button title="F" onClick={all((each) => each.fit())}>
        Fit
      </button>
    </div>
  );
}

function Side({ title, shown, detailed }: { title: string; shown: IrFunction; detailed: boolean }) {
  const [goal, setGoal] = useState({ block: 0 });
  const body = useReadableCode(shown.body, "ir");
  const whole = useMemo(() => blocksOf(body), [body]);
  const loops = useMemo(() => findLoops(whole), [whole]);
  const blocks = useMemo(
    () => (detailed ? whole : whole.map((block) => ({ ...block, instructions: [] }))),
    [whole, detailed],
  );
  const edges = blocks.reduce((sum, { successors }) => sum + successors.length, 0);
  return (
    <>
      <div class="bar side">
        <strong>{title}</strong>
        <span class="clip faint">
          {counted(blocks.length, "block")}, {counted(loops.length, "loop")}
        </span>
        {edges <= MOST_EDGES && (
          <select
            aria-label="Go to block"
            value={blocks[goal.block] ? goal.block : 0}
            onChange={({ currentTarget }) => setGoal({ block: currentTarget.selectedIndex })}
          >
            {blocks.map(({ name }, index) => (
              <option value={index}>{name}</option>
            ))}
          </select>
        )}
      </div>
      {edges > MOST_EDGES ? (
        <Empty>
          This function has {counted(edges, "edge")}. Graphs of up to {counted(MOST_EDGES, "edge")}{" "}
          are drawn.
        </Empty>
      ) : (
        <Drawing blocks={blocks} loops={loops} goal={goal} onGoal={(block) => setGoal({ block })} />
      )}
    </>
  );
}
