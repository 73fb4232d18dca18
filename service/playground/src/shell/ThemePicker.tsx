import { effect, signal } from "@preact/signals";
import { recall, remember } from "../api/storage";
import { Picker } from "../widgets/controls";

const theme = signal(recall("localStorage", "theme"));
effect(() => {
  document.documentElement.dataset.theme = theme.value;
  remember("localStorage", "theme", theme.value);
});

export function ThemePicker() {
  return (
    <Picker
      label="Theme"
      none="system"
      choices={["light", "dark"]}
      value={theme.value}
      onChange={(name) => (theme.value = name)}
    />
  );
}
