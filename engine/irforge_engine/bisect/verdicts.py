"""Each way in which a search can end, in words."""

from irforge.bisections import Bisection, Step

from .stages import Failure, Stage

Contrast = tuple[str, str]

_USUAL_CAUSE = (
    "The usual cause is undefined behaviour in the input, such as signed overflow, an access "
    "through a pointer of the wrong type, or a read of uninitialized memory."
)
_RULE_IT_OUT = (
    "Rule that out first: for C and C++, try -fwrapv and -fno-strict-aliasing, and clang's "
    "sanitizers."
)
_CHANCE = (
    "Look for a use of the clock, of random numbers, of addresses or of uninitialized memory. "
    "The last is undefined behaviour."
)
_WORKED = "The compile comes this far, and the IR is valid."


def differs(step: Step, contrast: Contrast) -> Bisection:
    return Bisection(
        verdict="pass",
        symptom="differs",
        summary=f"The program's behaviour changes at {_named(step)}.",
        advice=f"{_USUAL_CAUSE} A pass may assume that there is none, so this need not be a bug "
        f"in the pass. {_RULE_IT_OUT}",
        step=step,
        before=contrast[0],
        after=contrast[1],
    )


def differs_by_code_generator(step: Step, contrast: Contrast) -> Bisection:
    return Bisection(
        verdict="codegen",
        symptom="differs",
        summary=f"Code generation makes the difference. It shows from {_named(step)}, but "
        "when the back end does not optimize, that step changes no behaviour.",
        advice=f"{_USUAL_CAUSE} The back end may assume that there is none. {_RULE_IT_OUT} What "
        "is left is a bug in the back end, or a flag or attribute that a pass added wrongly.",
        step=step,
        before=contrast[0],
        after=contrast[1],
    )


def defeats_code_generator(step: Step, contrast: Contrast) -> Bisection:
    return Bisection(
        verdict="codegen",
        symptom="crash",
        summary=f"The code generator that runs the code fails on the IR after {_named(step)}.",
        advice="That IR is valid. Runs use llvmlite's LLVM, which may differ from the toolchain's.",
        step=step,
        before=contrast[0],
        after=contrast[1],
    )


def leaves_invalid_ir(step: Step, report: str) -> Bisection:
    return Bisection(
        verdict="pass",
        symptom="invalid_ir",
        summary=f"The IR becomes invalid at {_named(step)}.",
        advice="The pass got valid IR, so this is a bug in the pass.",
        step=step,
        before=_WORKED,
        after=report,
    )


def crashes(failure: Failure, before: Stage) -> Bisection:
    assert failure.progress
    steps, in_back_end, name, function = failure.progress
    found = Bisection(
        verdict="elsewhere",
        symptom="crash",
        summary=f"The compile fails after step {steps:,}, outside any pass.",
        before=_WORKED,
        after=failure.error.detail,
    )
    if name:
        code = before.functions.get(function or "") or before.ir.decode(errors="replace")
        found.step = Step(number=steps + 1, pass_name=name, function=function, input=code)
        found.verdict, found.summary = "pass", f"The compile fails at {_named(found.step)}."
        found.advice = (
            "The pass got valid IR, so this is a bug in the pass, unless its message names "
            "something else that it needs."
        )
    if in_back_end:
        place = f" at {_named(found.step)}" if found.step else ", outside any of its passes"
        found.verdict, found.summary = "codegen", f"Code generation fails{place}."
        found.advice = (
            "No pass of the pipeline is at fault: the back end got valid IR. Either the code needs "
            "something that the target or CPU lacks, or this is a bug in the back end."
        )
    return found


def fails_on_reading(failure: Failure) -> Bisection:
    summary = "The compile fails before its first pass, while LLVM takes in the module."
    if failure.progress:
        summary = "The compile fails without any pass, while LLVM writes out the module."
    return Bisection(
        verdict="elsewhere", symptom="crash", summary=summary, after=failure.error.detail
    )


def fails_by_chance(failure: Failure) -> Bisection:
    return Bisection(
        verdict="nondeterministic",
        summary="The compile does not fail at the same step each time, so no pass can be blamed.",
        before=failure.error.detail,
    )


def varies(contrast: Contrast) -> Bisection:
    return Bisection(
        verdict="nondeterministic",
        summary="The same code behaves differently from one execution to the next, so no pass "
        "can be blamed.",
        advice=_CHANCE,
        before=contrast[0],
        after=contrast[1],
    )


def not_repeated(ran_code: bool) -> Bisection:
    return Bisection(
        verdict="nondeterministic",
        summary="What the search saw did not repeat, so no pass can be blamed.",
        advice=_CHANCE if ran_code else "",
    )


def agrees(executions: int) -> Bisection:
    return Bisection(
        verdict="no_fault",
        summary=f"The program behaves the same before and after optimization, in {executions} "
        "executions of each side.",
    )


def compiles() -> Bisection:
    return Bisection(verdict="no_fault", summary="The compile does not fail.")


def _named(step: Step) -> str:
    several = sum(change.function is not None for change in step.changes) > 1
    place = (
        f"`{step.function}`" if step.function else "several functions" if several else "the module"
    )
    return f"step {step.number:,}: `{step.pass_name}` on {place}"
