import { batch, signal } from "@preact/signals";
import { changeSubject } from "../api/query";
import { atRisk, save, type Work } from "./drafts";
import { focus } from "./focus";
import { BLANK, type Session } from "./format";

const SHORTEST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 1000;
const CHARACTERS_PER_MS = 3000;
/** Typing that never pauses is still compiled and saved this often. */
const LONGEST_UNSETTLED_MS = 10_000;
/** Changing one of these is work. The other members only choose what to look at. */
const SUBSTANCE = ["source", "language", "clangOptions", "stripOptnone", "setup", "rival"];

/** What the controls show. Its source follows the editor once typing pauses. */
export const session = signal(BLANK);
/** What is compiled and saved: the session, once typing pauses. */
export const settled = signal(BLANK);
/** Where the session came from, and where it is saved. */
export const work = signal<Work>({ id: "", tab: "", origin: "", borrowed: true });
/** Counts the sessions shown. An editor's undo history belongs to one of them. */
export const showing = signal(0);
/** The code or its settings are ahead of `settled`. */
export const typing = signal(false);

let readSource: (() => string) | undefined;
let pause: number | undefined;
let deadline: number | undefined;

export function update(change: Partial<Session>) {
  batch(() => {
    type(change);
    settle();
  });
}

/** As `update`, for a change that the next keystroke may outdate. */
export function type(change: Partial<Session>) {
  batch(() => {
    session.value = { ...session.peek(), ...change };
    if (SUBSTANCE.some((name) => name in change)) typing.value = true;
  });
  settleLater(session.peek().source.length);
}

/** As `type`. Making a string of a long text would slow each keystroke, so it is read later. */
export function typeSource(read: () => string, length: number) {
  readSource = read;
  typing.value = true;
  settleLater(length);
}

function settleLater(length: number) {
  // The address no longer leads to what the page shows.
  if (location.hash) history.replaceState({ work: work.peek().id }, "", location.pathname);
  const wait = Math.min(SHORTEST_PAUSE_MS + length / CHARACTERS_PER_MS, LONGEST_PAUSE_MS);
  clearTimeout(pause);
  pause = setTimeout(settle, wait);
  deadline ??= setTimeout(settle, LONGEST_UNSETTLED_MS);
}

/** Ends the wait for a pause in the typing. */
export function settle() {
  if (deadline === undefined) return;
  clearTimeout(pause);
  clearTimeout(deadline);
  deadline = undefined;
  batch(() => {
    if (readSource) session.value = { ...session.peek(), source: readSource() };
    if (typing.peek()) work.value = { ...work.peek(), editedAt: Date.now() };
    readSource = undefined;
    typing.value = false;
    settled.value = session.peek();
  });
  void save(work.peek(), session.peek());
}

/** Puts another session in place of this one, which is saved first. */
export function replace(next: Work, content: Session, { sameEditor = false } = {}) {
  batch(() => {
    settle();
    changeSubject();
    focus.value = null;
    work.value = next;
    session.value = settled.value = content;
    if (!sameEditor) showing.value++;
  });
  void save(next, content);
}

document.addEventListener("visibilitychange", settle);
addEventListener("beforeunload", (event) => {
  settle();
  if (atRisk()) event.preventDefault();
});
