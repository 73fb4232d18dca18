"""Our passes beside LLVM's own, on the kernels in `kernels/`.

Every variant of a kernel is compiled by the service from the same prepared IR, loaded into this
process and run on the same input. Its output must equal that of the others.
It needs `rustc` and `ptxas`.
"""

import array
import base64
import ctypes
import itertools
import mmap
import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import orjson

from tests.support.programs import UNOPTIMIZED, run

from .connection import Connection
from .harness import Bench, seconds_taken

KERNELS = Path(__file__).with_name("kernels")
ITEMS = 4096
BUFFER_BYTES = 64 * ITEMS
ROUNDS, CALLS = 25, 10

CLEAN_UP = "sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>"
PREPARE = f"cgscc(inline,function({CLEAN_UP})),function({CLEAN_UP},loop(loop-rotate),{CLEAN_UP})"
MERGERS = {
    "neither": "",
    "`load-store-vectorizer`": "load-store-vectorizer",
    "`merge-load-store`": "merge-load-store",
    "with `cut=longest`": "merge-load-store<cut=longest>",
    "with all element options": "merge-load-store<narrow-stores;wide-elements;half-elements>",
}
HOISTERS = {
    "`licm`": "function(loop-mssa(licm))",
    "`licm` and unswitching": "function(loop-mssa(licm,simple-loop-unswitch<nontrivial>,licm))",
    "`swift-licm`": "swift-licm",
    "with its opt-in options": "swift-licm<reorder-checks;sink-checks;high-level>",
}

_serial = itertools.count()

Results = dict[str, list[str]]
"""For each kernel, a cell for each variant."""


