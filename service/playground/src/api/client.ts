import { batch, effect, signal } from "@preact/signals";
import { recall, remember } from "./storage";
import { inPageTerms } from "./wording";

/** A refusal by the service, or a failure told in the same form. */
export class Problem extends Error {
  code = "error";
  field?: string | null;
  line?: number | null;
  column?: number | null;
  /** Of a run: the one that failed. */
  side?: string;
  /** LLVM's error ended its process. */
  fatal?: boolean;
  /** The service is starting or out of reach, so the same request may succeed later. */
  away = false;

  static from(error: unknown): Problem {
    if (error instanceof Problem) return error;
    return new Problem(error instanceof Error ? error.message : String(error));
  }
}

export const apiKey = signal(recall("sessionStorage", "key"));
export const askingForKey = signal<"needed" | "refused" | "offered" | null>(null);
effect(() => remember("sessionStorage", "key", apiKey.value));
let declined = false;

/** Null is Cancel, after which only the user opens the dialog. */
export function answerForKey(key: string | null) {
  declined = !key && !(key === null && apiKey.peek());
  batch(() => {
    askingForKey.value = null;
    if (key !== null) apiKey.value = key;
  });
}

function onRefusal(key: string) {
  if (key !== apiKey.peek() || declined) return;
  batch(() => {
    askingForKey.value = key ? "refused" : (askingForKey.peek() ?? "needed");
    apiKey.value = "";
  });
}

/** As the last request found it. */
export const serviceAway = signal(false);

const AWAY_STATUSES = [502, 503];
const ATTEMPTS = 4;
const LONGEST_WAIT_SECONDS = 5;

function headersFor(key: string): HeadersInit {
  return key ? { Authorization: `Bearer ${key}` } : {};
}

/** A POST whose answer does not matter. It is sent even if the page is closing. */
export function tell(route: string) {
  const headers = headersFor(apiKey.peek());
  fetch(route, { method: "POST", headers, keepalive: true }).catch(() => undefined);
}

/** A POST if there is a body, else a GET. Routes are relative, so a path prefix works. */
export async function send(route: string, body?: BodyInit, abort?: AbortSignal): Promise<Response> {
  const key = apiKey.peek();
  const headers = headersFor(key);
  const method = body === undefined ? "GET" : "POST";
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(route, { method, headers, body, signal: abort }).catch(() => {
      if (!abort?.aborted) serviceAway.value = true;
      const problem = new Problem("The service cannot be reached.");
      throw Object.assign(problem, { code: "unreachable", away: true });
    });
    serviceAway.value = AWAY_STATUSES.includes(response.status);
    if (response.ok) return response;
    if (response.status === 401) onRefusal(key);
    const wait = Number(response.headers.get("Retry-After") ?? 1);
    const passing = response.status === 429 && wait <= LONGEST_WAIT_SECONDS;
    if (!passing || attempt === ATTEMPTS) throw await problemIn(response);
    await new Promise((resume) => setTimeout(resume, wait * 1000));
  }
}

export async function ask<T>(route: string, body?: string, abort?: AbortSignal): Promise<T> {
  return (await (await send(route, body, abort)).json()) as T;
}

async function problemIn(response: Response): Promise<Problem> {
  // A proxy's error page is no problem document.
  const document: unknown = await response.json().catch(() => ({}));
  const told = document as Problem & { detail?: string };
  const { detail, code = "error", field, line, column, side, fatal } = told;
  const message = inPageTerms(
    code,
    detail ?? `The service answered with status ${response.status}.`,
  );
  const away = AWAY_STATUSES.includes(response.status);
  return Object.assign(new Problem(message), { code, field, line, column, side, fatal, away });
}
