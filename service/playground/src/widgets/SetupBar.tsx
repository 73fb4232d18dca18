import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Problem } from "../api/client";
import { Code } from "../editor/Code";
import { completePipeline } from "../editor/completion";
import { pipelineMarks } from "../editor/errorMarks";
import { markLines } from "../editor/marks";
import { passesOf, toolchains } from "../state/catalog";
import type { Setup } from "../state/format";
import { session, showing, type } from "../state/session";
import { Picker, TextField } from "./controls";
import { TargetPickers } from "./TargetPickers";

const ONE_LINE = [
  EditorView.lineWrapping,
  placeholder("no passes"),
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    { key: "Enter", run: () => true },
  ]),
];

const LEVELS = ["O0", "O1", "O2", "O3", "Os", "Oz"];

interface Props {
  which: "setup" | "rival";
  /** Of the compile with these settings. */
  problem?: Problem;
  /** Further controls for the second row. */
  children?: ComponentChildren;
}

/** A pipeline, with the target and the toolchain that it runs on. */
export function SetupBar({ which, problem, children }: Props) {
  const [more, setMore] = useState(false);
  const setup = session.value[which];
  const change = (part: Partial<Setup>) => type({ [which]: { ...session.peek()[which], ...part } });
  const bound = (name: keyof Setup) => ({
    value: setup[name],
    onChange: (value: string) => change({ [name]: value }),
  });

  const passes = passesOf(setup.toolchain);
  const completion = useMemo(
    () => autocompletion({ override: [completePipeline(passes)], icons: false }),
    [passes],
  );
  const mistake = problem?.field === "pipeline" ? problem : undefined;
  const extensions = useMemo(
    () => [ONE_LINE, completion, mistake ? markLines((line) => pipelineMarks(line, mistake)) : []],
    [completion, mistake],
  );
  const level =
    LEVELS.find((name) => [name, `default<${name}>`].includes(setup.pipeline.trim())) ?? "";
  const served = toolchains.value.value ?? [];
  const usual = served.find((toolchain) => toolchain.default)?.name;
  const hidden = [setup.features, setup.llvmOptions].filter(Boolean).length;

  return (
    <div class="setup" role="group" aria-label={which === "setup" ? "Settings" : "Settings of B"}>
      <div class="bar">
        <Picker
          label="Level"
          none={level ? undefined : "custom"}
          choices={LEVELS}
          value={level}
          onChange={(chosen) => change({ pipeline: `default<${chosen}>` })}
        />
        <div class="field pipeline">
          <span>Pipeline</span>
          <Code
            key={showing.value}
            label="Pipeline"
            language="pipeline"
            text={setup.pipeline}
            extensions={extensions}
            onEdit={(read) => change({ pipeline: read() })}
          />
        </div>
        <TargetPickers setup={setup} change={change} />
        <Picker
          label="Toolchain"
          none={usual ? `${usual} (default)` : "default"}
          choices={served.map(({ name }) => name)}
          {...bound("toolchain")}
        />
        <button aria-expanded={more} onClick={() => setMore(!more)}>
          More{hidden > 0 && <span class="count">{hidden}</span>}
        </button>
      </div>
      {more && (
        <div class="bar">
          <TextField label="Triple" hint="any that LLVM knows" {...bound("triple")} />
          <TextField label="Features" hint="+avx2,-fma" {...bound("features")} />
          <TextField label="LLVM options" hint="-inline-threshold=500" {...bound("llvmOptions")} />
          {children}
        </div>
      )}
    </div>
  );
}
