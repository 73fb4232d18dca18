import { targetOf, tripleIn, triplesOf } from "../analysis/triples";
import type { TargetInfo } from "../api/types";
import { targetsOf } from "../state/catalog";
import type { Setup } from "../state/format";
import { session } from "../state/session";
import { Picker } from "./controls";

interface Props {
  setup: Setup;
  change: (part: Partial<Setup>) => void;
}

function forSource(targets: TargetInfo[]) {
  const all = triplesOf(targets.filter((target) => target.c_cpus));
  const hosted = targets.flatMap((target) => target.triples_with_headers);
  const groups = {
    "With the C and C++ libraries": all.filter((triple) => hosted.includes(triple)),
    "With only clang's headers": all.filter((triple) => !hosted.includes(triple)),
  };
  return { choices: [], groups };
}

/** A module that was made for one target can leave it only for a GPU, by `julia-gpu`. */
function forModule(targets: TargetInfo[], ownTriple: string | undefined, pipeline: string) {
  const all = triplesOf(targets);
  if (pipeline.includes("julia-gpu")) {
    return { choices: all.filter((triple) => /^(nvptx64|amdgcn)/.test(triple)) };
  }
  return { choices: ownTriple ? [] : all };
}

export function TargetPickers({ setup, change }: Props) {
  const { language, source } = session.value;
  const isModule = language === "llvm";
  const targets = targetsOf(setup.toolchain);
  const stated = isModule ? tripleIn(source) : undefined;
  const ownTriple = stated === "unknown-unknown-unknown" ? undefined : stated;
  const triple = setup.triple || ownTriple;
  const target = triple ? targetOf(triple, targets) : targets.find((each) => each.default);
  return (
    <>
      <Picker
        label="Target"
        none={ownTriple ? "the module's" : "default"}
        {...(isModule ? forModule(targets, ownTriple, setup.pipeline) : forSource(targets))}
        value={setup.triple}
        onChange={(triple) => change({ triple, cpu: "", features: "" })}
      />
      <Picker
        label="CPU"
        none="default"
        choices={(isModule ? target?.ir_cpus : target?.c_cpus) ?? []}
        value={setup.cpu}
        onChange={(cpu) => change({ cpu })}
      />
    </>
  );
}
