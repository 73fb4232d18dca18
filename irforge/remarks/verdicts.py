"""Give each verdict on a loop or a call its reasons."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from .records import INLINER, NOWHERE, VECTORIZER, Remark

REFUSAL = "loop not vectorized"
_LAST_WORD = f"{REFUSAL}: Auto-vectorization of loops with"
"""No verdict follows such a reason, though the next loop's may."""


def is_on_a_loop(remark: Remark) -> bool:
    # Remarks on a forced distribution come without a pass's name, like those of the vectorizer.
    aside = remark.name.startswith("Interleaving") or remark.message.startswith("loop not distrib")
    return remark.pass_name == VECTORIZER and not aside


def loop_stories(remarks: Iterable[Remark]) -> Iterator[list[Remark]]:
    """The vectorizer explains itself, often at lines inside the loop, and ends with its verdict."""
    stories: dict[str, list[Remark]] = defaultdict(list)
    for remark in filter(is_on_a_loop, remarks):
        stories[remark.function].append(remark)
        is_last = remark.name == "AllDisabled" or remark.message.startswith(_LAST_WORD)
        if remark.kind != "analysis" or is_last:
            yield stories.pop(remark.function)
    yield from (story for story in stories.values() if story[-1].message.startswith(REFUSAL))


def with_reasons(remarks: list[Remark]) -> list[Remark]:
    """The same remarks, but each refused loop has one, which holds the others as `reasons`."""
    verdicts: dict[int, Remark | None] = {}  # By `id`, since equal remarks may explain two loops.
    for story in loop_stories(remarks):
        # A loop that was vectorized before it was inlined is "disabled" too, and is no miss.
        if story[-1].name not in ("Vectorized", "AllDisabled"):
            verdicts |= dict.fromkeys(map(id, story))
            verdicts[id(story[-1])] = _verdict(story)
    # That remark only echoes the verdict before it.
    told = (r for r in remarks if (r.kind, r.name) != ("missed", "InterleavingNotBeneficial"))
    return [_of_call(kept) for remark in told if (kept := verdicts.get(id(remark), remark))]


def _of_call(remark: Remark) -> Remark:
    """The inliner tells its reason in the same remark. A call with no body was never weighed."""
    if (remark.pass_name, remark.kind) != (INLINER, "missed") or remark.name == "NoDefinition":
        return remark
    verdict, _, reason = remark.message.rpartition(" because ")
    return remark._replace(message=verdict, reasons=(reason,)) if verdict else remark


def _verdict(story: list[Remark]) -> Remark:
    last = story[-1]
    if last.kind == "passed":  # It was only interleaved.
        return last._replace(reasons=_reasons(story[:-1], last))
    # The bare verdict tells what a pragma asked for.
    message, told = (last.message, story[:-1]) if last.name == "MissedDetails" else (REFUSAL, story)
    return last._replace(kind="missed", message=message, reasons=_reasons(told, last))


def _reasons(remarks: list[Remark], verdict: Remark) -> tuple[str, ...]:
    def told(reason: Remark) -> str:
        text = reason.message.removeprefix(f"{REFUSAL}: ")
        file, line, _ = reason.place
        # Of code inlined from a header, the line would mislead.
        within = file == verdict.place.file and verdict.inlined_at == NOWHERE
        return f"{text} (line {line})" if within and line not in (0, verdict.place.line) else text

    return tuple(dict.fromkeys(map(told, remarks)))
