import type { Completion, CompletionSource } from "@codemirror/autocomplete";
import type { PassInfo } from "../api/types";

const ADAPTORS = ["module", "cgscc", "function", "loop", "loop-mssa"];

/** Completes pass names, and within angle brackets the pass's options. */
export function completePipeline(passes: PassInfo[]): CompletionSource {
  return (context) => {
    const word = context.matchBefore(/[\w.-]*/);
    const owner = context.matchBefore(/[\w.-]+<([^<>]*;)?[\w.-]*/)?.text.split("<")[0];
    if (!word) return null;
    if (owner) {
      const pass = passes.find(({ name }) => name === owner);
      return { from: word.from, options: pass ? optionsOf(pass) : [] };
    }
    if (context.matchBefore(/<[^<>]*/) || !(word.text || context.explicit)) return null;
    const names = passes.map(({ name, scope, origin, summary }) => ({
      label: name,
      detail: origin === "llvm" ? scope : `${scope} · ${origin}`,
      info: summary || undefined,
      boost: origin === "llvm" ? 0 : 1,
    }));
    const adaptors = ADAPTORS.map((label) => ({ label, apply: `${label}(`, detail: "(…)" }));
    return { from: word.from, options: [...names, ...adaptors] };
  };
}

function optionsOf({ options, parameters }: PassInfo): Completion[] {
  const stock = parameters.split(";").filter(Boolean);
  const ours = options.flatMap(({ name, type, summary: info, default: usual }): Completion[] => {
    if (type === "bool") return [{ label: usual ? `no-${name}` : name, info }];
    if (name === "level") return type.split(" | ").map((label) => ({ label, info }));
    return [{ label: `${name}=`, detail: type, info }];
  });
  return [...ours, ...stock.map((text) => ({ label: text.replace(/=.*/, "=") }))];
}
