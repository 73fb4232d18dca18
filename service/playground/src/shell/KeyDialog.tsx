import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { answerForKey, apiKey, askingForKey } from "../api/client";

const COMPLAINTS = {
  needed: "The service needs a key.",
  refused: "The service refused this key.",
  offered: "",
};

export function KeyDialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [key, setKey] = useState(apiKey.peek());
  const complaint = COMPLAINTS[askingForKey.value ?? "offered"];
  useLayoutEffect(() => {
    if (!dialog.current) return;
    // Unasked for, it stands aside and leaves the keyboard to whatever the user is typing in.
    if (complaint && document.activeElement?.matches(":read-write")) dialog.current.open = true;
    else dialog.current.showModal();
  }, []);
  const cancel = () => answerForKey(null);
  function onSubmit(event: Event) {
    event.preventDefault();
    answerForKey(key.trim());
  }
  return (
    <dialog
      ref={dialog}
      aria-labelledby="key-title"
      onCancel={cancel}
      onKeyDown={(event) => event.key === "Escape" && cancel()}
    >
      <form onSubmit={onSubmit}>
        <h2 id="key-title">API key</h2>
        {complaint && <p class="failure">{complaint}</p>}
        <p class="faint">
          The service's operator makes one with <code>irforge keys create</code>. It stays in this
          tab, and is never part of a link.
        </p>
        <input
          type="password"
          aria-label="Key"
          autocomplete="off"
          pattern="[ -~]*"
          value={key}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setKey(event.currentTarget.value)}
        />
        <div class="bar">
          <span class="spacer" />
          <button type="button" onClick={cancel}>
            Cancel
          </button>
          <button class="primary">Use key</button>
        </div>
      </form>
    </dialog>
  );
}
