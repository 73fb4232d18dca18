"""Each feature beside the LLVM command that comes nearest, and how long things take to start."""

import base64
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from hashlib import sha256
from pathlib import Path

import httpx
import orjson

from tests.support import farm
from tests.support.programs import run

from ..harness import Bench, duration
from .inputs import FAMILIES, SIZES, TEMPLATES, C
from .interfaces import command_line
from .timing import against, head, in_turns, line, post, unseen

_UPLOAD_BYTES = 100 << 20


def features(bench: Bench) -> Iterator[str]:
    yield head("Feature", "Peer", "Input", "Peer's time", "irforge")
    opt, out = f"opt-{bench.clang.version}", bench.scratch / "out"
    clang = (bench.clang.command, "-O2")
    peers: dict[str, tuple[str, dict[str, object], tuple[str, ...]]] = {
        "IR as text": ("compile", {}, (opt, "-O2", "-S")),
        "remarks": (
            "compile",
            {"remarks": True, "emit": ["object"]},
            (*clang, "-c", "-fsave-optimization-record"),
        ),
        "trace": ("compile", {"trace": True}, (opt, "-O2", "-S")),
        "listing": ("listing", {"emit": ["asm"]}, (*clang, "-S")),
        "split": ("compile", {"emit": ["object"], "split": True}, (*clang, "-c")),
    }
    inputs = [(C, "usual"), (C, "10x"), (TEMPLATES, "usual"), (FAMILIES[-1], "usual")]
    for feature, (route, fields, peer) in peers.items():
        for family, size in inputs:
            module = family.bitcode(bench, size)
            times = in_turns(
                [
                    _quietly(*peer, module, "-o", out),
                    _in_json(bench, f"/v1/{route}", module, fields),
                ]
            )
            shown = " ".join([peer[0].partition("-")[0], *peer[2:]])
            yield line(feature, f"`{shown}`", f"{family.name}, {size}", *against(*times))
    yield _large_upload(bench)


def _quietly(*command: str | Path) -> Callable[[], object]:
    return lambda: subprocess.run(command, stderr=subprocess.DEVNULL, check=True)


def _in_json(bench: Bench, route: str, module: Path, fields: dict) -> Callable[[], object]:
    def ask() -> None:
        request = {"bitcode": base64.b64encode(unseen(module)).decode(), "cache": False}
        post(bench, route, orjson.dumps(request | fields))

    return ask


def _large_upload(bench: Bench) -> str:
    large = bench.scratch / "large"
    large.write_bytes(content := bytes(_UPLOAD_BYTES))
    url = f"{bench.url}/v1/modules/{sha256(content).hexdigest()}"
    times = in_turns(
        [_quietly("cp", large, f"{large}.copy"), lambda: run("curl", "-sfT", large, url)]
    )
    httpx.delete(f"{bench.url}/v1/cache").raise_for_status()
    return line("upload", "`cp`", f"{_UPLOAD_BYTES >> 20} MiB", *against(*times))


def start_up(bench: Bench) -> Iterator[str]:
    module = C.bitcode(bench, SIZES[0])

    def first_answer() -> float:
        start = time.perf_counter()
        with farm.serve() as server:
            server.http.post("/v1/compile/object", content=unseen(module)).raise_for_status()
            return time.perf_counter() - start

    waits = {
        "Python itself": lambda: run(sys.executable, "-c", ""),
        "`irforge --help`": lambda: run(farm.IRFORGE, "--help"),
        "`clang -O2 -c` of a small file": lambda: run(
            bench.clang.command, "-O2", "-c", module, "-o", bench.scratch / "out.o"
        ),
        "`irforge compile` of it, through a service": lambda: command_line(bench, module),
        "the same, with no service": lambda: command_line(bench, module, local=True),
    }
    yield head("Wait", "Time")
    for wait, seconds in zip(waits, in_turns(list(waits.values())), strict=True):
        yield line(wait, duration(seconds))
    yield line(
        "from `irforge serve` to the first object", duration(min(first_answer(), first_answer()))
    )
