import type { ShrinkPoint } from "../../api/types";
import { counted } from "../../widgets/figures";

interface Props {
  /** At least one point. */
  history: ShrinkPoint[];
  budget: number;
  /** The size with -Oz, which only a finished search tells. */
  plain?: number;
}

/** Size against trials. Its coordinates are percentages, so it fits any width. */
export function Chart({ history, budget, plain }: Props) {
  const points = [{ trials: 0, bytes: plain ?? history[0]!.bytes }, ...history];
  const last = points.at(-1)!;
  const most = Math.max(...points.map(({ bytes }) => bytes));
  const step = roundStep(Math.max(most - last.bytes, most / 50) / 4);
  const bottom = Math.max(0, step * (Math.ceil(last.bytes / step) - 1));
  const top = step * (Math.floor(most / step) + 1);
  const x = (trials: number) => `${(100 * trials) / budget}%`;
  const y = (bytes: number) => `${(100 * (top - bytes)) / (top - bottom)}%`;
  const label = `Size against trials: from ${points[0]!.bytes} to ${counted(last.bytes, "byte")} in ${counted(last.trials, "trial")}`;
  return (
    <div class="size-chart">
      <svg role="img" aria-label={label}>
        {range(bottom, top, step).map((bytes) => (
          <>
            <line class="grid" x1="0" x2="100%" y1={y(bytes)} y2={y(bytes)} />
            <text x="-8" y={y(bytes)} dy="4" text-anchor="end">
              {bytes.toLocaleString("en")}
            </text>
          </>
        ))}
        {range(0, budget, roundStep(budget / 6)).map((trials) => (
          <text x={x(trials)} y="100%" dy="16" text-anchor="middle">
            {trials}
          </text>
        ))}
        <text x="-8" dy="-12" text-anchor="end">
          Bytes
        </text>
        <text x="50%" y="100%" dy="32" text-anchor="middle">
          Trials
        </text>
        {plain !== undefined && (
          <>
            <line class="plain" x1="0" x2="100%" y1={y(plain)} y2={y(plain)} />
            <text x="100%" y={y(plain)} dy="-6" text-anchor="end">
              -Oz: {plain.toLocaleString("en")}
            </text>
          </>
        )}
        {history.map(({ trials, bytes }, index) => {
          const from = points[index]!;
          return (
            <g class="best" key={index}>
              <line x1={x(from.trials)} x2={x(trials)} y1={y(from.bytes)} y2={y(from.bytes)} />
              <line x1={x(trials)} x2={x(trials)} y1={y(from.bytes)} y2={y(bytes)} />
              {(bytes !== from.bytes || trials === last.trials) && (
                <circle cx={x(trials)} cy={y(bytes)} r="3.5">
                  <title>{`${counted(bytes, "byte")} after ${counted(trials, "trial")}`}</title>
                </circle>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}

/** The next of 1, 2, 5, 10, 20 and so on. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((factor) => power * factor >= least) ?? 10);
}

function range(first: number, last: number, step: number): number[] {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, n) => first + n * step);
}
