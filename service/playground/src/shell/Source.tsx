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
import { session, type, update } from "../state/session";
import { Switch, TextField } from "../widgets/controls";

const FIXED = [
  lineNumbers(),
  placeholder("Type or paste code, or drop a .ll, .bc, .c or .cpp file."),
  watchLines((line, chosen) => pointAt(line, chosen ? "output" : undefined)),
  // The page opens a dropped file; the editor would insert it.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
];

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
      const notes = problem ? [] : remarkNotes(line, byLine.get(line.number) ?? []);
      return lit?.line === line.number ? [lineClass(line, "linked"), ...notes] : notes;
    });
    return [FIXED, marks];
  }, [byLine, problem, lit]);

  return (
    <section class="pane stack" aria-label="Input">
      <div class="bar top">
        <Switch
          label="Language"
          names={{ llvm: "LLVM IR", c: "C", "c++": "C++" }}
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
        label="Source"
        text={source}
        language={language}
        extensions={extensions}
        onEdit={(source) => type({ source })}
        reveal={lit?.reveal === "source" ? lit : null}
      />
    </section>
  );
}
