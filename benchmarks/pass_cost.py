"""What each of our passes costs beside `default<O2>`, and how that grows with a function's size.

Times are the job's own `timings.optimize`, so they include the verifier after a change.
"""

import base64
import json
from collections.abc import Callable, Iterator
from contextlib import closing

from tests.support.programs import lua, sqlite

from .connection import Connection
from .harness import Bench, Row

PASSES = ("swift-licm", "merge-load-store", "gep-propagation", "combine-muladd")
SMALL, LARGE = 500, 5000


def share_of_o2(bench: Bench) -> Iterator[Row]:
    for program_name, program in (("Lua", lua()), ("SQLite", sqlite())):
        modules = [
            base64.b64decode(_compile(bench, path.read_bytes(), "sroa")["outputs"]["bitcode"])
            for path in program.bitcode(bench.clang).values()
        ]
        reference = sum(_milliseconds(bench, module, "default<O2>", 1) for module in modules)
        for name in PASSES:
            ours = sum(_milliseconds(bench, module, name) for module in modules)
            share = ours / reference
            times = f"{ours:.0f} ms", f"{reference:.0f} ms"
            work = f"`{name}` on {program_name}"
            yield Row(work, *times, f"{share:.1%}", "at most 10%", share <= 0.1)


def growth(bench: Bench) -> Iterator[Row]:
    for name, shape, make in SHAPES:
        small, large = (_milliseconds(bench, make(size).encode(), name) for size in (SMALL, LARGE))
        times = f"{large:.1f} ms", f"{small:.1f} ms"
        figure = f"{large / small:.1f}x"
        yield Row(f"`{name}`, {shape}", *times, figure, "about 10x", large / small <= 13)


def _compile(bench: Bench, module: bytes, pipeline: str) -> dict:
    request = {
        "bitcode": base64.b64encode(module).decode(),
        "pipeline": pipeline,
        "emit": ["bitcode"],
        "cache": False,
    }
    with closing(Connection(bench.url)) as connection:
        return json.loads(connection.post("/v1/compile", json.dumps(request).encode()))


def _milliseconds(bench: Bench, module: bytes, pipeline: str, tries: int = 3) -> float:
    return min(_compile(bench, module, pipeline)["timings"]["optimize"] for _ in range(tries))


def _function(signature: str, piece: str, size: int) -> str:
    """`piece` repeated. In it, # stands for the repeat's number and & for the next one's."""
    body = "".join(piece.replace("#", str(n)).replace("&", str(n + 1)) for n in range(size))
    end = "ret void\ntrap:\ncall void @llvm.trap()\nunreachable"
    return f"define void @f{signature} {{\nbr label %b0\n{body}b{size}:\n{end}\n}}"


def _loops(size: int) -> str:
    piece = """b#:
      br label %loop#
    loop#:
      %i# = phi i32 [0, %b#], [%next#, %body#]
      %bad# = icmp ugt i32 %n, #
      br i1 %bad#, label %trap, label %body#
    body#:
      %v# = load i32, ptr %p
      %to# = getelementptr i32, ptr %q, i32 %i#
      store i32 %v#, ptr %to#
      %next# = add i32 %i#, 1
      %more# = icmp ult i32 %next#, %n
      br i1 %more#, label %loop#, label %b&
    """
    return _function("(ptr noalias %p, ptr %q, i32 %n)", piece, size)


def _copies(size: int) -> str:
    lines = "".join(
        f"%from{n} = getelementptr i32, ptr %p, i64 {n}\n%v{n} = load i32, ptr %from{n}\n"
        f"%to{n} = getelementptr i32, ptr %q, i64 {n}\nstore i32 %v{n}, ptr %to{n}\n"
        for n in range(size)
    )
    return f"define void @f(ptr noalias %p, ptr noalias %q) {{\n{lines}ret void\n}}"


def _selectors(size: int) -> str:
    piece = """b#:
      %step# = getelementptr i8, ptr addrspace(271) %p#, i32 4
      %p& = select i1 %c, ptr addrspace(271) %step#, ptr addrspace(271) %q
      store i32 0, ptr addrspace(271) %p&
      br label %b&
    """
    signature = '(ptr addrspace(271) %p0, ptr addrspace(271) %q, i1 %c) gc "ark"'
    return _function(signature, piece, size)


def _products(size: int) -> str:
    piece = "b#:\n%m# = fmul float %x#, %x#\n%x& = fadd contract float %m#, 1.0\nbr label %b&\n"
    return _function("(float %x0)", piece, size)


SHAPES: list[tuple[str, str, Callable[[int], str]]] = [
    ("swift-licm", "loops with a check", _loops),
    ("merge-load-store", "copies in one block", _copies),
    ("gep-propagation", "a chain of selects", _selectors),
    ("combine-muladd", "a chain of sums", _products),
]
