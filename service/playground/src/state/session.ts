import { batch, signal } from "@preact/signals";
import { GALLERY } from "../gallery";
import { focus } from "./focus";
import { readSession, type Session } from "./format";

const DEBOUNCE_MS = 50;
const DRAFT = "irforge.draft";

function draft(): Session {
  try {
    return readSession(JSON.parse(sessionStorage.getItem(DRAFT) ?? ""));
  } catch {
    return GALLERY[0].session;
  }
}

/** What the controls show. */
export const session = signal(draft());
/** What is compiled: the session, once typing pauses. */
export const settled = signal(session.peek());
let timer: number | undefined;

export function update(change: Partial<Session>) {
  batch(() => {
    type(change);
    settle();
  });
}

export function open(next: Partial<Session>) {
  focus.value = null;
  update(next);
}

/** As `update`, for a change that the next keystroke may outdate. */
export function type(change: Partial<Session>) {
  session.value = { ...session.peek(), ...change };
  // The address no longer leads to what the page shows.
  if (location.hash) history.replaceState(null, "", location.pathname);
  clearTimeout(timer);
  timer = setTimeout(settle, DEBOUNCE_MS);
}

function settle() {
  clearTimeout(timer);
  settled.value = session.peek();
}

addEventListener("pagehide", () => sessionStorage.setItem(DRAFT, JSON.stringify(session.peek())));
