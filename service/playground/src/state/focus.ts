import { signal } from "@preact/signals";

interface Focus {
  line: number;
  /** The pane that should scroll to it. */
  reveal?: "source" | "output";
}

/** The source line that is lit, along with the output that came from it. */
export const focus = signal<Focus | null>(null);

export function pointAt(line: number | null | undefined, reveal?: Focus["reveal"]) {
  if (!line) focus.value = null;
  else if (reveal || line !== focus.peek()?.line) focus.value = { line, reveal };
}
