"""One request of the thin process: a compile, or a step of a link.

Planning a link needs little code, so a new helper can load the rest while LLD runs.
"""

import os
from collections.abc import Callable
from typing import Any

from .. import messages
from ..driver.invocation import Invocation
from ..fallback import Fallback, FarmFault
from ..lto import linker


class Abandoned(BaseException):
    """The thin process has gone."""


def answer(request: dict[str, Any], keep_in_touch: Callable[[bool], None]) -> tuple[str, Any]:
    """`keep_in_touch` raises to give the compile up. Its argument offers to run it locally."""
    environment = request["environment"]
    invocation = Invocation(
        [os.fsdecode(argument) for argument in request["arguments"]],
        os.fsdecode(request["directory"]),
        {os.fsdecode(name): os.fsdecode(value) for name, value in environment.items()},
        request["terminal"],
        lambda: keep_in_touch(False),
    )
    try:
        if (task := request.get("task")) == messages.PLAN_A_LINK:
            return messages.DONE, _plan_a_link(invocation)
        from . import compiles, links

        if task:
            return messages.DONE, links.answer(task, request["jobs"], invocation)
        return messages.DONE, compiles.Compile(invocation, keep_in_touch).run()
    except Fallback as raised:
        fallback = raised
    except OSError as error:
        fallback = Fallback("file_error", str(error))
    except Exception as error:  # A bug of ours must not fail a build, nor pass in silence.
        fallback = Fallback("launcher_error", repr(error), is_news=True)
    cause = fallback.reason, fallback.detail, fallback.is_news
    return messages.LOCAL, (isinstance(fallback, FarmFault), *cause)


def _plan_a_link(invocation: Invocation) -> dict[str, Any]:
    link, warnings = linker.planned(invocation)
    arguments = [*link.arguments, f"--thinlto-remote-compiler={link.clang}"]
    if invocation.environment.get("IRFORGE_REMARKS"):
        arguments = linker.without_cache(arguments)
    return {
        "arguments": [os.fsencode(word) for word in arguments],
        "output": os.fsencode(link.output),
        "warnings": warnings,
    }
