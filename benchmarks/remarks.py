"""100,000 remarks through each interface, beside `opt -pass-remarks-output`."""

import base64
from collections.abc import Iterator
from functools import partial

import orjson

from irforge import Client
from irforge.models import CompileOptions
from tests.support.programs import run

from .harness import Bench, Row, race
from .sweep.interfaces import command_line
from .sweep.timing import post, unseen

_CALLS = 100_000
_ROUNDS = 3
_TARGET = 0.7


def many(bench: Bench) -> Iterator[Row]:
    """Each call of a declaration is one missed inlining."""
    body = "call void @outside()\n" * 100
    text = "declare void @outside()\n" + "".join(
        f"define void @f{n}() {{\n{body}ret void\n}}\n" for n in range(_CALLS // 100)
    )
    module, version = bench.scratch / "remarks.bc", bench.clang.version
    run(f"llvm-as-{version}", "-o", module, stdin=text.encode())
    saved = f"-pass-remarks-output={bench.scratch / 'remarks.yaml'}"
    opt = partial(run, f"opt-{version}", "-passes=inline", saved, module, "-o", "/dev/null")
    fields = {"pipeline": "inline", "remarks": True, "emit": ["bitcode"]}
    command = partial(command_line, bench, module, "-pinline", "--remarks", "--emit=bitcode")

    def rest() -> None:
        request = {"bitcode": base64.b64encode(unseen(module)).decode(), "cache": False}
        post(bench, "/v1/compile", orjson.dumps(request | fields))

    with Client(bench.url) as client:

        def remarks() -> object:
            return client.compile(unseen(module), CompileOptions(**fields)).remarks

        for work, ours, target in (
            ("REST", rest, _TARGET),
            ("The client, reading the last", lambda: remarks()[_CALLS - 1], _TARGET),
            ("The client, reading all", lambda: list(remarks()), None),
            ("The CLI, printing all", command, _TARGET),
            ("The same, with no service", partial(command, local=True), _TARGET),
        ):
            yield race(work, ours, opt, _ROUNDS, target)
