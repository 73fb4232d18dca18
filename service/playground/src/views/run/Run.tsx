import { useEffect, useRef, useState } from "preact/hooks";
import { ask, Problem } from "../../api/client";
import { curlCommand } from "../../api/curl";
import { retry } from "../../api/query";
import type { Prototype, RunResult } from "../../api/types";
import { useCurl } from "../../state/curl";
import { irBefore, requestFor } from "../../state/requests";
import { argumentsOf, callable, callee, prototype, runRequest } from "../../state/run";
import { session, typing } from "../../state/session";
import { Await, Empty, Failure } from "../../widgets/states";
import { Bisect, isCrash } from "../bisect/Bisect";
import { FunctionPicker } from "../FunctionPicker";
import { NoFunctions } from "../Whereabouts";
import { boxOf, complaintOf, Inputs } from "./Inputs";
import { Verdict } from "./Verdict";
import "../../styles/run.css";

const AS_TEXT = String.raw`"agree: \(.agree)", (("before", "after") as $side | .[$side] | "\($side): \(.text // .value // .exit_status // "done") in \(.nanoseconds) ns", (.buffers[] | join(" ")), .printed)`;

export function Run() {
  const name = callee.value;
  return (
    <Await answer={irBefore.value}>
      {() =>
        name === undefined ? (
          <Empty>
            <NoFunctions />
          </Empty>
        ) : (
          <Call name={name} />
        )
      }
    </Await>
  );
}

interface Progress {
  /** The code and the inputs that the rest is about. */
  about?: string;
  running?: AbortController;
  result?: RunResult;
  /** Those of `arguments` that are buffers, by index. */
  buffers?: number[];
  problem?: Problem;
  /** Of the request, if a pass may be to blame for its outcome. */
  suspect?: string;
}

function Call({ name }: { name: string }) {
  const { value, loading, problem: refusal } = prototype.value;
  const called = !refusal && value?.function === name ? value : undefined;
  const behind = typing.value || loading || irBefore.value.loading || irBefore.value.problem;
  const ready = called && !behind;
  const texts = called && !called.program ? argumentsOf(called) : [];
  const { commandLine, input } = session.value;

  useCurl(called && (() => curlCommand("v1/run", runRequest(called), AS_TEXT)));

  // A verdict must not outlive the code or the inputs that it is about.
  const about = JSON.stringify([requestFor(session.value), name, texts, commandLine, input]);
  const [progress, setProgress] = useState<Progress>({});
  const {
    running,
    result,
    buffers = [],
    problem,
    suspect,
  } = progress.about === about ? progress : {};
  useEffect(() => {
    if (!running) return;
    return () => {
      running.abort();
      setProgress((now) => (now.running === running ? {} : now));
    };
  }, [running]);

  // On a low screen the inputs fill the view.
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (result ?? (problem && !boxOf(problem)))
      outcome.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [result, problem]);

  async function run(called: Prototype) {
    const controller = new AbortController();
    setProgress({ about, running: controller });
    let body: string | undefined;
    try {
      const request = runRequest(called);
      body = JSON.stringify(request);
      const result = await ask<RunResult>("v1/run", body, controller.signal);
      const given = request.arguments;
      const buffers = [...given.keys()].filter(
        (index) => called.parameters[index]?.kind !== "number" && given[index] !== null,
      );
      setProgress({ about, result, buffers, suspect: result.agree ? undefined : body });
    } catch (error) {
      const problem = Problem.from(error);
      const optimized = problem.side ? problem.side === "after" : isCrash(problem);
      if (!controller.signal.aborted)
        setProgress({ about, problem, suspect: optimized ? body : undefined });
    }
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    if (ready) void run(called);
  }

  return (
    <form class="stack" onSubmit={onSubmit}>
      <div class="bar">
        <FunctionPicker value={name} among={callable.value} />
        <button class="primary" disabled={!ready}>
          Run
        </button>
      </div>
      <div class="run await" aria-busy={loading || Boolean(running)}>
        {refusal && <Failure problem={plain(refusal)} onRetry={retry} />}
        {called && <Inputs {...{ called, texts, problem }} />}
        <div class="outcome" ref={outcome}>
          {running && <Empty>Running…</Empty>}
          {problem && !boxOf(problem) && <Failure problem={plain(problem)} />}
          {result && <Verdict result={result} buffers={buffers} />}
          {suspect && <Bisect key={suspect} body={suspect} />}
        </div>
      </div>
    </form>
  );
}

function plain(problem: Problem): Problem {
  return Object.assign(new Problem(), problem, { message: complaintOf(problem) });
}
