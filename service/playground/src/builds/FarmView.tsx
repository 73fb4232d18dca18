import { Await } from "../widgets/states";
import { Figures, percent, Section, Table } from "./parts";
import { farm } from "./state";
import type { FarmStatus } from "./types";

function size(bytes: number): string {
  const units = ["B", "KiB", "MiB", "GiB", "TiB"];
  const step = Math.max(0, Math.min(units.length - 1, Math.floor(Math.log2(bytes) / 10)));
  return `${(bytes / 1024 ** step).toFixed(step ? 1 : 0)} ${units[step]}`;
}

function sum(numbers: number[]): string {
  return numbers.reduce((a, b) => a + b, 0).toLocaleString("en");
}

export function FarmView() {
  return (
    <article class="sheet" tabIndex={0} aria-labelledby="farm-title">
      <h2 id="farm-title">The farm</h2>
      <p class="faint">All tenants together.</p>
      <Await answer={farm.value} pending="Loading…">
        {(status) => <Status status={status} />}
      </Await>
    </article>
  );
}

function Status({ status }: { status: FarmStatus }) {
  const { workers, queues, used_memory, max_memory } = status;
  return (
    <>
      <Figures
        of={{
          Slots: sum(workers.map(({ slots }) => slots)),
          Running: status.running.toLocaleString("en"),
          Waiting: sum(queues.map(({ depth }) => depth)),
          "Hit rate": percent(status.hit_rate),
        }}
      />
      <div class="halves">
        <Section title="Workers">
          <Table
            rows={workers}
            none="No worker is up."
            numeric={["Slots", "Running"]}
            columns={{
              Worker: ({ name }) => <code>{name}</code>,
              Toolchains: ({ toolchains }) => toolchains.join(", "),
              Slots: ({ slots }) => slots,
              Running: ({ running }) => running,
            }}
          />
        </Section>
        <Section title="Queues">
          <Table
            rows={queues}
            none="There are no queues."
            numeric={["Waiting"]}
            columns={{
              Toolchain: ({ toolchain, build }) => <span title={build}>{toolchain}</span>,
              Priority: ({ priority }) => priority,
              Waiting: ({ depth }) => depth,
            }}
          />
        </Section>
      </div>
      <Section title="Store">
        <Figures
          of={{
            Stored: size(status.stored_bytes),
            "For unfinished jobs": size(status.queued_bytes),
            "For finished jobs": size(status.retained_bytes),
            "Redis's memory": size(used_memory) + (max_memory ? ` of ${size(max_memory)}` : ""),
            "Keys evicted": status.evicted_keys.toLocaleString("en"),
          }}
        />
      </Section>
    </>
  );
}
