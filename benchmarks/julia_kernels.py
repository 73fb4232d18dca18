"""Ordinary Julia kernels as `IRForge.compile` sends them, with arguments to time them on."""

import ctypes
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tests.julia.harness import JULIA
from tests.support.programs import run

from .harness import Bench

ITEMS = 1024


class Kernel(NamedTuple):
    name: str
    ir: str
    function: str
    arguments: list
    julias_size: int | None = None
    """Instructions after Julia's own pipeline."""


class _View(ctypes.Structure):
    _fields_ = (("data", ctypes.c_void_p), ("length", ctypes.c_int64))


def _view(kind: type, numbers: Sequence[float], per_item: int = 1) -> object:
    data = ctypes.cast((kind * len(numbers))(*numbers), ctypes.c_void_p)
    view = _View(data, len(numbers) // per_item)
    view.owner = data
    return ctypes.byref(view)


def _arguments() -> dict[str, list]:
    """Each can be used any number of times."""
    single, double = ctypes.c_float, ctypes.c_double
    fractions = [index * (math.sqrt(5) - 1) / 2 % 1 for index in range(2 * ITEMS)]
    some, zeros = fractions[:ITEMS], [0] * ITEMS
    identities = [float(index % 16 % 5 == 0) for index in range(ITEMS)]
    return {
        "sine": [_view(single, zeros), _view(single, [8 * each for each in some])],
        "quotient": [_view(double, zeros), _view(double, fractions, 2)],
        "power": [_view(single, zeros), _view(single, [1 + each / ITEMS for each in some])],
        "histogram": [_view(ctypes.c_int32, [0] * 8), _view(single, some)],
        "shade": [(ctypes.c_int64 * 2)(0, 2)],
        "half_fma": [(ctypes.c_int64 * 2)(2, 3)],
        "residue": [double(1.5), double(2.5), double(-3)],
        "product4x4": [_view(single, some, 16), _view(single, identities, 16)],
    }


def call_graphs(bench: Bench, source: Path) -> list[Kernel]:
    assert JULIA, "this benchmark needs Julia"
    run(JULIA, "--startup-file=no", Path(__file__).with_suffix(".jl"), source, bench.scratch)
    return [
        Kernel(name, (bench.scratch / f"{name}.ll").read_text(), f"julia_{name}", arguments)
        for name, arguments in _arguments().items()
    ]
