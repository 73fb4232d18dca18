import type { Line } from "@codemirror/state";
import { story, type PlacedRemark } from "../analysis/remarks";
import { note } from "./marks";
import "../styles/remarks.css";

const MOST_IN_FULL = 2;
/** A longer note would crowd the source, so it names its pass and tells the rest on hover. */
const LONGEST_BRIEF = 80;

function told(remark: PlacedRemark): string {
  const remedy = remark.remedy ? `\nTry: ${remark.remedy.replaceAll("`", "")}` : "";
  return `${story(remark)}${remedy}`;
}

/** Verdicts that have an explanation stand in full under the line. The rest get a note by kind. */
export function remarkNotes(line: Line, remarks: PlacedRemark[]) {
  const explained = remarks.filter(({ reasons, remedy }) => reasons.length || remedy);
  const inFull = [...Map.groupBy(explained, told)].slice(0, MOST_IN_FULL);
  const rest = remarks.filter((remark) => !inFull.some(([, group]) => group.includes(remark)));
  const brief = [...Map.groupBy(rest, ({ kind }) => kind)].map(([kind, group]) => {
    const all = [...new Set(group.map((remark) => `${remark.pass}: ${told(remark)}`))];
    const passes = [...new Set(group.map(({ pass }) => pass))].join(", ");
    const short = rest.length === 1 && all[0]!.length <= LONGEST_BRIEF;
    return note(line, kind, short ? all[0]! : passes, all.join("\n"));
  });
  const full = inFull.map(([text, [first]]) => note(line, `${first!.kind} verdict`, text, text));
  return [...brief, ...full];
}
