import type { Transaction } from "@codemirror/state";
import { EditorView, lineNumbers, placeholder } from "@codemirror/view";
import { useMemo, useRef } from "preact/hooks";
import { Code } from "../editor/Code";
import { errorMarks } from "../editor/errorMarks";
import { lineClass, markLines, watchLines } from "../editor/marks";
import { remarkNotes } from "../editor/remarkNotes";
import { openFile } from "../state/files";
import { attempt } from "../state/messages";
import { focus, pointAt } from "../state/focus";
import { shownRemarks } from "../state/remarks";
import { compiled } from "../state/requests";
import { LANGUAGE_NAMES } from "../state/format";
import { overwrite } from "../state/navigation";
import { session, settle, showing, type, typeSource, update } from "../state/session";
import { Switch, TextField } from "../widgets/controls";
import { staleness } from "../widgets/states";
import { Offer } from "./Offer";

const FIXED = [
  lineNumbers(),
  placeholder("Type or paste code, or drop a .ll, .bc, .c or .cpp file."),
  watchLines((line, chosen) => pointAt(line, chosen ? "output" : undefined)),
  // The page opens a dropped file; the editor would insert it.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  // Whatever the user does next sees all that was typed.
  EditorView.domEventObservers({ blur: settle }),
];

/** Less than this is no program, and replacing it is an edit like any other. */
const SHORTEST_PROGRAM = 20;

function onEdit(read: () => string, edit: Transaction) {
  const before = edit.startState.doc.length;
  let longestCut = 0;
  edit.changes.iterChangedRanges((from, to) => (longestCut = Math.max(longestCut, to - from)));
  const whole = before >= SHORTEST_PROGRAM && longestCut >= 0.95 * before;
  if (whole && !edit.isUserEvent("undo") && !edit.isUserEvent("redo")) overwrite(read);
  else typeSource(read, edit.newDoc.length);
}

export function Source() {
  const chooser = useRef<HTMLInputElement>(null);
  const { source, language, clangOptions } = session.value;
  const { problem } = compiled.value;
  const remarks = shownRemarks.value;
  const lit = focus.value;
  const byLine = useMemo(() => Map.groupBy(remarks, ({ line }) => line), [remarks]);
  const extensions = useMemo(() => {
    const marks = markLines((line) => {
      if (problem?.line === line.number) return errorMarks(line, problem);
      // They stay after a failure, greyed, or the lines would jump at each mistake in typing.
      const notes = remarkNotes(line, byLine.get(line.number) ?? []);
      return lit?.line === line.number ? [lineClass(line, "linked"), ...notes] : notes;
    });
    return [FIXED, marks];
  }, [byLine, problem, lit]);

  return (
    <section
      class={`pane stack ${staleness(compiled.value)} ${problem ? "broken" : ""}`}
      aria-label="Input"
    >
      <div class="bar top">
        <Switch
          label="Language"
          names={LANGUAGE_NAMES}
          value={language}
          onChange={(language) => update({ language })}
        />
        {language === "llvm" ? (
          <span class="spacer" />
        ) : (
          <TextField
            label="clang"
            hint="-DN=8 -ffast-math"
            value={clangOptions}
            onChange={(clangOptions) => type({ clangOptions })}
          />
        )}
        <button onClick={() => chooser.current?.click()}>Open…</button>
        <input
          type="file"
          hidden
          ref={chooser}
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) attempt(openFile(input.files[0]));
            input.value = "";
          }}
        />
      </div>
      <Code
        key={showing.value}
        label="Source"
        text={source}
        language={language}
        extensions={extensions}
        onEdit={onEdit}
        reveal={lit?.reveal === "source" ? lit : null}
      />
      <Offer />
    </section>
  );
}
