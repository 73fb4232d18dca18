import { readable } from "../../state/functions";
import { update } from "../../state/session";
import { counted } from "../../widgets/figures";
import { removes, soughtIn } from "./search";
import { found, search, selected, steps, type Step } from "./timeline";

/** Says which pass added the sought code to the chosen step's function, and which removed it. */
export function Fate() {
  const chosen = steps.value[selected.value];
  const matches = steps.value.filter((step) => step.match);
  const { function: name } = chosen?.match ? chosen : (matches[0] ?? {});
  const own = matches.filter((step) => step.function === name);
  const [first, last] = [own[0], own.at(-1)];
  const stoppedAt = found.value?.stopped_at ?? null;
  const others = new Set(matches.map((step) => step.function)).size - 1;
  if (!first && stoppedAt === null)
    return <p class="fate faint">Click a line of the source or a diff to see what became of it.</p>;
  return (
    <p class="fate" role="status">
      {first && last && (
        <>
          <Subject /> in <b>{name ? readable(name) : "the module"}</b>{" "}
          {first.match!.before ? "is in the input" : <>is added by {link(first)}</>}
          {stoppedAt === null && <>, and {ending(last)}</>}.
          {others > 0 && ` Steps of ${counted(others, "other function")} match too.`}
        </>
      )}
      {stoppedAt !== null && (
        <span class="missed">
          {" "}
          The search reached its limit at step {stoppedAt}. Choose a function to get further.
        </span>
      )}
    </p>
  );
}

export function Subject() {
  const sought = soughtIn(search.value);
  return "line" in sought ? <>Code of line {sought.line}</> : <code>{sought.text}</code>;
}

function ending(last: Step) {
  const { after } = last.match!;
  if (after) return <>stays; {link(last)} changes it last</>;
  if (!removes(last.match!)) return <>stays until {link(last)} makes machine code</>;
  if (last.drops) return <>goes with the function, in {link(last)}</>;
  return <>is removed by {link(last)}</>;
}

function link({ pass, long_name, index }: Step) {
  return (
    <button title={long_name ?? undefined} onClick={() => update({ step: index })}>
      {pass}
    </button>
  );
}
