import { targetOf, tripleIn, triplesFor } from "../analysis/triples";
import { targetsOf } from "../state/catalog";
import type { Setup } from "../state/format";
import { compiled } from "../state/requests";
import { session } from "../state/session";
import { Picker } from "./controls";

interface Props {
  setup: Setup;
  change: (part: Partial<Setup>) => void;
}

export function TargetPickers({ setup, change }: Props) {
  const targets = targetsOf(setup.toolchain);
  const ownTriple = tripleIn(session.value.source);
  const shownTriple = tripleIn(compiled.value.value?.listings.ir?.text ?? "");
  const target = targetOf(setup.triple || (ownTriple ?? shownTriple ?? "x86_64"), targets);
  return (
    <>
      <Picker
        label="Target"
        none={ownTriple ? "the module's" : "default"}
        choices={triplesFor(targets)}
        value={setup.triple}
        onChange={(triple) => change({ triple, cpu: "", features: "" })}
      />
      <Picker
        label="CPU"
        none="default"
        choices={target?.cpus ?? []}
        value={setup.cpu}
        onChange={(cpu) => change({ cpu })}
      />
    </>
  );
}
