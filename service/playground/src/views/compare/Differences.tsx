import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { withDefinitions } from "../../analysis/definitions";
import { diffCommand } from "../../api/curl";
import type { Finding, Listings } from "../../api/types";
import { Diff } from "../../editor/Diff";
import { changes, currentChanges, sides, silentSides, type Pair } from "../../state/comparison";
import { findingsFilter, listingCommand, repeating, useCurl } from "../../state/curl";
import { choose, chosenName, listingOf } from "../../state/functions";
import { placed, withLibrary } from "../../state/remarks";
import { settled } from "../../state/session";
import { Switch } from "../../widgets/controls";
import { Await, Empty } from "../../widgets/states";
import { FunctionPicker } from "../FunctionPicker";
import { LibraryCheck, RemarkList } from "../RemarkList";
import { Sizes, Totals } from "./Sizes";

export type Aspect = "diff" | "sizes" | "gained" | "lost";

interface Props extends Pair {
  aspect: Aspect;
  onAspect: (aspect: Aspect) => void;
}

export function Differences({ a, b, aspect, onAspect }: Props) {
  const name = chosenName.value;
  const known = silentSides.value.length ? undefined : currentChanges.value;
  const remarks = { gained: useRemarks(known?.gained), lost: useRemarks(known?.lost) };
  const counted = (which: "gained" | "lost") =>
    `Remarks ${which}${known ? `: ${remarks[which].shown.length}` : ""}`;
  useCurl(() => commandFor(aspect, name));
  function showDiffOf(name: string) {
    choose(name);
    onAspect("diff");
  }
  return (
    <>
      <Totals a={a} b={b} />
      <div class="bar">
        <Switch
          label="Comparison"
          names={{ diff: "Diff", sizes: "Sizes", gained: counted("gained"), lost: counted("lost") }}
          value={aspect}
          onChange={onAspect}
        />
        {aspect !== "sizes" && <FunctionPicker all value={name} />}
        {(aspect === "gained" || aspect === "lost") && <LibraryCheck among={remarks[aspect].all} />}
      </div>
      {aspect === "diff" ? (
        <CodeDiff a={a} b={b} name={name} />
      ) : aspect === "sizes" ? (
        <Sizes a={a} b={b} onChoose={showDiffOf} />
      ) : silentSides.value.length ? (
        <Empty>There are no remarks in {silentSides.value.join(" or ")} to compare.</Empty>
      ) : (
        <Await answer={changes.value} pending="Comparing…">
          {() =>
            remarks[aspect].shown.length ? (
              <RemarkList label={`Remarks ${aspect}`} remarks={remarks[aspect].shown} />
            ) : (
              <Empty>B has {aspect} no remark.</Empty>
            )
          }
        </Await>
      )}
    </>
  );
}

function commandFor(aspect: Aspect, name: string): string {
  if (aspect === "diff")
    return diffCommand(listingCommand(sides.A.peek(), name), listingCommand(sides.B.peek(), name));
  const filter = aspect === "sizes" ? ".function_bytes" : findingsFilter(aspect);
  return repeating("v1/compare", changes.peek(), filter);
}

function useRemarks(findings: Finding[] | undefined) {
  const all = useMemo(() => computed(() => placed(findings ?? [])), [findings]).value;
  const [kinds, name] = [settled.value.remarkKinds, chosenName.value];
  const shown = all.filter(
    (remark) =>
      kinds.includes(remark.kind) &&
      (withLibrary.value || !remark.library) &&
      (!name || remark.function === name),
  );
  return { all, shown };
}

function CodeDiff({ a, b, name }: Pair & { name: string }) {
  const [before, after] = useMemo(() => {
    const textOf = (side: Listings) =>
      name ? withDefinitions(listingOf(side), name) : listingOf(side).text;
    return [textOf(a), textOf(b)];
  }, [a, b, name]);
  if (name && !before && !after)
    return <Empty>Neither side has this function any more. Choose another, or all.</Empty>;
  const absent = name && ((!before && "A") || (!after && "B"));
  const heading = before === after ? "A and B are the same" : "From A to B";
  return (
    <Diff before={before} after={after} language={a.listings.asm ? "asm" : "ir"} renumbers>
      <strong>{absent ? `${absent} does not have this function` : heading}</strong>
    </Diff>
  );
}
