"""The entry point of `irforge-cc`."""

import gc
import os
import sys

from . import delivery, link, processes, remarks, resident, settings, slots, stats, why
from .command import Command
from .fallback import Fallback, FarmFault
from .report import Report

_NOT_COMPILES = ("link", "no_object")
_LOSES_NO_REMARKS = (*_NOT_COMPILES, "compile_error", "precompiled_header")


def main() -> int:
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith("-"):
        from . import own_options

        return own_options.run(arguments)
    if sys.stderr is None:  # It is closed, and the next file opened would take its place.
        stats.count("unsupported_output")
        return processes.become(arguments)
    gc.disable()  # Neither collecting nor an orderly shutdown pays in so short a life.
    processes.unwind_on_signals()
    try:
        status = _launch(arguments)
        sys.stderr.flush()
        os._exit(status)
    except processes.Stopped as stopped:
        stopped.die()
        return 128 + stopped.number


def _launch(arguments: list[str]) -> int:
    source, report = None, Report(arguments)
    try:
        if link.is_ours(arguments):
            source = None if link.is_list_of_jobs(arguments) else link.named_output(arguments)
            report.linked(*link.run(arguments))
            return 0
        command = Command(arguments[1:])
        source = command.source
        remarks.discard(command)
        command.check(os.environ)
        delivery.check_replaceable(command.output)
        _compile_on_farm(arguments, command, report)
        return 0
    except Fallback as raised:
        fallback = raised
    except OSError as error:
        # If the compiler meets the same trouble, it reports it in its own words.
        fallback = Fallback("file_error", str(error))
    stats.count(fallback.reason)
    fails = isinstance(fallback, FarmFault) and settings.is_on(os.environ, "IRFORGE_STRICT")
    report.fell_back(fallback, fails)
    if source:
        why.record(source, f"{'failed' if fails else 'ran locally'}: {fallback}")
    if fails:
        _say(f"error: {fallback} (IRFORGE_STRICT is set)")
        return 1
    # A gate on remarks should not lose files in silence.
    if os.environ.get("IRFORGE_REMARKS") and fallback.reason not in _LOSES_NO_REMARKS:
        _say(f"running locally, without remarks: {fallback}")
    elif fallback.is_news:
        _say(f"warning: running locally: {fallback}")
    elif settings.is_on(os.environ, "IRFORGE_VERBOSE"):
        _say(f"running locally: {fallback}")
    if link.is_list_of_jobs(arguments):
        return link.distribute_here(arguments[0])
    if fallback.reason not in _NOT_COMPILES:
        slots.take(wait=True)
    return processes.become(arguments)


def _compile_on_farm(arguments: list[str], command: Command, report: Report) -> None:
    answer = resident.ask(arguments, _take_a_turn_here)
    remarks_file = answer["remarks"] and remarks.save(command, answer["remarks"])
    delivery.deliver(answer["files"], answer["stdout"], answer["stderr"])
    stats.count(stats.HIT if answer["cached"] else stats.REMOTE)
    stats.add(seconds_saved=answer["seconds"], back_ends_reused=answer["back_end_reused"])
    why.record(command.source, "; ".join(filter(None, [answer["why"], answer["shrinking"]])))
    report.served(command.source, answer, remarks_file)
    if answer["no_remarks_because"]:
        _say(f"compiled without remarks: {answer['no_remarks_because']}")
    if answer["whole_because"] and settings.is_on(os.environ, "IRFORGE_VERBOSE"):
        _say(f"compiled whole: {answer['whole_because']}")
    if answer["shrinking"] and settings.is_on(os.environ, "IRFORGE_VERBOSE"):
        _say(f"{command.source}: {answer['shrinking']}")


def _take_a_turn_here() -> None:
    if slots.take(wait=False):
        raise Fallback("farm_busy", "a core here was free first")


def _say(message: str) -> None:
    print(f"irforge-cc: {message}", file=sys.stderr)
