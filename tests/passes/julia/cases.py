"""Julia modules with what Julia itself makes of them: our own, and those of the outside corpus."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from tests.support.programs import Clang

OWN = Path(__file__).with_name("modules")

CORPUS_RESULT_TYPES = {
    "alloc_escapes": "Acc",
    "alloc_in_loop": "Int64",
    "div_rem": "Nothing",
    "fastmath_dot": "Float32",
    "fma_select": "Float64",
    "matmul": "Nothing",
    "muladd_poly": "Float64",
    "preserve_loop": "Int64",
    "ref_local": "Int64",
    "saxpy": "Nothing",
    "scale4_global": "Nothing",
    "simd_ivdep": "Nothing",
    "simd_sum": "Float64",
    "stencil": "Nothing",
    "tuple_cross": "NTuple{3, Float32}",
    "write_barrier": "Nothing",
}
"""The corpus's own index leaves these out."""


@dataclass(frozen=True)
class Case:
    ir: str = field(repr=False)
    function: str
    argument_types: list[str]
    result_type: str
    julia_o2: dict
    """`instructions`, `loop_vectorized` and `allocations_left` after Julia's own pipeline."""
    sample: dict = field(repr=False)
    """`args`, `result` and `args_after`, from Julia."""
    throwing: list[list] = field(repr=False)
    """Arguments for which Julia throws."""


def index(folder: Path) -> dict:
    return json.loads((folder / "expected.json").read_text())


def load(folder: Path) -> dict[str, Case]:
    return {
        Path(file).stem: Case(
            (folder / file).read_text(),
            facts["function"],
            facts["julia_argument_types"],
            facts.get("julia_result_type") or CORPUS_RESULT_TYPES[Path(file).stem],
            facts["julia_O2"],
            facts["sample"],
            facts.get("throwing", []),
        )
        for file, facts in index(folder)["modules"].items()
    }


def body(ir: str, function: str) -> str:
    found = re.search(rf'^define [^\n]*@"?{re.escape(function)}"?\(.*?$(.*?)^}}', ir, re.M | re.S)
    assert found, f"{function} is not defined"
    return found[1]


def shared_library(clang: Clang, code: bytes, path: Path) -> Path:
    path.with_suffix(".o").write_bytes(code)
    return clang.link([path.with_suffix(".o")], path.with_suffix(".so"), "-shared")
