import { lineNumbers } from "@codemirror/view";
import { computed, signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { excerpt, isCluttered, withoutLibrary, type Excerpt } from "../analysis/excerpts";
import type { Emit, ListedFunction, Listing, Listings } from "../api/types";
import { inPageTerms } from "../api/wording";
import { Code } from "../editor/Code";
import { lineClass, markLines, watchLines } from "../editor/marks";
import { listingCommand, useCurl } from "../state/curl";
import { download } from "../state/downloads";
import { attempt } from "../state/messages";
import { focus, pointAt } from "../state/focus";
import {
  chosenName,
  functions,
  listingOf,
  readableMessage,
  useReadableCode,
} from "../state/functions";
import { compiled } from "../state/requests";
import { Check } from "../widgets/controls";
import { counted } from "../widgets/figures";
import { Empty } from "../widgets/states";
import { AwaitCompile } from "./bisect/Bisect";
import { FunctionPicker } from "./FunctionPicker";
import { DemangleCheck, FormatSwitch } from "./switches";
import { inlinedAway, NoFunctions, Whereabouts } from "./Whereabouts";

const DOWNLOADS: [Emit, string][] = [
  ["ir", ".ll"],
  ["bitcode", ".bc"],
  ["asm", ".s"],
  ["object", ".o"],
];
const NUMBERS = lineNumbers();

const wholeListing = signal(false);

/** The function to show alone. One that an edit has taken out of the input no longer counts. */
const alone = computed(() => {
  const isChosen = ({ name }: ListedFunction) => name === chosenName.value;
  const found =
    chosenName.value &&
    (listingOf(compiled.value.value).functions.some(isChosen) || functions.value.some(isChosen));
  return found ? chosenName.value : "";
});

export function Output() {
  useCurl(() => listingCommand(compiled.peek(), alone.peek()));
  return (
    <>
      <div class="bar">
        <FunctionPicker all value={alone.value} />
        <FormatSwitch />
        <DemangleCheck />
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
      <AwaitCompile answer={compiled.value}>{(result) => <Result result={result} />}</AwaitCompile>
    </>
  );
}

function Result({ result }: { result: Listings }) {
  const { listings, diagnostics, stats } = result;
  const listing = listingOf(result);
  const [name, whole] = [alone.value, wholeListing.value];
  const chosen = listing.functions.find((each) => each.name === name);
  const folded = !whole && isCluttered(listing);
  const shown = useMemo(
    () => (chosen ? excerpt(listing, [chosen]) : folded ? withoutLibrary(listing) : listing),
    [listing, chosen, folded],
  );
  return (
    <>
      {!name && !stats.after.functions && (
        <div class="bar">
          <NoFunctions />
        </div>
      )}
      {name && !chosen ? (
        <Empty>
          <Whereabouts name={name} />
        </Empty>
      ) : (
        <Linked shown={shown} language={listings.asm ? "asm" : "ir"} key={name} />
      )}
      {!name && <LeftOut listing={listing} />}
      {diagnostics.length > 0 && (
        <pre class="detail missed" tabIndex={0}>
          {diagnostics
            .map(
              ({ severity, code, message }) =>
                `${severity}: ${readableMessage(code, inPageTerms(code, message))}`,
            )
            .join("\n")}
        </pre>
      )}
    </>
  );
}

/** The functions that a view of all does not show. */
function LeftOut({ listing }: { listing: Listing }) {
  const [open, setOpen] = useState(false);
  const library = listing.functions.filter(({ own }) => !own).length;
  const gone = inlinedAway.value;
  if (!isCluttered(listing) && !gone.length) return null;
  return (
    <div class="detail left-out">
      {isCluttered(listing) && (
        <Check
          label={`Whole listing${library ? `, with ${counted(library, "library function")}` : ""}`}
          value={wholeListing.value}
          onChange={(whole) => (wholeListing.value = whole)}
        />
      )}
      {gone.length > 0 && (
        <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{counted(gone.length, "function")} inlined and dropped</summary>
          {open && gone.map((name) => <Whereabouts name={name} key={name} />)}
        </details>
      )}
    </div>
  );
}

function Linked({ shown, language }: { shown: Excerpt; language: "ir" | "asm" }) {
  const { lines } = shown;
  const text = useReadableCode(shown.text, language);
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
  return <Code label="Output" {...{ text, language, extensions, reveal }} />;
}
