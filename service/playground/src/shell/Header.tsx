import { askingForKey } from "../api/client";
import { GALLERY } from "../gallery";
import icon from "../icon.svg";
import { copyAsCurl } from "../state/curl";
import { share } from "../state/links";
import { attempt } from "../state/messages";
import { open, session } from "../state/session";
import { Picker } from "../widgets/controls";
import { ThemePicker } from "./ThemePicker";

export function Header() {
  const { source, view } = session.value;
  return (
    <header class="bar">
      <h1>
        <img src={icon} alt="" width={22} height={22} />
        irforge
      </h1>
      <Picker
        label="Example"
        none="your own code"
        choices={GALLERY.map(({ title }) => title)}
        value={GALLERY.find((example) => example.session.source === source)?.title ?? ""}
        onChange={(title) => {
          const example = GALLERY.find((candidate) => candidate.title === title);
          open(example ? { ...example.session, view } : { source: "" });
        }}
      />
      <span class="spacer" />
      <ThemePicker />
      <a href="builds">Builds</a>
      <a href="docs">API</a>
      <button onClick={() => (askingForKey.value = "offered")}>API key</button>
      <button onClick={() => attempt(copyAsCurl())}>Copy as curl</button>
      <button class="primary" onClick={() => attempt(share())}>
        Share
      </button>
    </header>
  );
}
