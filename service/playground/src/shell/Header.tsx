import { askingForKey } from "../api/client";
import icon from "../icon.svg";
import { copyAsCurl } from "../state/curl";
import { share } from "../state/links";
import { attempt } from "../state/messages";
import { ThemePicker } from "./ThemePicker";
import { DraftPicker, ExamplePicker } from "./WorkPickers";

export function Header() {
  return (
    <header class="bar">
      <h1>
        <img src={icon} alt="" width={22} height={22} />
        irforge
      </h1>
      <ExamplePicker />
      <DraftPicker />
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
