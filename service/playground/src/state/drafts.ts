// What the page has shown, kept in IndexedDB: the other stores take only 5 MB.

import { computed, signal } from "@preact/signals";
import { readSession, type Session } from "./format";

/** A session's entry in the store. Only the tab that made it writes to it. */
export interface Work {
  id: string;
  tab: string;
  /** The example, link or file that it came from. Empty for code that was typed or pasted. */
  origin: string;
  /** It began as an example or a link, which can be had again. */
  borrowed: boolean;
  /** When the user last changed the code or its settings. Without it, this is no draft. */
  editedAt?: number;
}

export interface Entry extends Work {
  seenAt: number;
  /** Empty if the source is. */
  title: string;
}

/** Of drafts, and again of what only Back leads to. */
const MOST_KEPT = 100;
const STORES = ["entries", "sessions"];

let database: IDBDatabase | undefined;
const entries = signal<Entry[]>([]);
/** Holds what the store has not taken, so that Back works without it. */
const unsaved = new Map<string, Session>();
export const savingFailed = signal(false);

/** The last seen first. Each tab has its own copy of the draft that it shows. */
export const copies = computed(() => entries.value.filter((each) => each.editedAt && each.title));
export const drafts = computed(() => firstOfEach(copies.value, "editedAt"));

function firstOfEach(all: Entry[], key: keyof Entry): Entry[] {
  return [...Map.groupBy(all, (entry) => entry[key]).values()].map((same) => same[0]!);
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The browser's storage failed."));
  });
}

function read(store: string) {
  return database?.transaction(store).objectStore(store);
}

/** Committed at once, so that it ends even if the page does not live to see it. */
function write(change: (entries: IDBObjectStore, sessions: IDBObjectStore) => void) {
  return new Promise((resolve, reject) => {
    if (!database) throw new Error("The browser has no storage.");
    const transaction = database.transaction(STORES, "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
    change(transaction.objectStore("entries"), transaction.objectStore("sessions"));
    transaction.commit();
  });
}

/** Without storage the page works on, and `save` says what is wrong. */
export async function openStore() {
  try {
    const request = indexedDB.open("irforge.drafts", 1);
    request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
    database = await resultOf(request);
    database.onversionchange = () => database?.close();
    await readEntries();
    await prune();
    addEventListener("focus", () => void readEntries().catch(() => {}));
  } catch {
    savingFailed.value = true;
  }
}

async function readEntries() {
  const stored = (await resultOf(read("entries")!.getAll())) as Entry[];
  const all = [...entries.peek(), ...stored].sort((a, b) => b.seenAt - a.seenAt);
  entries.value = firstOfEach(all, "id");
}

async function prune() {
  const others = entries.peek().filter((entry) => !drafts.peek().includes(entry));
  const old = [...drafts.peek().slice(MOST_KEPT), ...others.slice(MOST_KEPT)];
  if (!old.length) return;
  entries.value = entries.peek().filter((entry) => !old.includes(entry));
  await write((...stores) => old.forEach(({ id }) => stores.map((store) => store.delete(id))));
}

function titleOf({ fileName, source }: Session): string {
  const line = /\S.{0,39}/.exec(source)?.[0];
  return line ? fileName || line : "";
}

/** Resolves to whether the store took it. */
export async function save(work: Work, session: Session): Promise<boolean> {
  const { id } = work;
  const entry = { ...work, seenAt: Date.now(), title: titleOf(session) };
  entries.value = [entry, ...entries.peek().filter((other) => other.id !== id)];
  unsaved.set(id, session);
  const saved = await write((entries, sessions) => {
    sessions.put(session, id);
    entries.put(entry, id);
  }).then(
    () => true,
    () => false,
  );
  if (saved && unsaved.get(id) === session) unsaved.delete(id);
  savingFailed.value = !saved;
  return saved;
}

export async function load(id: string | undefined): Promise<[Work, Session] | undefined> {
  const entry = entries.peek().find((candidate) => candidate.id === id);
  if (!entry) return;
  const stored: unknown =
    unsaved.get(entry.id) ?? (await resultOf(read("sessions")!.get(entry.id)));
  return stored ? [entry, readSession(stored)] : undefined;
}

/** Closing the page would lose a draft. */
export function atRisk(): boolean {
  return savingFailed.peek() && drafts.peek().some(({ id }) => unsaved.has(id));
}
