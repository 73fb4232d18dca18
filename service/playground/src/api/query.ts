import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { apiKey, ask, Problem } from "./client";

export interface Answer<T> {
  /** The last good answer, which stays while the next one loads or after it fails. */
  value?: T;
  /** The body that `value` answers. */
  body?: string;
  /** The body of the latest question, answered or not. */
  asked?: string;
  ms?: number;
  problem?: Problem;
  loading: boolean;
  /** The question has changed since `value` or `problem` came. */
  outdated?: boolean;
}

interface Question {
  /** Its fragment is never sent. A new one asks the same question again. */
  route: string;
  body?: string;
}

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 4000;

const retries = signal(0);
const subject = signal(0);

export function retry() {
  retries.value++;
}

/** Drops the answers to posted questions, which are about code that has left the page. */
export function changeSubject() {
  subject.value++;
}

/**
 * Follows a question as it changes, for as long as anything shows the answer.
 * A request that is outdated, or that nothing shows any more, is cancelled.
 * It is repeated while the service is away, and until its answer is `complete`.
 */
export function query<T>(
  question: () => Question | null,
  complete: (value: T) => boolean = () => true,
): ReadonlySignal<Answer<T>> {
  const current = computed(question);
  const route = computed(() => current.value?.route);
  const body = computed(() => current.value?.body);
  let shown: (Question & { key: string; round: number; about: number }) | undefined;
  let done = false;
  let stop: (() => void) | undefined;

  function follow() {
    const about = body.value === undefined ? 0 : subject.value;
    if (route.value === undefined) {
      shown = undefined;
      answer.value = { loading: false };
      return;
    }
    const [key, round] = [apiKey.value, retries.value];
    const asked = { route: route.value, body: body.value, key, round, about };
    const same = shown?.body === asked.body && sent(shown?.route) === sent(asked.route);
    if (same && done && shown?.route === asked.route && shown.key === key && shown.round === round)
      return void (shown = asked);
    done = false;
    const kept = same || shown?.about === about ? answer.peek() : undefined;
    const problem = shown?.key === key ? kept?.problem : undefined;
    answer.value = {
      ...kept,
      problem,
      asked: asked.body,
      loading: true,
      outdated: !same || problem !== kept?.problem,
    };

    const controller = new AbortController();
    let timer: number | undefined;
    async function request(wait: number) {
      const start = performance.now();
      const next = await ask<T>(asked.route, asked.body, controller.signal).then(
        (value) => ({ value, body: asked.body, ms: performance.now() - start, problem: undefined }),
        (error) => ({ ...answer.peek(), problem: Problem.from(error) }),
      );
      if (controller.signal.aborted) return;
      shown = asked;
      done = !next.problem && complete(next.value);
      if (next.problem ? next.problem.away : !done)
        timer = setTimeout(() => void request(Math.min(2 * wait, LONGEST_WAIT_MS)), wait);
      answer.value = { ...next, asked: asked.body, loading: false, outdated: false };
    }
    void request(FIRST_WAIT_MS);
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }

  const answer = signal<Answer<T>>(
    { loading: true },
    { watched: () => void (stop = effect(follow)), unwatched: () => stop?.() },
  );
  return answer;
}

function sent(route: string | undefined) {
  return route?.split("#")[0];
}

export function post(route: string, request: object): Question {
  return { route, body: JSON.stringify(request) };
}
