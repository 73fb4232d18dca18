import { REMARK_KINDS, type RemarkKind } from "../api/types";
import { allRemarks, shownRemarks } from "../state/remarks";
import { compiled } from "../state/requests";
import { session, update } from "../state/session";
import { Picker } from "../widgets/controls";
import { Await, Empty } from "../widgets/states";
import { RemarkList } from "./RemarkList";
import { FormatSwitch } from "./switches";

export function Remarks() {
  const { remarkKinds: kinds, remarkPass, format } = session.value;
  const all = allRemarks.value;
  const toggle = (kind: RemarkKind) =>
    update({ remarkKinds: REMARK_KINDS.filter((k) => kinds.includes(k) !== (k === kind)) });
  return (
    <>
      <div class="bar">
        <div class="switch" role="group" aria-label="Kinds">
          {REMARK_KINDS.map((kind) => (
            <button aria-pressed={kinds.includes(kind)} onClick={() => toggle(kind)}>
              {kind}
              <span class={`count ${kind}`}>{all.filter((r) => r.kind === kind).length}</span>
            </button>
          ))}
        </div>
        <Picker
          label="Pass"
          none="all"
          choices={all.map(({ pass }) => pass).sort()}
          value={remarkPass}
          onChange={(remarkPass) => update({ remarkPass })}
        />
        <span class="spacer" />
        <FormatSwitch />
      </div>
      <Await answer={compiled.value}>
        {() =>
          shownRemarks.value.length ? (
            <RemarkList label="Remarks" remarks={shownRemarks.value} />
          ) : (
            <Empty>
              {all.length ? "The filters hide every remark." : "No pass made a remark."}
              {format === "ir" && " Choose Assembly for those of the back end."}
            </Empty>
          )
        }
      </Await>
    </>
  );
}
