import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { apiKey, ask, Problem } from "./client";

export interface Answer<T> {
  /** The last good answer, which stays while the next one loads or after it fails. */
  value?: T;
  /** The body that `value` answers. */
  body?: string;
  ms?: number;
  problem?: Problem;
  loading: boolean;
}

interface Question {
  route: string;
  body?: string;
}

const retries = signal(0);

export function retry() {
  retries.value++;
}

/**
 * Follows a question as it changes, for as long as anything shows the answer.
 * A request that is outdated, or that nothing shows any more, is cancelled.
 */
export function query<T>(question: () => Question | null): ReadonlySignal<Answer<T>> {
  const current = computed(question);
  const route = computed(() => current.value?.route);
  const body = computed(() => current.value?.body);
  let answered = "";
  let stop: (() => void) | undefined;

  function follow() {
    const asked = { route: route.value, body: body.value };
    const identity = [apiKey.value, retries.value, asked.route, asked.body].join("\n");
    if (identity === answered) return;
    answered = "";
    if (asked.route === undefined) {
      answer.value = { loading: false };
      return;
    }
    const controller = new AbortController();
    const start = performance.now();
    answer.value = { ...answer.peek(), loading: true };
    ask<T>(asked.route, asked.body, controller.signal).then(
      (value) => {
        if (controller.signal.aborted) return;
        answered = identity;
        answer.value = { value, body: asked.body, ms: performance.now() - start, loading: false };
      },
      (error) => {
        if (controller.signal.aborted) return;
        answer.value = { ...answer.peek(), problem: Problem.from(error), loading: false };
      },
    );
    return () => controller.abort();
  }

  const answer = signal<Answer<T>>(
    { loading: true },
    { watched: () => void (stop = effect(follow)), unwatched: () => stop?.() },
  );
  return answer;
}

export function post(route: string, request: object): Question {
  return { route, body: JSON.stringify(request) };
}
