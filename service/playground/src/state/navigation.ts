// Each session that the page shows is a step in the browser's history, so none replaces another.

import { recall, remember } from "../api/storage";
import { GALLERY, withoutExample, type Example } from "../gallery";
import { copies, drafts, load, save, type Work } from "./drafts";
import { readSession, type Session } from "./format";
import { replace, session, settle, work } from "./session";

type Start = Omit<Work, "id" | "tab">;

const OWN: Start = { origin: "", borrowed: false };

/** `randomUUID` is missing over plain HTTP. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** A duplicated tab inherits the session storage, so only a reload keeps the name. */
function nameTab(): string {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const name = (arrival?.type === "reload" && recall("sessionStorage", "tab")) || newId();
  remember("sessionStorage", "tab", name);
  return name;
}

const tab = nameTab();

/** Another tab may still be writing to its work, so this one takes a copy. */
function owned(start: Start | Work): Work {
  return "tab" in start && start.tab === tab ? start : { ...start, id: newId(), tab };
}

/** Shows a session at the present step of the history. */
export function show(start: Start | Work, content: Session) {
  replace(owned(start), content);
  history.replaceState({ work: work.peek().id }, "");
}

/** Shows a session as a new step, which Back undoes. */
function open(start: Start | Work, content: Session, options?: { sameEditor: boolean }) {
  replace(owned(start), content, options);
  history.pushState({ work: work.peek().id }, "", location.pathname);
}

/** The user's settings, without what was about the code in sight. */
function settingsFor(code: Partial<Session>): Session {
  const aboutCode = { fileName: "", function: "", arguments: [], input: "", remarkPass: "" };
  const kept = withoutExample(session.peek(), work.peek().origin);
  return { ...kept, ...aboutCode, step: 0, stepSearch: "", commandLine: "", ...code };
}

export function openExample({ title, session: content }: Example) {
  open({ origin: title, borrowed: true }, { ...content, view: session.peek().view });
}

export function openCode(fileName: string, source: string, language: Session["language"]) {
  const start = { ...OWN, origin: fileName, editedAt: Date.now() };
  open(start, settingsFor({ fileName, source, language }));
}

/** The user has typed or pasted over all that the editor held. */
export function overwrite(read: () => string) {
  settle();
  const source = read();
  open({ ...OWN, editedAt: Date.now() }, settingsFor({ source }), { sameEditor: true });
}

export async function openDraft(id: string) {
  const found = await load(id);
  if (!found) throw new Error("The browser no longer has this draft.");
  open(...found);
}

export function outOfSight({ id, editedAt }: Work): boolean {
  return id !== work.value.id && editedAt !== work.value.editedAt;
}

/** The last draft, this tab's before another's and an edited example last, or an empty editor. */
export async function openOwnCode() {
  settle();
  const rank = (draft: Work) => 2 * Number(draft.tab !== tab) + Number(draft.borrowed);
  const [last] = copies
    .peek()
    .filter(outOfSight)
    .sort((a, b) => rank(a) - rank(b));
  if (last) await openDraft(last.id);
  else open(OWN, settingsFor({ source: "" }));
}

/** Shows what this step of the history showed before. False if that is not known. */
export async function showStep(): Promise<boolean> {
  const step = () => (history.state as { work?: string } | null)?.work;
  const id = step();
  settle();
  const found = await load(id);
  if (step() !== id) return true; // The user has gone on.
  if (found) show(...found);
  return Boolean(found);
}

/** Where the user left off, or else the first example. It leaves the history alone. */
export async function resume() {
  const [{ title, session: example }] = GALLERY;
  const found = await load(drafts.peek()[0]?.id).catch(() => undefined);
  const [start, content] = found ?? [{ origin: title, borrowed: true }, example];
  replace(owned(start), content);
}

/** Earlier releases kept one draft, in the session storage. */
export async function adoptOldDraft() {
  const text = recall("sessionStorage", "draft");
  if (!text) return;
  const content = readSession(JSON.parse(text));
  const example = GALLERY.find((each) => each.session.source === content.source);
  const start = example ? { origin: example.title, borrowed: true } : OWN;
  if (await save(owned({ ...start, editedAt: Date.now() }), content))
    remember("sessionStorage", "draft", "");
}
