import { useEffect } from "preact/hooks";
import { heardFrom } from "../state/catalog";
import { savingFailed } from "../state/drafts";
import { message } from "../state/messages";
import { compiled } from "../state/requests";
import { typing } from "../state/session";
import { counted } from "../widgets/figures";
import { staleness } from "../widgets/states";

export function Status() {
  const { value, problem, loading, ms = 0 } = compiled.value;
  const busy = loading || typing.value;
  const failed = problem?.away ? "Waiting for the service…" : "Failed";
  const state = busy ? "Compiling…" : problem ? failed : value ? "Compiled" : "Ready";
  useEffect(() => value && heardFrom(value.toolchain), [value]);
  return (
    <footer class={`bar faint ${staleness(compiled.value)}`}>
      <span class={busy ? "" : problem ? "failure" : "passed"}>● {state}</span>
      {savingFailed.value && (
        <strong class="failure">
          Your work is not being saved: the browser's storage is full or turned off.
        </strong>
      )}
      {value && !problem && (
        <>
          <span class="figure">
            {value.stats.before.instructions.toLocaleString("en")} →{" "}
            {counted(value.stats.after.instructions, "instruction")}
          </span>
          <span class="spacer" />
          <span class="figure">
            {value.toolchain} · {Math.round(ms)} ms{value.cached && " · cached"}
          </span>
        </>
      )}
    </footer>
  );
}

/** The outcome of the last action. Good news goes away by itself. */
export function Toast() {
  const shown = message.value;
  const dismiss = () => (message.value = null);
  useEffect(() => {
    if (!shown || shown.problem || shown.toCopy || shown.cancel) return;
    const timer = setTimeout(dismiss, 3000);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <aside aria-live="polite" aria-label="Messages">
      {shown && (
        <div class="toast bar">
          <span class={shown.problem ? "failure" : ""}>{shown.text}</span>
          {shown.cancel && <progress aria-label="Progress" />}
          <button onClick={shown.cancel ?? dismiss}>{shown.cancel ? "Cancel" : "Dismiss"}</button>
          {shown.toCopy && (
            <textarea
              readOnly
              aria-label="Text to copy"
              value={shown.toCopy}
              ref={(box) => box?.select()}
            />
          )}
        </div>
      )}
    </aside>
  );
}
