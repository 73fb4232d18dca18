import { useEffect, useState } from "preact/hooks";
import { parseArgument, suggestArguments } from "../analysis/arguments";
import type { IrFunction } from "../analysis/functions";
import { ask, Problem } from "../api/client";
import type { RunResult } from "../api/types";
import { chosenFunction } from "../state/functions";
import { irBefore, requestFor } from "../state/requests";
import { session, update } from "../state/session";
import { TextField } from "../widgets/controls";
import { duration } from "../widgets/figures";
import { Await, Empty, Failure } from "../widgets/states";
import { FunctionPicker, useFunctions } from "./FunctionPicker";
import "../styles/run.css";

const MOST_ELEMENTS = 256;

export function Run() {
  const functions = useFunctions(irBefore.value);
  const callee = chosenFunction(functions);
  return (
    <Await answer={irBefore.value}>
      {() =>
        callee ? <Call {...{ callee, functions }} /> : <Empty>There is no function to call.</Empty>
      }
    </Await>
  );
}

interface Progress {
  running?: AbortController;
  result?: RunResult;
  problem?: Problem;
}

function Call({ callee, functions }: { callee: IrFunction; functions: IrFunction[] }) {
  const [{ running, result, problem }, setProgress] = useState<Progress>({});
  const saved = session.value.function === callee.name ? session.value.arguments : [];
  const texts = suggestArguments(callee).map((suggestion, index) => saved[index] ?? suggestion);
  const request = { ...requestFor(session.value), function: callee.name };

  // A verdict must not outlive the code or the arguments that it is about.
  useEffect(() => setProgress({}), [JSON.stringify([request, texts])]);
  useEffect(() => () => running?.abort(), [running]);

  async function run() {
    const controller = new AbortController();
    setProgress({ running: controller });
    try {
      const body = JSON.stringify({ ...request, arguments: texts.map(parseArgument) });
      setProgress({ result: await ask<RunResult>("v1/run", body, controller.signal) });
    } catch (error) {
      if (!controller.signal.aborted) setProgress({ problem: Problem.from(error) });
    }
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    void run();
  }

  const buffers = callee.parameters.filter((_, index) => /[[*]/.test(texts[index] ?? ""));
  return (
    <form class="stack" onSubmit={onSubmit}>
      <div class="bar">
        <FunctionPicker value={callee.name} among={functions} />
        <button class="primary">Run</button>
      </div>
      <div class="run await" aria-busy={Boolean(running)}>
        {callee.parameters.map(({ type, name }, index) => (
          <TextField
            label={`${type} ${name}`}
            value={texts[index] ?? ""}
            onChange={(text) =>
              update({ function: callee.name, arguments: texts.with(index, text) })
            }
          />
        ))}
        <p class="faint">
          Give a number, <code>null</code>, a buffer such as <code>f32[1, 2.5]</code>, or{" "}
          <code>i64*100</code> for zeros.
        </p>
        {running && <Empty>Running…</Empty>}
        {problem && <Failure problem={problem} />}
        {result && <Verdict result={result} buffers={buffers.map(({ name }) => name)} />}
      </div>
    </form>
  );
}

function Verdict({
  result: { agree, before, after },
  buffers,
}: {
  result: RunResult;
  buffers: string[];
}) {
  const row = (name: string, old: string[], now: string[]) => (
    <tr>
      <th scope="row">{name}</th>
      <Values values={old} others={now} />
      <Values values={now} others={old} />
    </tr>
  );
  return (
    <>
      <p role="status" class={`verdict ${agree ? "passed" : "failure"}`}>
        {agree ? "The results agree." : "The results differ."}
      </p>
      <table>
        <thead>
          <tr>
            <td />
            <th>Before</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {row("Returns", [before.value ?? "void"], [after.value ?? "void"])}
          {buffers.map((name, i) => row(name, before.buffers[i] ?? [], after.buffers[i] ?? []))}
          {(before.printed || after.printed) && (
            <tr>
              <th scope="row">Prints</th>
              {[before, after].map(({ printed }) => (
                <td>
                  <pre>{printed}</pre>
                </td>
              ))}
            </tr>
          )}
          <tr>
            <th scope="row">Time</th>
            <td>{duration(before.nanoseconds)}</td>
            <td>{duration(after.nanoseconds)}</td>
          </tr>
        </tbody>
      </table>
    </>
  );
}

/** Of a long buffer, the stretch where the two first differ. */
function Values({ values, others }: { values: string[]; others: string[] }) {
  const differs = values.findIndex((value, index) => value !== others[index]);
  const start = differs < MOST_ELEMENTS ? 0 : differs;
  const rest = values.length - start - MOST_ELEMENTS;
  return (
    <td>
      {start > 0 && <span class="faint">from element {start}: </span>}
      {values.slice(start, start + MOST_ELEMENTS).map((value, offset) => (
        <>{value === others[start + offset] ? value : <mark>{value}</mark>} </>
      ))}
      {rest > 0 && <span class="faint">and {rest} more</span>}
    </td>
  );
}
