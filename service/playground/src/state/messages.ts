import { signal } from "@preact/signals";
import { Problem } from "../api/client";

interface Message {
  text: string;
  failed?: boolean;
  /** What the clipboard would not take. */
  toCopy?: string;
}

export const message = signal<Message | null>(null);

/** Starts an action, and tells the user if it fails. */
export function attempt(action: Promise<unknown>) {
  action.catch((error) => (message.value = { text: Problem.from(error).message, failed: true }));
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
