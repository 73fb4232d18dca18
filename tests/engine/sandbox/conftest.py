from pathlib import Path

import psutil
import pytest

from irforge_engine.sandbox.client import Sandbox
from irforge_engine.sandbox.protocol import Spec

SPEC = Spec("programs:Script", [], seconds=60, memory_bytes=256 << 20, output_bytes=8 << 20)


@pytest.fixture(scope="module", autouse=True)
def importable_programs():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parent), prepend=":")
        yield


@pytest.fixture(scope="module")
def sandbox(importable_programs):
    shared = Sandbox(SPEC)
    yield shared
    shared.close()


@pytest.fixture
def start():
    """Starts a sandbox of the test's own, and returns it with its fork server's process."""
    started = []

    def start(many_jobs=False, **changes):
        before = set(psutil.Process().children())
        started.append(Sandbox(SPEC._replace(many_jobs=many_jobs, **changes)))
        (server,) = set(psutil.Process().children()) - before
        return started[-1], server

    yield start
    for sandbox in started:
        sandbox.close()
