import { useMemo, useState } from "preact/hooks";
import { placeRemarks, remarksOnlyIn } from "../analysis/remarks";
import { tripleIn } from "../analysis/triples";
import type { Emit, Listings } from "../api/types";
import { Diff } from "../editor/Diff";
import { linkedListing } from "../state/requests";
import { session, settled, update } from "../state/session";
import { Switch } from "../widgets/controls";
import { Delta } from "../widgets/figures";
import { SetupBar } from "../widgets/SetupBar";
import { Await, Empty } from "../widgets/states";
import { RemarkList } from "./RemarkList";
import { BackEndCheck, FormatSwitch } from "./switches";
import "../styles/compare.css";

function side(which: "setup" | "rival") {
  return linkedListing(({ [which]: setup, format, backEnd, source }) => {
    // PTX is text, and has no object to measure.
    const ptx = (setup.triple || tripleIn(source))?.startsWith("nvptx");
    const emit: Emit[] = backEnd && !ptx ? [format, "object"] : [format];
    return [setup, emit];
  });
}

const [sideA, sideB] = [side("setup"), side("rival")];

export function Compare() {
  const { setup, rival } = session.value;
  const [answerA, answerB] = [sideA.value, sideB.value];
  return (
    <>
      <div class="bar">
        <FormatSwitch />
        <BackEndCheck />
        <span class="spacer" />
        <span class="faint">A is the settings at the top. B is:</span>
        <button onClick={() => update({ rival: setup })}>Copy of A</button>
        <button onClick={() => update({ setup: rival, rival: setup })}>Swap</button>
      </div>
      <SetupBar which="rival" />
      <Await answer={answerA}>
        {(a) => <Await answer={answerB}>{(b) => <Comparison a={a} b={b} />}</Await>}
      </Await>
    </>
  );
}

function Comparison({ a, b }: { a: Listings; b: Listings }) {
  const [shown, setShown] = useState<"diff" | "gained" | "lost">("diff");
  const kinds = settled.value.remarkKinds;
  const remarks = useMemo(() => {
    const placed = ({ remarks }: Listings) =>
      placeRemarks(remarks, settled.peek().source).filter(({ kind }) => kinds.includes(kind));
    const [inA, inB] = [placed(a), placed(b)];
    return { gained: remarksOnlyIn(inB, inA), lost: remarksOnlyIn(inA, inB) };
  }, [a, b, kinds]);
  const textOf = ({ listings }: Listings) => (listings.asm ?? listings.ir)?.text ?? "";
  return (
    <>
      <dl class="figures">
        <Figure name="Code bytes" a={a.code_bytes} b={b.code_bytes} />
        <Figure
          name="IR instructions"
          a={a.stats.after.instructions}
          b={b.stats.after.instructions}
        />
        <Figure name="Blocks" a={a.stats.after.blocks} b={b.stats.after.blocks} />
      </dl>
      <div class="bar">
        <Switch
          label="Comparison"
          names={{
            diff: "Diff",
            gained: `Remarks gained: ${remarks.gained.length}`,
            lost: `Remarks lost: ${remarks.lost.length}`,
          }}
          value={shown}
          onChange={setShown}
        />
      </div>
      {shown === "diff" ? (
        <Diff before={textOf(a)} after={textOf(b)} language={a.listings.asm ? "asm" : "ir"}>
          <strong>{textOf(a) === textOf(b) ? "A and B are the same" : "From A to B"}</strong>
        </Diff>
      ) : remarks[shown].length ? (
        <RemarkList label={`Remarks ${shown}`} remarks={remarks[shown]} />
      ) : (
        <Empty>B has {shown} no remark.</Empty>
      )}
    </>
  );
}

function Figure({ name, a, b }: { name: string; a?: number | null; b?: number | null }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {a ?? "–"} → {b ?? "–"} {a != null && b != null && <Delta of={b - a} />}
      </dd>
    </div>
  );
}
