import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { askingForKey } from "../api/client";
import { openFile } from "../state/files";
import { attempt } from "../state/messages";
import { compiled } from "../state/requests";
import { session, typing, update } from "../state/session";
import { Check } from "../widgets/controls";
import { SetupBar } from "../widgets/SetupBar";
import { Divider } from "./Divider";
import { Header } from "./Header";
import { KeyDialog } from "./KeyDialog";
import { Results } from "./Results";
import { Source } from "./Source";
import { Status, Toast } from "./Status";

function onDragOver(event: DragEvent) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

function onDrop(event: DragEvent) {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  attempt(openFile(file));
}

/** A signal, so that a keystroke changes the class without drawing the page again. */
const frameClass = computed(() => (typing.value ? "stack playground typing" : "stack playground"));

const problem = computed(() => compiled.value.problem);

export function App() {
  const [share, setShare] = useState(44);
  const { stripOptnone } = session.value;
  return (
    <div id="app" class={frameClass} onDragOver={onDragOver} onDrop={onDrop}>
      <Header />
      <main class="stack">
        <SetupBar which="setup" problem={problem.value}>
          <Check
            label="Strip optnone"
            value={stripOptnone}
            onChange={(stripOptnone) => update({ stripOptnone })}
          />
        </SetupBar>
        <div class="panes" style={{ "--share": `${share}%` }}>
          <Source />
          <Divider share={share} onChange={setShare} />
          <Results />
        </div>
      </main>
      <Status />
      <Toast />
      {askingForKey.value && <KeyDialog />}
    </div>
  );
}
