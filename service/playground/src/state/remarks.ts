import { computed, signal } from "@preact/signals";
import { placeInIr, placeInSource, type PlacedRemark } from "../analysis/remarks";
import type { Finding } from "../api/types";
import { functions, readable } from "./functions";
import { compiled } from "./requests";
import { settled } from "./session";

const answer = computed(() => compiled.value.value);
const ir = computed(() => (settled.value.language === "llvm" ? settled.value.source : null));
const kinds = computed(() => settled.value.remarkKinds);
const pass = computed(() => settled.value.remarkPass);

export const withLibrary = signal(false);

export function placed(findings: Finding[]): PlacedRemark[] {
  // Asking for the functions costs a compile, and only such names can be a library's.
  const needed = findings.some((each) => /^[_?]/.test(each.function));
  const listed = needed ? functions.value : [];
  // With nothing but library code, that is what the user came to see.
  const foreign = listed.some(({ own }) => own) ? listed.filter(({ own }) => !own) : [];
  const library = new Set(foreign.map(({ name }) => name));
  return ir.value === null
    ? placeInSource(findings, library)
    : placeInIr(findings, ir.value, library);
}

export const allRemarks = computed(() => placed(answer.value?.findings ?? []));

/** Before the filter of kinds. The back end's statistics come only when their pass is chosen. */
export const offeredRemarks = computed(() =>
  allRemarks.value.filter(
    (remark) =>
      (withLibrary.value || !remark.library) &&
      (pass.value ? remark.pass === pass.value : !remark.statistic),
  ),
);

export const shownRemarks = computed(() =>
  offeredRemarks.value
    .filter(({ kind }) => kinds.value.includes(kind))
    .map((remark) => ({ ...remark, message: readable(remark.message) })),
);
