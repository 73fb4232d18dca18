import { effect, signal } from "@preact/signals";
import { Picker } from "../widgets/controls";

const theme = signal(localStorage.getItem("irforge.theme") ?? "");
effect(() => {
  document.documentElement.dataset.theme = theme.value;
  localStorage.setItem("irforge.theme", theme.value);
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
