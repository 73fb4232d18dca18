"""Start a `Compiler`'s fork servers before it, so that they load while the caller's modules do.

This imports little, and nothing of pydantic.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from irforge_passes.bridge.build import is_built

from .installations import Installation
from .sandbox import client

JOB = "irforge_engine.job:Job"
LOADER = "irforge_engine.toolchains.loader:load"


@contextmanager
def head_start(installation: Installation, *, tools: bool) -> Iterator[None]:
    """`tools` says that clang or the linker will run too."""
    if installation.llvm and not is_built(installation.llvm):
        yield  # A mistake in the command should not wait a minute for the bridge.
        return
    with ExitStack() as servers:
        preload = LOADER, installation.prepare()
        servers.enter_context(client.head_start(JOB, preload, str(installation.faster or "")))
        if tools:
            servers.enter_context(client.head_start(None))
        yield
