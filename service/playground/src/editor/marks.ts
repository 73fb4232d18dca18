import type { Extension, Line, Range } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** Decorates only the lines in sight, so that a long text costs no more than a short one. */
export function markLines(marksOf: (line: Line) => Range<Decoration>[]): Extension {
  return EditorView.decorations.of(({ state: { doc }, viewport }) => {
    const marks = [];
    const last = doc.lineAt(viewport.to).number;
    for (let number = doc.lineAt(viewport.from).number; number <= last; number++)
      marks.push(...marksOf(doc.line(number)));
    return Decoration.set(marks, true);
  });
}

export function lineClass(line: Line, name: string): Range<Decoration> {
  return Decoration.line({ class: name }).range(line.from);
}

class Note extends WidgetType {
  constructor(readonly properties: { className: string; textContent: string; title: string }) {
    super();
  }

  eq(other: Note) {
    return JSON.stringify(other.properties) === JSON.stringify(this.properties);
  }

  toDOM() {
    return Object.assign(document.createElement("span"), this.properties);
  }
}

/** A label after the line's text, with the whole story on hover. */
export function note(line: Line, kind: string, textContent: string, title: string) {
  const widget = new Note({ className: `note ${kind}`, textContent, title });
  return Decoration.widget({ widget, side: 1 }).range(line.to);
}

/** Reports the line that the pointer is over, and the one that the cursor is moved to. */
export function watchLines(report: (line: number, chosen: boolean) => void): Extension {
  return [
    EditorView.domEventObservers({
      mousemove({ clientY }, view) {
        const { from } = view.lineBlockAtHeight(clientY - view.documentTop);
        report(view.state.doc.lineAt(from).number, false);
      },
    }),
    EditorView.updateListener.of(({ selectionSet, docChanged, state }) => {
      if (selectionSet && !docChanged)
        report(state.doc.lineAt(state.selection.main.head).number, true);
    }),
  ];
}
