import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, Problem } from "../../api/client";
import type { Answer } from "../../api/query";
import type { Bisection } from "../../api/types";
import { readableMessage } from "../../state/names";
import { Await } from "../../widgets/states";
import { Finding } from "./Finding";
import "../../styles/bisect.css";

interface Progress {
  running?: AbortController;
  found?: Bisection;
  problem?: Problem;
}

/** Whether LLVM or a pass gave way, as opposed to refusing the input. */
export function isCrash({ code, fatal }: Problem): boolean {
  return code === "llvm_crash" || code === "pass_failed" || fatal === true;
}

/** An answer of a compile. If that crashed, it offers to find out where. */
export function AwaitCompile<T>(props: ComponentProps<typeof Await<T>>) {
  return <Await {...props} remedy={<BisectCrash answer={props.answer} />} />;
}

export function BisectCrash({ answer: { problem, asked, loading } }: { answer: Answer<unknown> }) {
  if (!problem || !isCrash(problem) || !asked || loading) return null;
  return <Bisect key={asked} body={JSON.stringify({ ...JSON.parse(asked), run: false })} />;
}

/** Give it a new `key` for a new body. Leaving the page cancels the search. */
export function Bisect({ body }: { body: string }) {
  const [{ running, found, problem }, setProgress] = useState<Progress>({});
  useEffect(() => () => running?.abort(), [running]);

  async function search() {
    const controller = new AbortController();
    setProgress({ running: controller });
    const outcome = await ask<Bisection>("v1/bisect", body, controller.signal).then(
      (found) => ({ found }),
      (error) => ({ problem: Problem.from(error) }),
    );
    if (!controller.signal.aborted) setProgress(outcome);
  }

  return (
    <section class="bisect" aria-label="The pass at fault" aria-busy={Boolean(running)}>
      {found ? (
        <Finding found={found} />
      ) : (
        <div class="bar">
          <button type="button" onClick={running ? () => setProgress({}) : () => void search()}>
            {running ? "Cancel" : "Find the pass"}
          </button>
          {running && <progress aria-label="Searching" />}
          {problem ? (
            <span class="failure" role="alert">
              {readableMessage(problem.code, problem.message)}
            </span>
          ) : (
            <span class="faint">
              {running ? "Searching…" : "Bisects the pipeline for the step that causes this."}
            </span>
          )}
        </div>
      )}
    </section>
  );
}
