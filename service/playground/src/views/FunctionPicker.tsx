import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { functionsIn, type IrFunction } from "../analysis/functions";
import type { Answer } from "../api/query";
import type { ListedFunction, Listings } from "../api/types";
import { briefly, choose, functions, readable } from "../state/functions";
import { irBefore } from "../state/requests";
import { counted } from "../widgets/figures";
import { List } from "../widgets/List";
import "../styles/functions.css";

const ALL = "All functions";
const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

export function useFunctions({ value }: Answer<Listings>): IrFunction[] {
  return useMemo(() => functionsIn(value?.listings.ir?.text ?? ""), [value]);
}

interface Props {
  /** The function that the view shows, or empty for all. */
  value: string;
  /** Whether the view can show all. */
  all?: boolean;
  /** Those that the view can show, if not every function of the input and the output. */
  among?: { name: string }[];
}

interface Row {
  /** Without one, the row unfolds the library's functions. */
  name?: string;
  text: string;
  aside?: string;
}

/** Sets `session.function`. The functions are fetched only while it is open. */
export function FunctionPicker({ value, all = false, among }: Props) {
  const id = useId();
  const popup = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const [search, setSearch] = useState("");
  const [unfolded, setUnfolded] = useState(false);
  const [moved, setMoved] = useState<number>();
  const title = value ? briefly(value) : all ? ALL : "";

  const offered = open ? offeredOf(among) : [];
  const inLibrary = offered.some(({ name, own }) => !own && name === value);
  const rows = open ? rowsOf(offered, search, all, unfolded || inLibrary) : [];
  const current = search ? 0 : rows.findIndex(({ name }) => name === value);
  const active = Math.max(0, Math.min(moved ?? current, rows.length - 1));

  const loading = open && irBefore.value.loading;

  useLayoutEffect(() => {
    const room = innerHeight - (popup.current?.getBoundingClientRect().top ?? 0);
    popup.current?.style.setProperty("--room", `${room}px`);
  }, [open]);

  function close() {
    setOpen(false);
    setSearch("");
    setUnfolded(false);
    setMoved(undefined);
  }

  function take(index: number, { name }: Row) {
    setMoved(index);
    if (name === undefined) return setUnfolded(true);
    choose(name);
    close();
  }

  function onKeyDown(event: KeyboardEvent) {
    const [move, row] = [MOVES[event.key], rows[active]];
    // The first character of a search replaces the title.
    if (!open && event.key.length === 1 && !event.ctrlKey && !event.metaKey)
      (event.currentTarget as HTMLInputElement).select();
    if (!move && event.key !== "Enter" && !(open && event.key === "Escape")) return;
    event.preventDefault();
    if (!open) setOpen(true);
    else if (move) setMoved(Math.max(0, active + move));
    else if (event.key === "Escape") close();
    else if (row) take(active, row);
  }

  return (
    <div class="field function-picker">
      <span aria-hidden>Function</span>
      <input
        role="combobox"
        aria-label="Function"
        aria-autocomplete="list"
        aria-expanded={rows.length > 0}
        aria-controls={rows.length ? id : undefined}
        aria-activedescendant={rows.length ? `${id}-${active}` : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        title={readable(value)}
        placeholder="Type to search"
        value={open ? search : title}
        onFocus={(event) => event.currentTarget.select()}
        onClick={() => setOpen(true)}
        onBlur={close}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setOpen(true);
          setSearch(event.currentTarget.value);
          setMoved(undefined);
        }}
      />
      {open && (
        <div ref={popup} class="choices" onMouseDown={(event) => event.preventDefault()}>
          {rows.length > 0 && (
            <List
              label="Choices"
              drivenAs={id}
              items={rows}
              rowHeight={28}
              selected={active}
              onSelect={take}
            >
              {({ name, text, aside }) => (
                <div class={name ? "choice named" : "choice"} title={text}>
                  <span class="clip">{text}</span>
                  <span class="faint">{aside}</span>
                </div>
              )}
            </List>
          )}
          <p role="status">
            {loading ? "Looking for more…" : !rows.length && "No function matches."}
          </p>
        </div>
      )}
    </div>
  );
}

function offeredOf(among: Props["among"]): ListedFunction[] {
  const names = among && new Set(among.map(({ name }) => name));
  return functions.value.filter(({ name }) => names?.has(name) ?? true);
}

/** A search looks into the library too, and takes its words in any order. */
function rowsOf(offered: ListedFunction[], search: string, all: boolean, unfolded: boolean): Row[] {
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  const [own, library]: [Row[], Row[]] = [[], []];
  for (const each of offered) {
    const [name, text] = [each.name, readable(each.name)];
    if (search !== name && !words.every((word) => text.toLowerCase().includes(word))) continue;
    if (each.own) own.push({ name, text, aside: each.line ? `line ${each.line}` : "" });
    else library.push({ name, text, aside: "library" });
  }
  library.sort((a, b) => (a.text < b.text ? -1 : 1));
  if (words.length) return [...own, ...library];
  const folded = !unfolded && own.length > 0 && library.length > 0;
  const fold = { text: `Show ${counted(library.length, "library function")}` };
  return [...(all ? [{ name: "", text: ALL }] : []), ...own, ...(folded ? [fold] : library)];
}
