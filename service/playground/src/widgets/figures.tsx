export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(nanoseconds: number): string {
  const units = ["ns", "µs", "ms", "s"];
  const step = Math.max(0, Math.min(3, Math.floor(Math.log10(nanoseconds) / 3)));
  return `${Number((nanoseconds / 1000 ** step).toPrecision(3))} ${units[step]}`;
}

/** A change in size, where less is better. */
export function Delta({ of }: { of: number }) {
  if (!of) return <span class="delta faint">0</span>;
  return (
    <span class={`delta ${of < 0 ? "passed" : "missed"}`}>{of < 0 ? `−${-of}` : `+${of}`}</span>
  );
}
