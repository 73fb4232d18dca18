import { computed } from "@preact/signals";
import { hasOptnone, otherLanguage } from "../analysis/language";
import { LANGUAGE_NAMES, type Session } from "../state/format";
import { compiled } from "../state/requests";
import { settled, update } from "../state/session";

const source = computed(() => settled.value.source);
const optnone = computed(() => hasOptnone(source.value));

const offer = computed((): [string, string, Partial<Session>] | undefined => {
  const { language, stripOptnone } = settled.value;
  // What compiles is in the right language, whatever it looks like.
  const other = compiled.value.problem && otherLanguage(source.value, language);
  if (other) {
    const name = LANGUAGE_NAMES[other];
    return [`This looks like ${name}.`, `Switch to ${name}`, { language: other }];
  }
  if (language === "llvm" && !stripOptnone && optnone.value)
    return ["Passes skip the functions marked optnone.", "Strip optnone", { stripOptnone: true }];
});

/** The one click that a paste needs before it can be optimized. */
export function Offer() {
  if (!offer.value) return null;
  const [reason, action, change] = offer.value;
  return (
    <div class="bar offer">
      <span>{reason}</span>
      <button onClick={() => update(change)}>{action}</button>
    </div>
  );
}
