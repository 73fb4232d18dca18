import { useEffect, useRef, useState } from "preact/hooks";
import { parseArgument } from "../../analysis/arguments";
import { ask, Problem } from "../../api/client";
import { retry } from "../../api/query";
import type { Prototype, RunArgument, RunResult } from "../../api/types";
import { irBefore, requestFor, words } from "../../state/requests";
import { argumentsOf, callable, callee, prototype } from "../../state/run";
import { session, typing } from "../../state/session";
import { Await, Empty, Failure } from "../../widgets/states";
import { FunctionPicker } from "../FunctionPicker";
import { boxOf, Inputs } from "./Inputs";
import { Verdict } from "./Verdict";
import "../../styles/run.css";

export function Run() {
  const name = callee.value;
  return (
    <Await answer={irBefore.value}>
      {() =>
        name === undefined ? <Empty>There is no function to call.</Empty> : <Call name={name} />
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
}

function Call({ name }: { name: string }) {
  const { value, loading, problem: refusal } = prototype.value;
  const called = !refusal && value?.function === name ? value : undefined;
  const behind = typing.value || loading || irBefore.value.loading || irBefore.value.problem;
  const ready = called && !behind;
  const texts = called && !called.program ? argumentsOf(called) : [];
  const request = {
    ...requestFor(session.value),
    function: name,
    argv: called?.program ? words(session.value.commandLine) : undefined,
    stdin: session.value.input || undefined,
  };

  // A verdict must not outlive the code or the inputs that it is about.
  const about = JSON.stringify([request, texts]);
  const [progress, setProgress] = useState<Progress>({});
  const { running, result, buffers = [], problem } = progress.about === about ? progress : {};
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
    try {
      const given = parseAll(texts, called);
      const body = JSON.stringify({ ...request, arguments: given });
      const result = await ask<RunResult>("v1/run", body, controller.signal);
      const buffers = [...given.keys()].filter(
        (index) => called.parameters[index]?.kind !== "number" && given[index] !== null,
      );
      setProgress({ about, result, buffers });
    } catch (error) {
      if (!controller.signal.aborted) setProgress({ about, problem: Problem.from(error) });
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
        {refusal && <Failure problem={refusal} onRetry={retry} />}
        {called && <Inputs {...{ called, texts, problem }} />}
        <div class="outcome" ref={outcome}>
          {running && <Empty>Running…</Empty>}
          {problem && !boxOf(problem) && <Failure problem={problem} />}
          {result && <Verdict result={result} buffers={buffers} />}
        </div>
      </div>
    </form>
  );
}

/** A text that cannot be read fails as the service would have it fail. */
function parseAll(texts: string[], { parameters }: Prototype): RunArgument[] {
  return texts.map((text, index) => {
    try {
      return parseArgument(text, parameters[index]!);
    } catch (error) {
      throw Object.assign(Problem.from(error), { field: `arguments.${index}` });
    }
  });
}
