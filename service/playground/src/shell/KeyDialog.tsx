import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { apiKey, askingForKey } from "../api/client";

export function KeyDialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [key, setKey] = useState(apiKey.peek());
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => (askingForKey.value = null);
  function onSubmit(event: Event) {
    event.preventDefault();
    apiKey.value = key.trim();
    close();
  }
  return (
    <dialog ref={dialog} aria-labelledby="key-title" onClose={close}>
      <form onSubmit={onSubmit}>
        <h2 id="key-title">API key</h2>
        {askingForKey.value === "refused" && (
          <p class="failure">The service {apiKey.value ? "refused this key" : "needs a key"}.</p>
        )}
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
          onInput={(event) => setKey(event.currentTarget.value)}
        />
        <div class="bar">
          <span class="spacer" />
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button class="primary">Use key</button>
        </div>
      </form>
    </dialog>
  );
}
