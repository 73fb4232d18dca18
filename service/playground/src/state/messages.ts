import { effect, signal } from "@preact/signals";
import { apiKey, Problem, serviceAway } from "../api/client";
import { session, typing } from "./session";

interface Message {
  text: string;
  problem?: Problem;
  /** What the clipboard would not take. */
  toCopy?: string;
  /** Stops the action, which is still under way. */
  cancel?: () => void;
}

export const message = signal<Message | null>(null);

function clearFailure() {
  if (message.peek()?.problem) message.value = null;
}

// A failure is about the session, the key and the service as they were.
effect(() => {
  void [session.value, typing.value, apiKey.value];
  clearFailure();
});
effect(() => {
  if (!serviceAway.value && message.peek()?.problem?.away) clearFailure();
});

/** Starts an action, and tells the user if it fails. */
export function attempt(action: Promise<unknown>) {
  clearFailure();
  action.catch((error) => {
    const problem = Problem.from(error);
    message.value = { text: problem.message, problem };
  });
}

export async function copy(what: string, text: string) {
  try {
    await navigator.clipboard.writeText(text);
    message.value = { text: `Copied the ${what}.` };
  } catch {
    // Plain HTTP has no clipboard, except on localhost.
    message.value = { text: `Copy the ${what}:`, toCopy: text };
  }
}
