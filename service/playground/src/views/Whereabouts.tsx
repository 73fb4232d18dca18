// Why a function, or every function, is missing from the output.

import { computed } from "@preact/signals";
import { hostsOf, inlinings } from "../analysis/inlining";
import { hasRemarks } from "../state/catalog";
import { choose, listingOf, readable } from "../state/functions";
import { compiled } from "../state/requests";
import { settled } from "../state/session";
import "../styles/functions.css";

const MOST_NAMED = 8;

const result = computed(() => compiled.value.value);
const kept = computed(() => new Set(listingOf(result.value).functions.map(({ name }) => name)));
const inlined = computed(() => inlinings(result.value?.remarks ?? []));

/** The source's functions that were inlined and then deleted. */
export const inlinedAway = computed(() =>
  [...inlined.value]
    .filter(([name, { inSource }]) => inSource && !kept.value.has(name))
    .map(([name]) => name),
);

/** For a function of the input: where it went, or nothing if the output has it. */
export function Whereabouts({ name }: { name: string }) {
  if (!result.value || kept.value.has(name)) return null;
  return (
    <span class="whereabouts">
      <code>{readable(name)}</code> {fateOf(name)}
    </span>
  );
}

function fateOf(name: string) {
  const hosts = hostsOf(name, inlined.value, kept.value);
  // Passes such as argument promotion and specialization add a suffix to the name.
  const copies = [...kept.value].filter((other) => other.startsWith(`${name}.`));
  if (copies.length) return <>was replaced by {links(copies)}</>;
  if (hosts.length) return <>was inlined into {links(hosts)}</>;
  if (inlined.value.has(name)) return "was inlined, but only into code that was then deleted.";
  if (!hasRemarks(settled.value.setup))
    return "was inlined or deleted; this toolchain does not say which.";
  return "was not inlined, but the output has no use for its body, which was dropped.";
}

function links(names: string[]) {
  return (
    <>
      {names.slice(0, MOST_NAMED).map((name, index) => (
        <>
          {index > 0 && ", "}
          <button title={readable(name)} onClick={() => choose(name)}>
            {readable(name)}
          </button>
        </>
      ))}
      {names.length > MOST_NAMED && ` and ${names.length - MOST_NAMED} more`}
    </>
  );
}

/** What keeps code from being made, by the words in the source that ask for it. */
const OMISSIONS: [RegExp, string, string][] = [
  [/\bstatic\b/, "A static function that nothing calls gets no code.", "Remove “static”."],
  [
    /\b(inline|constexpr)\b/,
    "An inline or constexpr function that nothing calls gets no code.",
    "Remove that word, or call it from a plain function.",
  ],
  [
    /\btemplate\b|\(\s*(const\s+)?auto\b/,
    "A template gets no code until it is instantiated.",
    "Call it from a plain function, or write a line such as “template int f<int>(int);”.",
  ],
  [
    /\bnamespace\s*\{/,
    "A function in an unnamed namespace that nothing calls gets no code.",
    "Move it out.",
  ],
  [
    /\b(struct|class)\b[^;{()]*\{[^}]*\)[\w\s]*\{/,
    "A method defined within its class gets no code until it is called.",
    "Call it from a plain function.",
  ],
];

/** Why the output defines no function, with the remedy. Nothing if it defines one. */
export function NoFunctions() {
  const stats = result.value?.stats;
  if (!stats || stats.after.functions) return null;
  const { language, source } = settled.value;
  const reasons = [];
  if (language !== "llvm")
    reasons.push(...OMISSIONS.filter(([words]) => words.test(source)).map(([, ...text]) => text));
  else if (stats.before.functions)
    reasons.push([
      "The optimizer deletes a function that nothing calls if it is internal, private, linkonce or available_externally.",
      "Remove that word from its “define” line.",
    ]);
  return (
    <span class="no-functions" role="note">
      <strong>The output has no functions.</strong>
      {reasons.map((reason) => (
        <span>{reason.join(" ")}</span>
      ))}
      {!reasons.length && !stats.before.functions && <span>The source defines none.</span>}
    </span>
  );
}
