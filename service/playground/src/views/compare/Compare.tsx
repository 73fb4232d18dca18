import { useRef, useState } from "preact/hooks";
import { retry } from "../../api/query";
import { bothAnswered, failedSides, pair, sides, type Pair } from "../../state/comparison";
import { session, update } from "../../state/session";
import { SetupBar } from "../../widgets/SetupBar";
import { Await, Failure } from "../../widgets/states";
import { BisectCrash } from "../bisect/Bisect";
import { Differences, type Aspect } from "./Differences";
import { BackEndCheck, FormatSwitch } from "../switches";
import "../../styles/compare.css";

export function Compare() {
  const { setup, rival } = session.value;
  const [aspect, setAspect] = useState<Aspect>("diff");
  const failures = failedSides.value;
  // While either side compiles, the last two that belong together stay in sight, as outdated.
  const last = useRef<Pair>(undefined);
  last.current = failures.length || !bothAnswered.value ? undefined : (pair.value ?? last.current);
  return (
    <>
      <div class="bar">
        <FormatSwitch />
        <BackEndCheck />
        <span class="spacer" />
        <span class="faint">
          <span class="if-tall">A is the settings at the top. </span>B is:
        </span>
        <button onClick={() => update({ rival: setup })}>Copy of A</button>
        <button onClick={() => update({ setup: rival, rival: setup })}>Swap</button>
      </div>
      <SetupBar which="rival" problem={sides.B.value.problem} />
      {failures.map(({ side, problem, answer }) => (
        <section key={side} aria-label={`${side} failed`}>
          <p class="failed-side">{side} failed, so there is nothing to compare.</p>
          <Failure problem={problem} onRetry={retry} />
          <BisectCrash answer={answer} />
        </section>
      ))}
      {!failures.length && (
        <Await answer={{ value: last.current, loading: !pair.value, outdated: !pair.value }}>
          {(both) => <Differences {...both} aspect={aspect} onAspect={setAspect} />}
        </Await>
      )}
    </>
  );
}
