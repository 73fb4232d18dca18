// What the views of this page share.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { OUTCOMES, type BuildEvent, type Summary } from "./types";

const ROWS_AT_A_TIME = 200;

export function span(seconds: number): string {
  if (seconds < 0.0005) return "0 s";
  if (seconds < 0.9995) return `${Math.round(seconds * 1000)} ms`;
  if (seconds < 59.95) return `${seconds.toFixed(1)} s`;
  const inHours = seconds >= 3599.5;
  const [large, small] = inHours ? ["h", "min"] : ["min", "s"];
  const count = Math.round(inHours ? seconds / 60 : seconds);
  return `${Math.floor(count / 60)} ${large}${count % 60 ? ` ${count % 60} ${small}` : ""}`;
}

export function percent(rate: number | null): string {
  if (rate === null) return "–";
  // One miss in a thousand must not read as none.
  const rounded = Math.round(rate * 100);
  return `${rate > 0 && rate < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

export function when(time: number): string {
  return new Date(time * 1000).toLocaleString("en", { dateStyle: "medium", timeStyle: "medium" });
}

export function titleOf({ name, directory, client }: Summary): string {
  return name || directory.split("/").slice(-2).join("/") || client || "unnamed";
}

export function isPlainLink({ outcome, reason }: BuildEvent): boolean {
  return outcome === "local" && reason === "link";
}

export function Badge({ event }: { event: BuildEvent }) {
  if (isPlainLink(event)) return <span class="badge plain">plain link</span>;
  const name = OUTCOMES[event.outcome];
  return (
    <span class={`badge ${event.outcome}`}>{event.kind === "link" ? `link: ${name}` : name}</span>
  );
}

export function Figures({ of }: { of: Record<string, string> }) {
  return (
    <dl class="totals">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

interface TableProps<T> {
  rows: T[];
  /** What to say if there are no rows. */
  none: string;
  columns: Record<string, (row: T) => ComponentChildren>;
  numeric?: string[];
}

export function Table<T>({ rows, none, columns, numeric = [] }: TableProps<T>) {
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  if (!rows.length) return <p class="faint">{none}</p>;
  const cells = Object.entries(columns);
  const alignment = (name: string) => (numeric.includes(name) ? "number" : undefined);
  return (
    <>
      <table>
        <thead>
          <tr>
            {cells.map(([name]) => (
              <th class={alignment(name)}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, most).map((row) => (
            <tr>
              {cells.map(([name, cell]) => (
                <td class={alignment(name)}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > most && (
        <button onClick={() => setMost(most + ROWS_AT_A_TIME)}>
          Show more of {rows.length.toLocaleString("en")}
        </button>
      )}
    </>
  );
}
