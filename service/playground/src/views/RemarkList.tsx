import { useState } from "preact/hooks";
import { story, type PlacedRemark } from "../analysis/remarks";
import { focus } from "../state/focus";
import { readable } from "../state/functions";
import { withLibrary } from "../state/remarks";
import { Check } from "../widgets/controls";
import { List } from "../widgets/List";
import "../styles/remarks.css";

const HEIGHTS = { plain: 46, reasons: 18, remedy: 38 };

function heightOf({ reasons, remedy }: PlacedRemark): number {
  const more = remedy ? HEIGHTS.reasons + HEIGHTS.remedy : reasons.length && HEIGHTS.reasons;
  return HEIGHTS.plain + more;
}

/** Choosing a remark shows its line in the source. */
export function RemarkList({ label, remarks }: { label: string; remarks: PlacedRemark[] }) {
  const [chosen, setChosen] = useState<PlacedRemark | null>(null);
  const selected = chosen ? remarks.indexOf(chosen) : -1;
  function choose(_: number, remark: PlacedRemark) {
    setChosen(remark);
    focus.value = remark.line ? { line: remark.line, reveal: "source" } : null;
  }
  return (
    <>
      <List
        label={label}
        items={remarks}
        rowHeight={heightOf}
        selected={selected}
        onSelect={choose}
      >
        {(remark) => <Row {...remark} />}
      </List>
      {chosen && selected >= 0 && (
        <pre class="detail" tabIndex={0}>
          {readable(story(chosen))}
          <Remedy text={chosen.remedy} />
        </pre>
      )}
    </>
  );
}

function Row(remark: PlacedRemark) {
  const { kind, pass, line, count, location, reasons, remedy } = remark;
  const elsewhere = location && location.file !== "<source>";
  const where = [
    line && `line ${line}`,
    elsewhere && `${location.file.split("/").at(-1)}:${location.line}`,
    count > 1 && `${count} times`,
    readable(remark.function),
  ];
  return (
    <div class="remark">
      <div>
        <span class={`note ${kind}`}>{kind}</span>
        <strong>{pass}</strong>
        <span class="faint clip">{where.filter(Boolean).join(" · ")}</span>
      </div>
      <div class={reasons.length || remedy ? "two-lines" : "clip"}>{readable(story(remark))}</div>
      <Remedy text={remedy} />
    </div>
  );
}

function Remedy({ text }: { text: string | null }) {
  if (!text) return null;
  return (
    <div class="two-lines">
      <strong>Try: </strong>
      {text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part))}
    </div>
  );
}

export function LibraryCheck({ among }: { among: PlacedRemark[] }) {
  if (!among.some(({ library }) => library)) return null;
  const show = (on: boolean) => (withLibrary.value = on);
  return <Check label="Library code" value={withLibrary.value} onChange={show} />;
}
