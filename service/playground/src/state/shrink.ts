// The search for the smallest object. It may take minutes, so it goes on while other views show.

import { effect, signal } from "@preact/signals";
import { ask, Problem, tell } from "../api/client";
import type { ShrinkJob, ShrinkProgress, ShrinkResult } from "../api/types";
import type { Session } from "./format";
import { requestFor } from "./requests";
import { session, settle, showing } from "./session";

const LOOK_SECONDS = 0.5;

export interface Search {
  /** `subjectOf` the session that it began with. */
  subject: string;
  state: "queued" | "running" | "cancelled" | "ended";
  progress?: ShrinkProgress;
  result?: ShrinkResult;
  problem?: Problem;
}

export const search = signal<Search | undefined>(undefined);
let running: AbortController | undefined;

/** A search starts from -Oz, whatever the pipeline is. */
export function shrinkRequest(session: Session) {
  const typed = session.trials.trim();
  const trials = /^\d{1,9}$/.test(typed) ? Number(typed) : typed || undefined;
  return { trials, ...requestFor(session), pipeline: undefined, for_machine_code: undefined };
}

/** The code and the settings that an outcome holds for. */
export function subjectOf(session: Session): string {
  return JSON.stringify({ ...shrinkRequest(session), trials: undefined });
}

export async function start() {
  settle();
  cancel();
  const controller = (running = new AbortController());
  const { signal } = controller;
  const subject = subjectOf(session.peek());
  const show = (state: Search["state"], more?: Partial<Search>) => {
    if (!signal.aborted) search.value = { subject, state, ...more };
  };
  show("queued");
  try {
    // Without the signal, since only the answer names the job that must be cancelled.
    const request = JSON.stringify({ shrink: true, ...shrinkRequest(session.peek()) });
    const route = `v1/jobs/${(await ask<ShrinkJob>("v1/jobs", request)).id}`;
    if (signal.aborted) return tell(`${route}/cancel`);
    signal.addEventListener("abort", () => tell(`${route}/cancel`));
    let job = await look(route, signal);
    for (; job.status === "queued" || job.status === "running"; job = await look(route, signal))
      show(job.status, { progress: job.progress });
    // If it has no result, this route answers with its problem.
    show("ended", { result: job.result ?? (await ask<ShrinkResult>(`${route}/result`)) });
  } catch (error) {
    show("ended", { problem: Problem.from(error) });
    controller.abort();
  } finally {
    if (running === controller) running = undefined;
  }
}

/** A job outlasts a restart of the service. */
async function look(route: string, abort: AbortSignal): Promise<ShrinkJob> {
  for (;;) {
    try {
      return await ask<ShrinkJob>(`${route}?wait=${LOOK_SECONDS}`, undefined, abort);
    } catch (error) {
      if (abort.aborted || !Problem.from(error).away) throw error;
      await new Promise((resume) => setTimeout(resume, 4 * LOOK_SECONDS * 1000));
    }
  }
}

export function cancel() {
  const shown = search.peek();
  if (!running || !shown) return;
  running.abort();
  running = undefined;
  search.value = { ...shown, state: "cancelled" };
}

// Other work has taken the place of the code.
effect(() => {
  void showing.value;
  cancel();
  search.value = undefined;
});
addEventListener("pagehide", cancel);
