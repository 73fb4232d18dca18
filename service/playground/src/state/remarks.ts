import { computed } from "@preact/signals";
import { placeRemarks } from "../analysis/remarks";
import { compiled } from "./requests";
import { settled } from "./session";

const answer = computed(() => compiled.value.value);
const source = computed(() => settled.value.source);
const kinds = computed(() => settled.value.remarkKinds);
const pass = computed(() => settled.value.remarkPass);

export const allRemarks = computed(() => placeRemarks(answer.value?.remarks ?? [], source.value));

export const shownRemarks = computed(() =>
  allRemarks.value.filter(
    (remark) => kinds.value.includes(remark.kind) && (!pass.value || remark.pass === pass.value),
  ),
);
