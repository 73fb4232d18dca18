import { effect, untracked } from "@preact/signals";
import { apiKey, ask } from "../api/client";
import { readSession } from "./format";
import { attempt, copy, message } from "./messages";
import { open, session } from "./session";

export async function share() {
  const shared = session.peek();
  const { id } = await ask<{ id: string }>("v1/shares", JSON.stringify(shared));
  const link = new URL(`#${id}`, location.href).href;
  if (session.peek() === shared) history.replaceState(null, "", link);
  await copy("link", link);
}

async function openLink() {
  const id = location.hash.slice(1);
  if (!id) return;
  if (!/^[\w-]+$/.test(id)) throw new Error("This is not a share link.");
  const shared = readSession(await ask(`v1/shares/${id}`));
  if (location.hash !== `#${id}`) return;
  message.value = null;
  open(shared);
  history.replaceState(null, "", `#${id}`);
}

/** Opens the link in the address now, when it changes, and when a key is given. */
export function followLinks() {
  addEventListener("hashchange", () => attempt(openLink()));
  effect(() => {
    void apiKey.value;
    untracked(() => attempt(openLink()));
  });
}
