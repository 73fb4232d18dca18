import { curlCommand } from "../../api/curl";
import type { ShrinkResult } from "../../api/types";
import { useCurl } from "../../state/curl";
import { saveOutput } from "../../state/downloads";
import { session, update } from "../../state/session";
import { cancel, search, shrinkRequest, start, subjectOf, type Search } from "../../state/shrink";
import { counted } from "../../widgets/figures";
import { Empty, Failure } from "../../widgets/states";
import { Chart } from "./Chart";
import { Savings } from "./Savings";
import "../../styles/shrink.css";

const AS_TEXT = String.raw`.shrink | "\(.before) -> \(.after) bytes", (.functions[] | "\(.before - .after) \(.name)"), (.choices[] | "\(.saved) \(.name)")`;

export function Shrink() {
  const shown = search.value;
  const busy = shown?.state === "queued" || shown?.state === "running";
  const outdated = shown && shown.subject !== subjectOf(session.value);
  useCurl(() => curlCommand("v1/shrink", shrinkRequest(session.peek()), AS_TEXT));

  function onSubmit(event: Event) {
    event.preventDefault();
    if (!busy) void start();
  }

  return (
    <form class="stack" onSubmit={onSubmit}>
      <div class="bar">
        <label class="field" title="How many compiles to try. By default, fewer for long code.">
          <span>Trials</span>
          <input
            class="trials"
            inputMode="numeric"
            placeholder="default"
            value={session.value.trials}
            onInput={(event) => update({ trials: event.currentTarget.value })}
          />
        </label>
        <button
          type="button"
          class={busy ? "" : "primary"}
          onClick={busy ? cancel : () => void start()}
        >
          {busy ? "Cancel" : "Shrink"}
        </button>
        <span class="spacer" />
        {shown?.result && !outdated && <Downloads result={shown.result} />}
      </div>
      {outdated && (
        <p class="superseded missed">
          The code or its settings have changed since this search began.
        </p>
      )}
      {shown ? (
        <div
          class={outdated ? "shrink stale" : "shrink"}
          role="group"
          aria-label="Search"
          tabIndex={0}
        >
          <Outcome {...shown} />
        </div>
      ) : (
        <Empty>
          Shrink searches for an object that is smaller than the one from -Oz. It compiles the code
          many times, with other choices for each function. The pipeline above plays no part.
        </Empty>
      )}
    </form>
  );
}

function Outcome({ state, progress, result, problem }: Search) {
  if (problem) return <Failure problem={problem} onRetry={() => void start()} />;
  if (result) {
    const { before, after, trials, failed, history } = result.shrink;
    const percent = ((100 * (before - after)) / before).toFixed(1);
    return (
      <>
        <p class={`headline ${after < before ? "passed" : "analysis"}`} role="status">
          {counted(after, "byte")} of code and data,{" "}
          {after < before
            ? `${(before - after).toLocaleString("en")} fewer than -Oz (${percent}%)`
            : "the same as -Oz"}
          , after {counted(trials, "trial")}
          {failed > 0 && `, of which ${failed} failed`}.
        </p>
        <Chart history={history} budget={trials} plain={before} />
        <Savings {...result.shrink} />
      </>
    );
  }
  const last = progress?.history.at(-1);
  const stage = last
    ? `${last.trials} of ${counted(progress!.budget, "trial")}, about ${counted(last.bytes, "byte")}.`
    : "";
  const doing = { queued: "Waiting for a worker…", cancelled: "Cancelled." }[state as string];
  return (
    <>
      <p class={`headline ${state === "cancelled" ? "missed" : "analysis"}`} role="status">
        {doing ?? "Searching…"} {stage}
      </p>
      {last && <Chart history={progress!.history} budget={progress!.budget} />}
    </>
  );
}

function Downloads({ result }: { result: ShrinkResult }) {
  const { fileName } = session.value;
  const recipe = () => `${JSON.stringify(result.shrink.recipe, null, 2)}\n`;
  return (
    <>
      <button type="button" onClick={() => saveOutput("object", result.outputs.object!, fileName)}>
        Save the object
      </button>
      <button
        type="button"
        title="With it, irforge compile --recipe gives this object without a search."
        onClick={() => saveOutput("recipe", recipe(), fileName)}
      >
        Save the recipe
      </button>
    </>
  );
}
