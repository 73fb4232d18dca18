import { askingForKey } from "../api/client";
import icon from "../icon.svg";
import { KeyDialog } from "../shell/KeyDialog";
import { ThemePicker } from "../shell/ThemePicker";
import { counted } from "../widgets/figures";
import { Await, Empty } from "../widgets/states";
import { BuildView } from "./BuildView";
import { FarmView } from "./FarmView";
import { percent, span, titleOf, when } from "./parts";
import { chosen, list, place } from "./state";
import { OUTCOMES, type Outcome, type Summary } from "./types";

export function Page() {
  const onFarm = place.value.subject === "farm";
  return (
    <div id="app" class="stack">
      <header class="bar">
        <h1>
          <img src={icon} alt="" width={22} height={22} />
          irforge
        </h1>
        <a href="#" aria-current={onFarm ? undefined : "page"}>
          Builds
        </a>
        {list.value.value?.operator && (
          <a href="#farm" aria-current={onFarm ? "page" : undefined}>
            Farm
          </a>
        )}
        <span class="spacer" />
        <ThemePicker />
        <a href="./">Playground</a>
        <button onClick={() => (askingForKey.value = "offered")}>API key</button>
      </header>
      <main class="stack">{onFarm ? <FarmView /> : <Builds />}</main>
      {askingForKey.value && <KeyDialog />}
    </div>
  );
}

function Builds() {
  return (
    <Await answer={list.value} pending="Loading…">
      {({ builds }) =>
        builds.length ? (
          <div class="builds">
            <nav aria-label="Builds">
              {builds.map((summary) => (
                <Entry key={summary.id} summary={summary} />
              ))}
            </nav>
            {chosen.value ? (
              <BuildView key={chosen.value.id} summary={chosen.value} />
            ) : (
              <Empty>There is no such build, or it has expired.</Empty>
            )}
          </div>
        ) : (
          <Empty>
            No builds yet. Put <code>irforge-cc</code> in front of your compiler, and each build
            appears here.
          </Empty>
        )
      }
    </Await>
  );
}

function Entry({ summary }: { summary: Summary }) {
  const { id, start, end, events, outcomes, hit_rate } = summary;
  return (
    <a href={`#${id}`} aria-current={id === chosen.value?.id}>
      <strong class="clip">{titleOf(summary)}</strong>
      <span>{span(end - start)}</span>
      <span class="faint clip">
        {when(start)} · {counted(events, "file")}
      </span>
      <span class="faint">{hit_rate !== null && `${percent(hit_rate)} hits`}</span>
      <span class="shares" aria-hidden="true">
        {(Object.keys(OUTCOMES) as Outcome[]).map((outcome) => (
          <span class={outcome} style={{ flexGrow: outcomes[outcome] ?? 0 }} />
        ))}
      </span>
    </a>
  );
}
