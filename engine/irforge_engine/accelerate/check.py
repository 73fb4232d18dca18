"""Compares a candidate with the installed libraries, on code that it was not trained on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge_launcher.identity import code_files

from ..compiler import Compiler
from ..installations import CLANG, Installation
from ..settings import EngineSettings
from .corpus import Sample
from .running import compile_sample, side_by_side

_JOB_SOURCE = Path(__file__).with_name("samples") / "check.c"
_JOBS = (
    {"pipeline": "O2", "emit": ["ir", "bitcode", "asm", "object"], "remarks": True},
    {"pipeline": "Oz", "emit": ["object"], "target": {"triple": "aarch64-unknown-none"}},
    {"pipeline": "sroa,swift-licm,merge-load-store,default<O3>", "trace": True},
)


def first_difference(
    installation: Installation, candidate: Path, samples: Sequence[Sample], settings: EngineSettings
) -> str | None:
    llvm = installation.llvm
    assert llvm
    _, *loaded = code_files(str(llvm.bin_dir / CLANG), {"LD_LIBRARY_PATH": str(candidate)}) or [""]
    if {Path(library).parent for library in loaded} != {candidate.resolve()}:
        return "clang did not load it"

    def difference(sample: Sample) -> str | None:
        stock = compile_sample(llvm, sample, None)
        if bool(stock.status) != sample.has_errors:
            return f"the installed clang did not compile {sample}: {stock.first_error}"
        if compile_sample(llvm, sample, candidate) != stock:
            return f"it compiled {sample} differently"
        return None

    if found := next(filter(None, side_by_side(difference, samples)), None):
        return found
    stock = list(_jobs(replace(installation, faster=None), settings))
    try:
        if list(_jobs(replace(installation, faster=candidate), settings)) != stock:
            return "a job gave other outputs or remarks"
    except IrforgeError as error:
        return f"a job failed: {error.detail}"
    return None


def _jobs(installation: Installation, settings: EngineSettings) -> Iterator[object]:
    """In the sandbox, where the bridge calls LLVM."""
    with Compiler(installation, settings, many_jobs=False) as compiler:
        for job in _JOBS:
            options = CompileOptions.model_validate({"language": "c", **job})
            compiled = compiler.compile(_JOB_SOURCE.read_bytes(), options)
            yield compiled.outputs, compiled.remarks
