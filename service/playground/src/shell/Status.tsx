import { useEffect } from "preact/hooks";
import { message } from "../state/messages";
import { compiled } from "../state/requests";
import { counted } from "../widgets/figures";

export function Status() {
  const { value, problem, loading, ms = 0 } = compiled.value;
  const state = loading ? "Compiling…" : problem ? "Failed" : value ? "Compiled" : "Ready";
  return (
    <footer class="bar faint">
      <span class={loading ? "" : problem ? "failure" : "passed"}>● {state}</span>
      {value && !problem && (
        <>
          <span>
            {value.stats.before.instructions.toLocaleString("en")} →{" "}
            {counted(value.stats.after.instructions, "instruction")}
          </span>
          <span class="spacer" />
          <span>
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
    if (!shown || shown.failed || shown.toCopy) return;
    const timer = setTimeout(dismiss, 3000);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <aside aria-live="polite" aria-label="Messages">
      {shown && (
        <div class="toast bar">
          <span class={shown.failed ? "failure" : ""}>{shown.text}</span>
          <button onClick={dismiss}>Dismiss</button>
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
