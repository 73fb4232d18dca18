import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props<T> {
  label: string;
  /** Its id, if a combobox keeps the focus and moves the selection. */
  drivenAs?: string;
  items: T[];
  rowHeight: number;
  selected: number;
  onSelect: (index: number, item: T) => void;
  children: (item: T) => ComponentChildren;
}

/** A list box that draws only the rows in sight. */
export function List<T>(props: Props<T>) {
  const { label, drivenAs, items, rowHeight, selected, onSelect, children } = props;
  const ownId = useId();
  const id = drivenAs ?? ownId;
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const rows = Math.ceil(screen.height / rowHeight) + 20;
  const first = Math.max(0, Math.min(Math.floor(top / rowHeight) - 10, items.length - rows));
  const drawn = items.slice(first, first + rows);

  useLayoutEffect(() => {
    if (!box.current || selected < 0) return;
    const { scrollTop, clientHeight } = box.current;
    const start = selected * rowHeight;
    box.current.scrollTop = Math.min(start, Math.max(scrollTop, start + rowHeight - clientHeight));
  }, [selected, rowHeight]);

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
      <div
        style={{ height: `${items.length * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}
      >
        {drawn.map((item, offset) => (
          <div
            key={first + offset}
            id={`${id}-${first + offset}`}
            role="option"
            aria-selected={first + offset === selected}
            aria-posinset={first + offset + 1}
            aria-setsize={items.length}
            style={{ height: `${rowHeight}px` }}
            onClick={() => onSelect(first + offset, item)}
          >
            {children(item)}
          </div>
        ))}
      </div>
    </div>
  );
}
