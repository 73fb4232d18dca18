"""The first steps of `irforge compile`, taken before its slow imports."""

import gc
import os
import sys
from argparse import Namespace
from contextlib import ExitStack
from functools import cache
from typing import TYPE_CHECKING

from irforge.julia import JULIA_TOOLCHAIN, needs_julia
from irforge_cli.compile import suffixes

if TYPE_CHECKING:
    from irforge_engine.installations import Installation


def run(arguments: Namespace) -> int:
    gc.set_threshold(200_000)  # Importing makes many objects, and next to no garbage.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # It would search every package for them.
    if os.environ.get("IRFORGE_URL", "").strip():
        from irforge_cli.compile import shortcut

        return shortcut.run(arguments)
    with ExitStack() as stack:
        # Many files wait for a warm fork server, whose identity is fixed before it starts.
        one_job = len(arguments.files) == 1 and not arguments.split
        if sys.platform == "linux" and one_job and (found := installation(_likely(arguments))):
            from irforge_engine.head_start import head_start

            language = arguments.language or suffixes.language_of(arguments.files[0])
            stack.enter_context(head_start(found, tools=language in ("c", "c++")))
        from irforge_cli.compile import command

        return command.run(arguments)


@cache
def installation(name: str | None) -> "Installation | None":
    from irforge_engine.installations import first_installation

    return first_installation(name)


def _likely(arguments: Namespace) -> str | None:
    """The toolchain, before the options have been checked. A wrong guess costs only time."""
    julia = needs_julia(arguments.pipeline or "") and JULIA_TOOLCHAIN
    served = os.environ.get("IRFORGE_TOOLCHAINS", "").partition(",")[0].strip()
    return arguments.toolchain or julia or served or None
