import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

interface Props<T> {
  label: string;
  /** Its id, if a combobox keeps the focus and moves the selection. */
  drivenAs?: string;
  items: T[];
  rowHeight: number | ((item: T) => number);
  selected: number;
  onSelect: (index: number, item: T) => void;
  children: (item: T) => ComponentChildren;
}

/** Where each row begins, and then where the last one ends. */
function startsOf<T>(items: T[], height: Props<T>["rowHeight"]): number[] {
  let y = 0;
  return [0, ...items.map((item) => (y += typeof height === "number" ? height : height(item)))];
}

/** A list box that draws only the rows in sight. */
export function List<T>(props: Props<T>) {
  const { label, drivenAs, items, rowHeight, selected, onSelect, children } = props;
  const ownId = useId();
  const id = drivenAs ?? ownId;
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const starts = useMemo(() => startsOf(items, rowHeight), [items, rowHeight]);
  const rowAt = (y: number) => starts.findLastIndex((start) => start <= y);
  // The list may have shrunk since it was scrolled.
  const seen = Math.max(0, Math.min(top, starts.at(-1)! - screen.height));
  const first = Math.max(0, rowAt(seen) - 10);
  const drawn = items.slice(first, rowAt(seen + screen.height) + 10);

  const [start, end] = [starts[selected], starts[selected + 1]];
  useLayoutEffect(() => {
    if (!box.current || start === undefined || end === undefined) return;
    const { scrollTop, clientHeight } = box.current;
    box.current.scrollTop = Math.min(start, Math.max(scrollTop, end - clientHeight));
  }, [start, end]);

  function onKeyDown(event: KeyboardEvent) {
    const all = items.length;
    const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20, End: all, Home: -all };
    const move = moves[event.key as keyof typeof moves];
    if (!move || !all) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(all - 1, selected + move));
    onSelect(index, items[index]!);
  }

  return (
    <div
      ref={box}
      class="list"
      role="listbox"
      id={id}
      tabIndex={drivenAs ? -1 : 0}
      aria-label={label}
      aria-activedescendant={drawn[selected - first] ? `${id}-${selected}` : undefined}
      onKeyDown={onKeyDown}
      onScroll={(event) => setTop(event.currentTarget.scrollTop)}
    >
      <div style={{ height: `${starts.at(-1)}px`, paddingTop: `${starts[first]}px` }}>
        {drawn.map((item, offset) => (
          <div
            key={first + offset}
            id={`${id}-${first + offset}`}
            role="option"
            aria-selected={first + offset === selected}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
            style={{ height: `${starts[first + offset + 1]! - starts[first + offset]!}px` }}
            onClick={() => onSelect(first + offset, item)}
          >
            {children(item)}
          </div>
        ))}
      </div>
    </div>
  );
}
