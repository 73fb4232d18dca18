import { effect, untracked } from "@preact/signals";
import { apiKey, ask, serviceAway } from "../api/client";
import { openStore } from "./drafts";
import { readSession } from "./format";
import { attempt, copy } from "./messages";
import { adoptOldDraft, resume, show, showStep } from "./navigation";
import { session, typing, work } from "./session";

export async function share() {
  const shared = session.peek();
  const { id } = await ask<{ id: string }>("v1/shares", JSON.stringify(shared));
  const link = new URL(`#${id}`, location.href).href;
  if (session.peek() === shared && !typing.peek())
    history.replaceState({ work: work.peek().id }, "", link);
  await copy("link", link);
}

async function openLink() {
  const id = location.hash.slice(1);
  if (!/^[\w-]+$/.test(id)) throw new Error("This is not a share link.");
  const shared = readSession(await ask(`v1/shares/${id}`));
  if (location.hash === `#${id}`) show({ origin: "a shared link", borrowed: true }, shared);
}

/** Whatever fails, the page is left with a session to show. */
async function followAddress() {
  try {
    if (!(await showStep()) && location.hash) await openLink();
  } finally {
    if (!work.peek().id) await resume();
    if (!location.hash) history.replaceState({ work: work.peek().id }, "");
  }
}

/** Resolves once there is a session to show. */
export async function start() {
  await openStore();
  await adoptOldDraft().catch(() => {}); // One that cannot be read must not stop the page.
  const first = followAddress();
  attempt(first);
  await Promise.allSettled([first]);
  addEventListener("popstate", () => attempt(followAddress()));

  // A link that could not be fetched gets another chance with a new key, or with the service back.
  let obstacles: string | undefined;
  effect(() => {
    const [before, now] = [obstacles, `${apiKey.value} ${serviceAway.value}`];
    obstacles = now;
    if (before && location.hash && !history.state) untracked(() => attempt(openLink()));
  });
}
