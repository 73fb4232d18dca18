import type { ComponentChildren } from "preact";
import { spell, stringIn } from "../../analysis/arguments";
import type { Prototype, RunResult, RunSide, ValueType } from "../../api/types";
import { duration } from "../../widgets/figures";
import { Printed } from "./Printed";

const MOST_ELEMENTS = 256;

/** `buffers` has the index of each buffer's parameter. */
export function Verdict({ result, buffers }: { result: RunResult; buffers: number[] }) {
  const { agree, before, after, prototype, notes } = result;
  const either = (has: (side: RunSide) => unknown) => [before, after].some(has);
  const row = (name: string, cell: (side: RunSide, other: RunSide) => ComponentChildren) => (
    <tr>
      <th scope="row">{name}</th>
      <td>{cell(before, after)}</td>
      <td>{cell(after, before)}</td>
    </tr>
  );
  const listed = (name: string, of: (side: RunSide) => string[]) =>
    row(name, (side, other) => <Values values={of(side)} others={of(other)} />);
  const memory = (name: string, type: ValueType, of: (side: RunSide) => string[]) =>
    row(name, (side, other) => <Memory type={type} values={of(side)} others={of(other)} />);
  return (
    <>
      <p role="status" class={`verdict ${agree ? "passed" : "failure"}`}>
        {speedOf(result)} {agree ? "The results agree." : "The results differ."}
      </p>
      {notes.map((note) => (
        <p class="verdict missed">{note}</p>
      ))}
      <table>
        <thead>
          <tr>
            <td />
            <th>Before</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {row("Time", (side) => (
            <>
              {duration(side.nanoseconds)} <span class="faint">±{duration(side.noise)}</span>
            </>
          ))}
          {!prototype.program &&
            !prototype.parameters.some((each) => each.holds_result) &&
            either((side) => side.exit_status === null) &&
            listed("Returns", (side) => [returned(side, prototype)])}
          {either((side) => side.contents) &&
            memory("Which holds", prototype.result!, (side) => side.contents ?? [])}
          {either((side) => side.exit_status !== null) &&
            listed("Exit status", (side) => [String(side.exit_status ?? "none")])}
          {buffers.map((index, place) => {
            const parameter = prototype.parameters[index]!;
            const name = parameter.holds_result ? "Returns" : parameter.name;
            return memory(name, parameter, (side) => side.buffers[place] ?? []);
          })}
        </tbody>
      </table>
      {either((side) => side.printed) && <Printed before={before.printed} after={after.printed} />}
    </>
  );
}

function speedOf({ before, after, faster }: RunResult): string {
  if (!faster) return "Neither side is faster: the difference is within noise.";
  const times = [before.nanoseconds, after.nanoseconds];
  const ratio = Number((Math.max(...times) / Math.min(...times)).toPrecision(3));
  return `${faster === "after" ? "After" : "Before"} is ${ratio.toLocaleString("en")}× faster.`;
}

function returned({ value, text, exit_status }: RunSide, called: Prototype): string {
  if (value === null) return exit_status === null ? "void" : "does not return";
  if (called.result?.kind === "number") return text ? `${text} (${value})` : value;
  const place = value.replace(/^arguments\.(\d+)([+-])(\d+)$/, (_, index, sign, bytes) => {
    const name = called.parameters[Number(index)]?.name ?? "";
    return bytes === "0" ? name : `${name} ${sign} ${bytes} bytes`;
  });
  if (text === null) return place;
  return value === "string" ? JSON.stringify(text) : `${JSON.stringify(text)} (${place})`;
}

interface Sides {
  values: string[];
  others: string[];
}

function Memory({ type, values, others }: Sides & { type: ValueType }) {
  const text = (all: string[]) => [stringIn(all)];
  const spelled = (all: string[]) => all.map((value) => spell(value, type));
  return (
    <>
      {(type.character || type.std_string) && (
        <div class="string">
          <Values values={text(values)} others={text(others)} />
        </div>
      )}
      {!type.std_string && <Values values={spelled(values)} others={spelled(others)} />}
    </>
  );
}

/** Of a long buffer, the stretch where the two first differ. */
function Values({ values, others }: Sides) {
  const differs = values.findIndex((value, index) => value !== others[index]);
  const start = differs < MOST_ELEMENTS ? 0 : differs;
  const rest = values.length - start - MOST_ELEMENTS;
  return (
    <>
      {start > 0 && <span class="faint">from element {start}: </span>}
      {values.slice(start, start + MOST_ELEMENTS).map((value, offset) => (
        <>{value === others[start + offset] ? value : <mark>{value}</mark>} </>
      ))}
      {rest > 0 && <span class="faint">and {rest} more</span>}
    </>
  );
}
