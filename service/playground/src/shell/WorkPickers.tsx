import { GALLERY } from "../gallery";
import { drafts } from "../state/drafts";
import { attempt } from "../state/messages";
import { openDraft, openExample, openOwnCode, outOfSight } from "../state/navigation";
import { work } from "../state/session";
import { Picker } from "../widgets/controls";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

export function ExamplePicker() {
  const { origin, borrowed, editedAt } = work.value;
  return (
    <Picker
      label="Example"
      none="your own code"
      choices={GALLERY.map(({ title }) => title)}
      value={borrowed && editedAt ? `${origin} (edited)` : origin}
      onChange={(title) => {
        const example = GALLERY.find((candidate) => candidate.title === title);
        if (example) openExample(example);
        else if (!title && origin) attempt(openOwnCode());
      }}
    />
  );
}

/** What Back cannot reach: the drafts of other tabs and other days. */
export function DraftPicker() {
  const others = drafts.value.filter(outOfSight);
  if (!others.length) return null;
  return (
    <select
      class="drafts"
      aria-label="Drafts"
      value=""
      onChange={({ currentTarget }) => attempt(openDraft(currentTarget.value))}
    >
      <option value="" hidden>
        Drafts
      </option>
      {others.map(({ id, title, origin, borrowed, editedAt }) => (
        <option key={id} value={id}>
          {borrowed ? origin : title} · {WHEN.format(editedAt)}
        </option>
      ))}
    </select>
  );
}
