import { useMemo } from "preact/hooks";
import { REMARK_KINDS, type RemarkKind } from "../api/types";
import { hasRemarks } from "../state/catalog";
import { chosenName } from "../state/functions";
import { findingsFilter, repeating, useCurl } from "../state/curl";
import { allRemarks, offeredRemarks } from "../state/remarks";
import { compiled } from "../state/requests";
import { session, update } from "../state/session";
import { Picker } from "../widgets/controls";
import { Empty } from "../widgets/states";
import { AwaitCompile } from "./bisect/Bisect";
import { FunctionPicker } from "./FunctionPicker";
import { LibraryCheck, RemarkList } from "./RemarkList";
import { FormatSwitch } from "./switches";

export function Remarks() {
  useCurl(() => {
    const pass = session.peek().remarkPass;
    const chosen = pass ? `.pass == ${JSON.stringify(pass)}` : "(.statistic | not)";
    return repeating("v1/listing", compiled.peek(), findingsFilter("findings", chosen));
  });
  const { remarkKinds: kinds, remarkPass } = session.value;
  const [all, offered, name] = [allRemarks.value, offeredRemarks.value, chosenName.value];
  const ofFunction = useMemo(
    () => offered.filter((remark) => !name || remark.function === name),
    [offered, name],
  );
  const shown = ofFunction.filter(({ kind }) => kinds.includes(kind));
  const toggle = (kind: RemarkKind) =>
    update({ remarkKinds: REMARK_KINDS.filter((k) => kinds.includes(k) !== (k === kind)) });
  return (
    <>
      <div class="bar">
        <div class="switch" role="group" aria-label="Kinds">
          {REMARK_KINDS.map((kind) => (
            <button aria-pressed={kinds.includes(kind)} onClick={() => toggle(kind)}>
              {kind}
              <span class={`count ${kind}`}>
                {ofFunction.filter((remark) => remark.kind === kind).length}
              </span>
            </button>
          ))}
        </div>
        <span class="spacer" />
        <FormatSwitch />
      </div>
      <div class="bar">
        <FunctionPicker all value={name} />
        <Picker
          label="Pass"
          none="all"
          choices={all.map(({ pass }) => pass).sort()}
          value={remarkPass}
          onChange={(remarkPass) => update({ remarkPass })}
        />
        <LibraryCheck among={all} />
      </div>
      <AwaitCompile answer={compiled.value}>
        {() =>
          shown.length ? (
            <RemarkList label="Remarks" remarks={shown} />
          ) : (
            <Empty>{whyNone(all.length > 0)}</Empty>
          )
        }
      </AwaitCompile>
    </>
  );
}

function whyNone(filtered: boolean): string {
  const { setup, format } = session.value;
  if (hasRemarks(setup) === false) return "There are no remarks here: this toolchain makes none.";
  const reason = filtered ? "The filters hide every remark." : "No pass made a remark.";
  return format === "ir" ? `${reason} Choose Assembly for those of the back end.` : reason;
}