def merging(bench: Bench) -> Iterator[str]:
    """Lines of Markdown."""
    source = KERNELS / "memory.c"
    gpu = run(
        bench.clang.command, "--target=nvptx64", "-ffreestanding", *UNOPTIMIZED, source, "-o-"
    )
    gpu = _compile(bench, gpu, PREPARE, "ir")
    # Above level 0 the back end runs `load-store-vectorizer` itself.
    alone, usual = (
        [_memory_instructions(bench, gpu, each, level) for each in MERGERS.values()]
        for level in (0, 2)
    )
    yield from _table(
        "Loads and stores in PTX for sm_80, from the pass alone (and once the optimizing back end "
        "has run `load-store-vectorizer` too):",
        MERGERS,
        _join(alone, usual),
    )
    host = _compile(bench, bench.clang.bitcode(source).read_bytes(), PREPARE, "ir")
    numbers = random.Random(0)
    data = array.array("f", (1 + numbers.random() for _ in range(BUFFER_BYTES // 4)))
    variants = [_compile(bench, host, each, "ir") for each in MERGERS.values()]
    times = _times(bench, variants, list(alone[0]), data.tobytes())
    yield from _table("Nanoseconds an item on this CPU:", MERGERS, _cells(times))


def hoisting(bench: Bench) -> Iterator[str]:
    """Lines of Markdown."""
    sanitizers = ("-fsanitize=signed-integer-overflow", "-fsanitize-trap=all")
    rustc = ("rustc", "-O", "-Cno-prepopulate-passes", "--emit=llvm-bc", "--crate-type=lib")
    modules = {
        "C": (bench.clang.bitcode(KERNELS / "checks.c", *sanitizers).read_bytes(), []),
        "Rust": (run(*rustc, "-o-", KERNELS / "checks.rs"), _rust_library()),
        "Swift": ((KERNELS / "checks.ll").read_bytes(), []),
    }
    data = array.array("q", random.Random(0).choices(range(1, 100), k=BUFFER_BYTES // 8)).tobytes()
    host = run(bench.clang.command, "-dumpmachine").decode().strip()
    for heading, suffix in (("after the pass", ""), ("with `default<O2>` next", ",default<O2>")):
        results: Results = {}
        for language, (module, libraries) in modules.items():
            prepared = _compile(bench, module, PREPARE, "ir", triple=host)
            variants = [_compile(bench, prepared, p + suffix, "ir") for p in HOISTERS.values()]
            checks = [_checks_in_loops(each.decode()) for each in variants]
            times = _times(bench, variants, list(checks[0]), data, libraries)
            results |= {f"{language}: {name}": row for name, row in _join(checks, times).items()}
        title = f"Checks left in loops (and nanoseconds an iteration), {heading}:"
        yield from _table(title, HOISTERS, results)
    yield "Checks are counted in the code, so each copy that unrolling or unswitching makes counts."


def _compile(bench: Bench, module: bytes, pipeline: str, emit: str, **target: object) -> bytes:
    request: dict[str, object] = {"pipeline": pipeline, "target": target}
    if module.startswith(b"BC"):
        request["bitcode"] = base64.b64encode(module).decode()
    else:
        request["ir"] = module.decode()
    with closing(Connection(bench.url)) as connection:
        answer = connection.post("/v1/compile", orjson.dumps(request | {"emit": [emit]}))
    output: str = orjson.loads(answer)["outputs"][emit]
    return base64.b64decode(output) if emit == "object" else output.encode()


def _memory_instructions(bench: Bench, module: bytes, pipeline: str, level: int) -> dict[str, str]:
    ptx = bench.scratch / "kernels.ptx"
    ptx.write_bytes(_compile(bench, module, pipeline, "asm", cpu="sm_80", opt_level=level))
    run("ptxas", "-arch=sm_80", "--compile-only", ptx, "-o", ptx.with_suffix(".cubin"))
    functions = re.findall(r"Begin function (\w+)(.*?)End function", ptx.read_text(), re.S)
    return {name: str(len(re.findall(r"\t(?:ld|st)\.(?!param)", code))) for name, code in functions}


def _checks_in_loops(ir: str) -> dict[str, str]:
    """A check is an edge from a block in a cycle to a block that cannot reach a `ret`."""
    counts = {}
    for name, body in re.findall(
        r"^define (?!internal|weak)[^@]*@(\w+)\(.*?$(.*?)^}", ir, re.S | re.M
    ):
        _, *parts = re.split(r'^("[^"]*"|[\w.$-]+):', body, flags=re.M)
        blocks = dict(zip(parts[::2], parts[1::2], strict=True))
        edges = {
            label: re.findall(r'label %("[^"]*"|[\w.$-]+)', code) for label, code in blocks.items()
        }
        reach = {label: _reachable(edges, label) for label in blocks}
        returns = {label for label, code in blocks.items() if "\n  ret " in code}
        failures = {label for label in blocks if not (reach[label] | {label}) & returns}
        in_loops = (label for label in blocks if label in reach[label])
        counts[name] = str(sum(to in failures for label in in_loops for to in edges[label]))
    return counts


def _reachable(edges: dict[str, list[str]], start: str) -> set[str]:
    seen: set[str] = set()
    frontier = set(edges[start])
    while frontier:
        seen |= frontier
        frontier = {to for label in frontier for to in edges[label]} - seen
    return seen


def _rust_library() -> list[str]:
    """Linker flags for the panic functions."""
    folder = Path(run("rustc", "--print=target-libdir").decode().strip())
    return [*map(str, folder.glob("libstd-*.so")), f"-Wl,-rpath,{folder}"]


def _load(bench: Bench, module: bytes, libraries: Sequence[str]) -> ctypes.CDLL:
    path = bench.scratch / f"kernels-{next(_serial)}.o"  # The loader reuses a name it has seen.
    path.write_bytes(_compile(bench, module, "", "object", opt_level=2, relocation="pic"))
    return ctypes.CDLL(
        str(bench.clang.link([path], path.with_suffix(".so"), "-shared", *libraries))
    )


def _times(
    bench: Bench,
    variants: list[bytes],
    names: list[str],
    data: bytes,
    libraries: Sequence[str] = (),
) -> list[dict[str, str]]:
    """For each variant and kernel, the median time an item. The variants take turns."""
    loaded = [_load(bench, each, libraries) for each in variants]
    source, output = mmap.mmap(-1, BUFFER_BYTES), mmap.mmap(-1, BUFFER_BYTES)  # Page-aligned.
    source[:] = data
    pointers = [ctypes.byref(ctypes.c_char.from_buffer(each)) for each in (source, output)]
    times: list[dict[str, str]] = [{} for _ in variants]
    for name in names:
        kernels = [partial(each[name], *pointers, ctypes.c_size_t(ITEMS)) for each in loaded]
        outputs = set()
        for kernel in kernels:
            output[:] = bytes(BUFFER_BYTES)
            kernel()
            outputs.add(output[:])
        if len(outputs) != 1 or not any(output[:]):
            raise RuntimeError(f"the variants of {name} disagree, or write nothing")
        rounds = [
            [seconds_taken(partial(_repeat, each)) for each in kernels] for _ in range(ROUNDS)
        ]
        for column, seconds in zip(times, zip(*rounds, strict=True), strict=True):
            column[name] = f"{median(seconds) / (CALLS * ITEMS) * 1e9:.2f}"
    return times


def _repeat(kernel: Callable[[], object]) -> None:
    for _ in range(CALLS):
        kernel()


def _cells(columns: list[dict[str, str]]) -> Results:
    return {name: [column[name] for column in columns] for name in columns[0]}


def _join(main: list[dict[str, str]], aside: list[dict[str, str]]) -> Results:
    pairs = list(zip(main, aside, strict=True))
    return {name: [f"{a[name]} ({b[name]})" for a, b in pairs] for name in main[0]}


def _table(title: str, variants: Iterable[str], results: Results) -> Iterator[str]:
    heads = ["Kernel", *variants]
    yield f"{title}\n\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|"
    for name, cells in results.items():
        yield f"| {' | '.join([name.replace('_', ' '), *cells])} |"
    yield ""
