import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension, type Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { languageNamed, type LanguageName } from "./languages";

interface Props {
  label: string;
  text: string;
  language: LanguageName;
  extensions: Extension;
  /** Without it the text is read-only. `read` takes time in proportion to the text's length. */
  onEdit?: (read: () => string, edit: Transaction) => void;
  /** Scrolled to whenever the object changes. */
  reveal?: { line: number } | null;
}

const nonce = document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? "";

// Typing over a selection, Chromium adds inline styles, which the security policy refuses.
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    if (inputType !== "insertText" || state.readOnly || state.selection.main.empty) return false;
    view.dispatch(state.replaceSelection(data ?? ""), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
    return true;
  },
});

// Tab is left unbound, so that it moves on to the next control.
const BASICS = [
  EditorView.cspNonce.of(nonce),
  syntaxHighlighting(classHighlighter),
  EditorState.tabSize.of(8),
  typeOverSelection,
  bracketMatching(),
  highlightSelectionMatches({ highlightWordAroundCursor: true, wholeWords: true }),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
];
const changing = new Compartment();

export function Code({ label, text, language, extensions, onEdit, reveal }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef({ text, onEdit, replacing: false });
  const given = useRef(text);
  latest.current.onEdit = onEdit;
  const [view] = useState(() => {
    const listener = EditorView.updateListener.of(({ transactions }) => {
      if (latest.current.replacing) return;
      for (const edit of transactions.filter(({ docChanged }) => docChanged))
        latest.current.onEdit?.(() => (latest.current.text = edit.newDoc.toString()), edit);
    });
    const editing = onEdit ? history() : EditorState.readOnly.of(true);
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    return new EditorView({
      doc: text,
      extensions: [changing.of([]), BASICS, editing, attributes, listener],
    });
  });

  useLayoutEffect(() => {
    parent.current?.append(view.dom);
    return () => view.destroy();
  }, [view]);

  const mode = languageNamed(language);
  useLayoutEffect(() => {
    // A `text` that has not changed may be behind the editor, and must not undo the typing.
    const replacing = text !== given.current && text !== latest.current.text;
    given.current = text;
    Object.assign(latest.current, { text, replacing });
    const { scrollTop } = view.scrollDOM;
    view.dispatch({
      changes: replacing ? { from: 0, to: view.state.doc.length, insert: text } : undefined,
      effects: changing.reconfigure([mode, extensions]),
    });
    if (replacing) view.scrollDOM.scrollTop = onEdit ? 0 : scrollTop;
    latest.current.replacing = false;
  }, [view, text, mode, extensions]);

  useLayoutEffect(() => {
    if (!reveal || reveal.line > view.state.doc.lines) return;
    const { from } = view.state.doc.line(reveal.line);
    view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 60 }) });
  }, [view, reveal]);

  return <div class="code" ref={parent} />;
}
