import { useMemo } from "preact/hooks";
import { counted } from "../widgets/figures";
import { isPlainLink, span } from "./parts";
import { OUTCOMES, type Build, type BuildEvent, type Outcome } from "./types";

const TALLEST = 320;
const TALLEST_LANE = 22;
const LEAST_LABELLED_LANE = 15;
const LEAST_LABELLED_SHARE = 0.035;

/** Each event, in order of start, takes the first lane that is free. */
function inLanes(events: BuildEvent[]) {
  const ends: number[] = [];
  const bars = events.map((event) => {
    const free = ends.findIndex((end) => end <= event.start + 0.001);
    const lane = free < 0 ? ends.length : free;
    ends[lane] = event.start + event.seconds;
    return { event, lane };
  });
  return { bars, lanes: ends.length };
}

function ticks(seconds: number): number[] {
  const unit = [3600, 60].find((each) => seconds > 3.5 * each) ?? 1;
  const power = unit * 10 ** Math.floor(Math.log10(seconds / unit / 7));
  const step = power * ([1, 2, 5].find((factor) => seconds / (power * factor) <= 7) ?? 10);
  return Array.from({ length: Math.ceil((0.9 * seconds) / step) }, (_, index) => index * step);
}

function describe(event: BuildEvent): string {
  const { file, outcome, seconds, seconds_queued, reason } = event;
  const queued = seconds_queued ? `, ${span(seconds_queued)} of it queued` : "";
  const fate = isPlainLink(event) ? "plain link" : OUTCOMES[outcome] + (reason && `: ${reason}`);
  return `${file}\n${span(seconds)}${queued}\n${fate}`;
}

function Chart({ build }: { build: Build }) {
  const { bars, lanes } = inLanes(build.timeline);
  const total = Math.max(build.end - build.start, 0.005);
  const height = Math.min(TALLEST_LANE, TALLEST / lanes);
  const share = (seconds: number) => `${(100 * seconds) / total}%`;
  const label = `${counted(bars.length, "file")} in ${span(total)}, up to ${lanes} at a time`;
  return (
    <svg class="chart" role="img" aria-label={label} height={lanes * height + 22}>
      {ticks(total).map((at) => (
        <g class="tick">
          <line x1={share(at)} x2={share(at)} y2="100%" />
          <text x={share(at)} y="100%" dx={4} dy={-4}>
            {span(at)}
          </text>
        </g>
      ))}
      {bars.map(({ event, lane }) => (
        <svg
          class={`event ${isPlainLink(event) ? "plain" : event.outcome}`}
          x={share(event.start - build.start)}
          y={lane * height}
          width={share(Math.max(event.seconds, total / 500))}
          height={height * 0.9}
        >
          <title>{describe(event)}</title>
          <rect width="100%" height="100%" />
          {event.seconds_queued > 0 && event.seconds > 0 && (
            <rect
              class="queued"
              width={`${(100 * event.seconds_queued) / event.seconds}%`}
              height="100%"
            />
          )}
          <rect class="edge" width={1.5} height="100%" />
          {height >= LEAST_LABELLED_LANE && event.seconds / total >= LEAST_LABELLED_SHARE && (
            <text x={5} y="50%">
              {event.file.split("/").pop()}
            </text>
          )}
        </svg>
      ))}
    </svg>
  );
}

export function Timeline({ build }: { build: Build }) {
  const chart = useMemo(() => <Chart build={build} />, [build]);
  const counts = (Object.keys(OUTCOMES) as Outcome[]).filter((outcome) => build.outcomes[outcome]);
  return (
    <>
      {chart}
      <ul class="legend">
        {counts.map((outcome) => (
          <li class={outcome}>
            {OUTCOMES[outcome]} <strong>{build.outcomes[outcome]?.toLocaleString("en")}</strong>
          </li>
        ))}
        {build.plain_links > 0 && (
          <li class="plain">
            plain link <strong>{build.plain_links.toLocaleString("en")}</strong>
          </li>
        )}
        {build.seconds_queued > 0 && <li class="queued">queued</li>}
      </ul>
    </>
  );
}
