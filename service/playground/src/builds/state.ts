// The address says what is shown: #BUILD, #BUILD/remarks, #BUILD/remarks/SOURCE or #farm.
// A route's own fragment is never sent, and changes to make its query ask again.

import { computed, signal } from "@preact/signals";
import { query } from "../api/query";
import type { Remark } from "../api/types";
import type { Build, FarmStatus, Summary } from "./types";

const REFRESH_MS = 3000;
const MS_FOR_AN_EVENT = 2;

const address = signal(location.hash);
addEventListener("hashchange", () => (address.value = location.hash));
export const place = computed(() => {
  const [subject = "", view = "", source = ""] = address.value.slice(1).split("/");
  return { subject, view, source };
});

const tick = signal(0);
setTimeout(refresh, REFRESH_MS);

/** A huge build takes seconds to draw, so it is asked for less often. */
function refresh() {
  setTimeout(refresh, REFRESH_MS + MS_FOR_AN_EVENT * (chosen.peek()?.events ?? 0));
  const { loading, problem } = list.peek();
  const refused = ["unauthorized", "forbidden"].includes(problem?.code ?? "");
  if (!document.hidden && !loading && !refused) tick.value++;
}

export const list = query<{ builds: Summary[]; operator: boolean }>(() => ({
  route: `v1/builds#${tick.value}`,
}));

export const chosen = computed(() => {
  const [builds, { subject }] = [list.value.value?.builds, place.value];
  return subject ? builds?.find(({ id }) => id === subject) : builds?.[0];
});

export const build = query<Build>(() =>
  chosen.value ? { route: `v1/builds/${chosen.value.id}#${chosen.value.events}` } : null,
);

export const withRemarks = computed(() => {
  const sources = (build.value.value?.timeline ?? []).flatMap((event) =>
    event.remarks.map(({ source, id }, index) => ({
      place: `${event.id}-${index}`,
      label: event.kind === "link" ? `${event.file}: ${source}` : source,
      result: id,
      saved: event.remarks_file,
    })),
  );
  return sources.sort((a, b) => a.label.localeCompare(b.label));
});

export const remarked = computed(
  () => withRemarks.value.find((each) => each.place === place.value.source) ?? withRemarks.value[0],
);

export const remarks = query<Remark[]>(() => {
  const id = remarked.value?.result;
  return id ? { route: `v1/whole/results/${id}/remarks` } : null;
});

export const farm = query<FarmStatus>(() => ({ route: `v1/status#${tick.value}` }));
