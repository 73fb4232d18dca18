import type { Line } from "@codemirror/state";
import type { PlacedRemark } from "../analysis/remarks";
import { note } from "./marks";

/** One note for each kind. */
export function remarkNotes(line: Line, remarks: PlacedRemark[]) {
  const kinds = Map.groupBy(remarks, ({ kind }) => kind);
  return [...kinds].map(([kind, group]) => {
    const told = group.map(({ pass, message }) => `${pass}: ${message}`);
    const passes = [...new Set(group.map(({ pass }) => pass))].join(", ");
    return note(line, kind, remarks.length === 1 ? told[0]! : passes, told.join("\n"));
  });
}
