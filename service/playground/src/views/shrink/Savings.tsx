import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Shrunk } from "../../api/types";
import { readable } from "../../state/names";
import { Delta } from "../../widgets/figures";

const FIRST_ROWS = 6;

export function Savings({ functions, choices }: Shrunk) {
  const size = (bytes: number) => (bytes ? bytes.toLocaleString("en") : "inlined");
  return (
    <>
      <Table heads={["Function", "-Oz", "Shrunk", "Bytes"]} items={functions}>
        {({ name, before, after }) => (
          <>
            <th scope="row" class="clip" title={readable(name)}>
              <code>{readable(name)}</code>
            </th>
            <td>{size(before)}</td>
            <td>{size(after)}</td>
            <td>
              <Delta of={after - before} />
            </td>
          </>
        )}
      </Table>
      <Table heads={["Choice", "Uses", "Bytes"]} items={choices}>
        {({ name, description, saved, uses }) => (
          <>
            <th scope="row">
              <code>{name}</code> <span class="faint">{description}</span>
            </th>
            <td>{uses}</td>
            <td>
              <Delta of={-saved} />
            </td>
          </>
        )}
      </Table>
    </>
  );
}

interface Props<T> {
  heads: string[];
  items: T[];
  children: (item: T) => ComponentChildren;
}

function Table<T>({ heads, items, children }: Props<T>) {
  const [all, setAll] = useState(false);
  const shown = all ? items : items.slice(0, FIRST_ROWS);
  const noun = heads[0]!.toLowerCase();
  if (!items.length) return null;
  return (
    <div>
      <table aria-label={`Savings by ${noun}`}>
        <thead>
          <tr>
            {heads.map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((item) => (
            <tr>{children(item)}</tr>
          ))}
        </tbody>
      </table>
      {shown.length < items.length && (
        <button type="button" onClick={() => setAll(true)}>
          Show all {items.length} {noun}s
        </button>
      )}
    </div>
  );
}
