import { lineNumbers } from "@codemirror/view";
import { useMemo } from "preact/hooks";
import type { Emit, Listings } from "../api/types";
import { inPageTerms } from "../api/wording";
import { Code } from "../editor/Code";
import { lineClass, markLines, watchLines } from "../editor/marks";
import { download } from "../state/downloads";
import { attempt } from "../state/messages";
import { focus, pointAt } from "../state/focus";
import { listingOf } from "../state/functions";
import { compiled } from "../state/requests";
import { Await } from "../widgets/states";
import { FormatSwitch } from "./switches";

const DOWNLOADS: [Emit, string][] = [
  ["ir", ".ll"],
  ["bitcode", ".bc"],
  ["asm", ".s"],
  ["object", ".o"],
];
const NUMBERS = lineNumbers();

export function Output() {
  return (
    <>
      <div class="bar">
        <FormatSwitch />
        <span class="spacer" />
        <span class="faint">Download</span>
        <div class="switch">
          {DOWNLOADS.map(([kind, name]) => (
            <button aria-label={`Download ${name}`} onClick={() => attempt(download(kind))}>
              {name}
            </button>
          ))}
        </div>
      </div>
      <Await answer={compiled.value}>{(result) => <Listing result={result} />}</Await>
    </>
  );
}

function Listing({ result }: { result: Listings }) {
  const { listings, diagnostics } = result;
  const { text, lines } = listingOf(result);
  const lit = focus.value;
  const watcher = useMemo(
    () => watchLines((line, chosen) => pointAt(lines[line - 1], chosen ? "source" : undefined)),
    [lines],
  );
  const extensions = useMemo(() => {
    const marks = markLines((line) =>
      lit && lines[line.number - 1] === lit.line ? [lineClass(line, "linked")] : [],
    );
    return [NUMBERS, watcher, marks];
  }, [watcher, lit]);
  const reveal = useMemo(() => {
    const line = lit?.reveal === "output" ? lines.indexOf(lit.line) + 1 : 0;
    return line ? { line } : null;
  }, [lit]);
  const language = listings.asm ? "asm" : "ir";
  return (
    <>
      <Code label="Output" {...{ text, language, extensions, reveal }} />
      {diagnostics.length > 0 && (
        <pre class="detail missed" tabIndex={0}>
          {diagnostics
            .map(({ severity, code, message }) => `${severity}: ${inPageTerms(code, message)}`)
            .join("\n")}
        </pre>
      )}
    </>
  );
}
