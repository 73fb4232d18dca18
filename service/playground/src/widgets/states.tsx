import type { ComponentChildren } from "preact";
import { askingForKey, type Problem } from "../api/client";
import { retry, type Answer } from "../api/query";
import { focus } from "../state/focus";
import { readableMessage } from "../state/names";

export function Empty({ children }: { children: ComponentChildren }) {
  return <p class="empty">{children}</p>;
}

const PASSING = ["error", "unreachable", "no_worker", "unavailable", "rate_limited", "timeout"];

export function Failure({ problem, onRetry }: { problem: Problem; onRetry?: () => void }) {
  const { code, line, message } = problem;
  return (
    <div class="problem" role="alert">
      <div class="bar">
        <strong>{code.replaceAll("_", " ")}</strong>
        {line && (
          <button type="button" onClick={() => (focus.value = { line, reveal: "source" })}>
            Line {line}
          </button>
        )}
        {onRetry && PASSING.includes(code) && (
          <button type="button" onClick={onRetry}>
            Try again
          </button>
        )}
        {code === "unauthorized" && (
          <button type="button" onClick={() => (askingForKey.value = "offered")}>
            Enter a key
          </button>
        )}
      </div>
      <pre tabIndex={0}>{readableMessage(code, message)}</pre>
    </div>
  );
}

/** The class for what shows an answer. The style sheet lets a quick successor come first. */
export function staleness({ outdated }: Answer<unknown>): string {
  return outdated ? "outdated" : "";
}

interface Props<T> {
  answer: Answer<T>;
  pending?: string;
  /** Follows a problem. */
  remedy?: ComponentChildren;
  children: (value: T) => ComponentChildren;
}

/** An answer in each of its states. An outdated one stays in sight, greyed. */
export function Await<T>({ answer, pending = "Compiling…", remedy, children }: Props<T>) {
  const { value, problem, loading } = answer;
  return (
    <div class={`await stack ${staleness(answer)}`} aria-busy={loading}>
      {problem && <Failure problem={problem} onRetry={retry} />}
      {problem && remedy}
      {value !== undefined && (
        <div class={problem ? "answer stack stale" : "answer stack"}>{children(value)}</div>
      )}
      {value === undefined && !problem && <Empty>{pending}</Empty>}
    </div>
  );
}
