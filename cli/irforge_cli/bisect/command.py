"""`irforge bisect`: through the service, or in local sandboxes."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache

from irforge.bisections import Bisection, BisectOrder
from irforge.errors import IrforgeError, ServiceError
from irforge.models import CompileOptions
from irforge.runs import Call
from irforge_cli.bisect.text import format_bisection
from irforge_cli.compile.backends import local_compiler
from irforge_cli.compile.inputs import for_file, given_fields, read_module, validated
from irforge_cli.compile.messages import format_error
from irforge_cli.environment import configured_client, load_settings
from irforge_cli.failure import CommandError

NOTHING_BLAMED = 3

Bisect = Callable[[Call | None], Bisection]


def run(arguments: Namespace) -> int:
    options = validated(
        CompileOptions, given_fields(arguments) | {"emit": [arguments.emit or "ir"]}
    )
    options, call = for_file(options, arguments.file), _call(arguments)
    if call and (arguments.no_run or arguments.emit):
        flag = "--no-run" if arguments.no_run else "--emit"
        raise CommandError(f"{flag} is for a failing compile, and does not go with a call")
    name, module = read_module(arguments.file)
    try:
        with _backend(module, options, arguments.cache) as bisect:
            found = bisect(call)
            if not (call or arguments.no_run) and found.verdict == "no_fault":
                found = _run_main(bisect)
    except ServiceError:
        raise  # Not the file's fault.
    except IrforgeError as error:
        print(format_error(name, error), file=sys.stderr)
        return 1
    print(found.model_dump_json() if arguments.json else format_bisection(name, found))
    return NOTHING_BLAMED if found.verdict in ("no_fault", "nondeterministic") else 0


def _run_main(bisect: Bisect) -> Bisection:
    try:
        return bisect(Call())
    except IrforgeError as error:
        error.detail = f"The compile does not fail, and running `main` did not work: {error.detail}"
        if error.members.get("field") == "function":
            error.detail += "\nName what to call with --function and --arg."
        raise


def _call(arguments: Namespace) -> Call | None:
    fields = {
        "function": arguments.function,
        "arguments": list(map(_argument, arguments.arguments)),
        "argv": arguments.argv,
        "stdin": _input(arguments),
    }
    given = {name: value for name, value in fields.items() if value not in (None, [])}
    return validated(Call, given) if given else None


def _input(arguments: Namespace) -> str | None:
    try:
        return arguments.stdin.read_bytes().decode() if arguments.stdin else None
    except UnicodeDecodeError:
        raise CommandError("--stdin: the file must be text in UTF-8") from None


def _argument(text: str) -> object:
    """JSON, in which a list stands for a buffer. Anything else is a string, such as `0xff`."""
    try:
        value = json.loads(text)
    except ValueError:
        return text
    return {"values": value} if isinstance(value, list) else value


@contextmanager
def _backend(module: bytes, options: CompileOptions, cached: bool) -> Iterator[Bisect]:
    if not (client := configured_client(retry=True)):
        with _local_backend(module, options) as bisect:
            yield bisect
        return

    def remotely(call: Call | None) -> Bisection:
        if not call:
            return client.bisect(module, None, options=options, cache=cached)
        return client.bisect(module, options=options, cache=cached, **dict(call))

    with client:
        yield remotely


@contextmanager
def _local_backend(module: bytes, options: CompileOptions) -> Iterator[Bisect]:
    with ExitStack() as stack:
        compiler = stack.enter_context(local_compiler(options, many=True))
        from irforge_engine.bisect.here import bisect_here
        from irforge_engine.execute.executor import Executor

        executor = cache(lambda: stack.enter_context(closing(Executor(load_settings()))))
        yield lambda call: bisect_here(
            compiler, executor, module, BisectOrder(run=call, options=options)
        )
