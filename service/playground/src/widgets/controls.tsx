interface Control<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

interface PickerProps extends Control<string> {
  choices: string[];
  /** Further choices, under headings. */
  groups?: Record<string, string[]>;
  /** What the empty value is called, if it may be chosen. */
  none?: string;
}

/** The current value is always a choice, since a link may bring one that the service lacks. */
export function Picker({ label, value, onChange, choices, groups = {}, none }: PickerProps) {
  const grouped = Object.entries(groups).filter(([, members]) => members.length);
  const listed = grouped.some(([, members]) => members.includes(value));
  const all = new Set([...(none ? [""] : []), ...choices, ...(listed ? [] : [value])]);
  const option = (choice: string) => (
    <option key={choice} value={choice}>
      {choice || none}
    </option>
  );
  return (
    <label class="field">
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={(e) => onChange(e.currentTarget.value)}>
        {[...all].map(option)}
        {grouped.map(([heading, members]) => (
          <optgroup key={heading} label={heading}>
            {members.map(option)}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

export function TextField({ label, value, onChange, hint }: Control<string> & { hint?: string }) {
  return (
    <label class="field wide">
      <span>{label}</span>
      <input
        value={value}
        placeholder={hint}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Check({ label, value, onChange }: Control<boolean>) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

export function Switch<T extends string>(props: Control<T> & { names: Record<T, string> }) {
  return (
    <div class="switch" role="group" aria-label={props.label}>
      {(Object.keys(props.names) as T[]).map((value) => (
        <button aria-pressed={value === props.value} onClick={() => props.onChange(value)}>
          {props.names[value]}
        </button>
      ))}
    </div>
  );
}
