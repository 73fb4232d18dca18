import type { Extension } from "@codemirror/state";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Bisection, BisectStep } from "../../api/types";
import { Code } from "../../editor/Code";
import { Diff } from "../../editor/Diff";
import { focus } from "../../state/focus";
import { briefly, readable, useReadableCode } from "../../state/names";
import { counted } from "../../widgets/figures";

const MOST_LINES = 8;
const PLAIN: Extension = [];

export function Finding({ found }: { found: Bisection }) {
  const { verdict, summary, advice, step, before, after, steps, runs } = found;
  const labels = verdict === "nondeterministic" ? ["Once", "Again"] : ["Before", "After"];
  const tone = verdict === "no_fault" || verdict === "nondeterministic" ? "missed" : "failure";
  // The button that had the focus has gone.
  const heading = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <>
      <p class={`summary ${tone}`} tabIndex={-1} ref={heading}>
        <Prose text={summary} />
      </p>
      {(before ?? after) && (
        <dl>
          {[before, after].map(
            (text, index) =>
              text && (
                <>
                  <dt>{labels[index]}</dt>
                  <dd>
                    <Prose text={text} />
                  </dd>
                </>
              ),
          )}
        </dl>
      )}
      {advice && <p>{advice}</p>}
      {step && step.changes.length > 0 && <Changes step={step} />}
      {step?.input && <Input text={step.input} />}
      <p class="faint">
        The search took {counted(runs, "run")}
        {steps ? ` over ${counted(steps, "step")}` : ""}.
      </p>
    </>
  );
}

/** The service puts names between backquotes. */
function Prose({ text }: { text: string }) {
  const pieces = readable(text).split(/`([^`\n]+)`/);
  return <>{pieces.map((piece, index) => (index % 2 ? <code>{piece}</code> : piece))}</>;
}

function Changes({ step: { pass, changes, lines } }: { step: BisectStep }) {
  const [shown, setShown] = useState(0);
  const change = changes[shown]!;
  const names = changes.map((each) => (each.function ? briefly(each.function) : "the module"));
  return (
    <Diff before={change.before} after={change.after} language="ir">
      <strong>{pass}</strong>
      {names.length > 1 ? (
        <select
          aria-label="Changed function"
          onChange={(event) => setShown(event.currentTarget.selectedIndex)}
        >
          {names.map((name) => (
            <option>{name}</option>
          ))}
        </select>
      ) : (
        <span class="faint">on {names[0]}</span>
      )}
      {lines.slice(0, MOST_LINES).map((line) => (
        <button type="button" onClick={() => (focus.value = { line, reveal: "source" })}>
          Line {line}
        </button>
      ))}
    </Diff>
  );
}

function Input({ text }: { text: string }) {
  return (
    <div class="stack input">
      <div class="bar">The IR at that point</div>
      <Code
        label="The IR at that point"
        language="ir"
        extensions={PLAIN}
        text={useReadableCode(text, "ir")}
      />
    </div>
  );
}
