import { useState } from "preact/hooks";
import { TextField } from "../widgets/controls";
import { Await } from "../widgets/states";
import { Badge, Figures, isPlainLink, percent, Section, span, Table, titleOf, when } from "./parts";
import { RemarksView } from "./RemarksView";
import { build, place } from "./state";
import { Timeline } from "./Timeline";
import type { Build, BuildEvent, Reason, Summary } from "./types";

const SLOWEST_SHOWN = 10;

export function BuildView({ summary }: { summary: Summary }) {
  const { id, start, end, client, directory } = summary;
  const views = { "": "Overview", files: "Files", remarks: "Remarks" };
  const { view } = place.value;
  const { value, ...rest } = build.value;
  return (
    <article class="sheet" tabIndex={0} aria-labelledby="build-title">
      <h2 id="build-title">{titleOf(summary)}</h2>
      <p class="faint">{[when(start), client, directory].filter(Boolean).join(" · ")}</p>
      <Figures
        of={{
          Duration: span(end - start),
          "Compiles and links": summary.events.toLocaleString("en"),
          "Hit rate": percent(summary.hit_rate),
          "Time in all files": span(summary.seconds),
          "Time queued": span(summary.seconds_queued),
        }}
      />
      <nav class="views" aria-label="Views">
        {Object.entries(views).map(([name, label]) => (
          <a href={`#${id}/${name}`} aria-current={name === view}>
            {label}
          </a>
        ))}
      </nav>
      <Await answer={{ ...rest, value: value?.id === id ? value : undefined }} pending="Loading…">
        {(loaded) => {
          if (view === "remarks") return <RemarksView build={id} />;
          return view === "files" ? <Files build={loaded} /> : <Overview build={loaded} />;
        }}
      </Await>
    </article>
  );
}

function Overview({ build }: { build: Build }) {
  const unlisted = build.events - build.timeline.length;
  return (
    <>
      {unlisted > 0 && (
        <p class="missed">
          The totals cover the whole build. All else lacks {unlisted.toLocaleString("en")} of its
          files, which the farm had no room for.
        </p>
      )}
      <Section title="Timeline">
        <Timeline build={build} />
      </Section>
      <div class="halves">
        <Section title="Why it missed">
          <Reasons reasons={build.misses} none="The farm compiled nothing." />
        </Section>
        <Section title="Why it fell back">
          <Reasons reasons={build.fallbacks} none="Nothing fell back to the local compiler." />
        </Section>
      </div>
      <Section title="Slowest files">
        <Events build={build} events={build.slowest.slice(0, SLOWEST_SHOWN)} />
      </Section>
    </>
  );
}

function Files({ build }: { build: Build }) {
  const [wanted, setWanted] = useState("");
  const events = build.timeline.filter((event) =>
    [event.file, event.outcome, event.reason].some((text) => text.includes(wanted.trim())),
  );
  return (
    <Section title="Files, as they started">
      <div class="filters">
        <TextField
          label="Find"
          hint="file, outcome or reason"
          value={wanted}
          onChange={setWanted}
        />
      </div>
      <Events build={build} events={events} />
    </Section>
  );
}

function Events({ build, events }: { build: Build; events: BuildEvent[] }) {
  return (
    <Table
      rows={events}
      none="No files."
      numeric={["Time", "Queued"]}
      columns={{
        File: (event) => (
          <>
            <code>{event.file}</code> <Badge event={event} />{" "}
            {event.remarks.length > 0 && (
              <a
                href={`#${build.id}/remarks/${event.id}-0`}
                aria-label={`Remarks of ${event.file}`}
              >
                remarks
              </a>
            )}{" "}
            {!isPlainLink(event) && (
              <span class="faint why">
                {[event.reason, event.detail].filter(Boolean).join(": ")}
              </span>
            )}
          </>
        ),
        Time: (event) => span(event.seconds),
        Queued: (event) => span(event.seconds_queued),
      }}
    />
  );
}

function Reasons({ reasons, none }: { reasons: Reason[]; none: string }) {
  return (
    <Table
      rows={reasons}
      none={none}
      numeric={["Files", "Time"]}
      columns={{
        Reason: ({ reason, detail, file, count }) => (
          <>
            {reason}
            <div class="faint">
              {count > 1 && "such as "}
              <code>{file}</code>
              {detail && `: ${detail}`}
            </div>
          </>
        ),
        Files: ({ count }) => count.toLocaleString("en"),
        Time: ({ seconds }) => span(seconds),
      }}
    />
  );
}
