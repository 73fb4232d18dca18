"""Runs the build's programs, and clang on a sample."""

import os
import subprocess
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

from irforge.errors import problem
from irforge_passes.bridge.build import Llvm

from .corpus import Sample

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_AT_ONCE = 8
"""An instrumented clang takes up to a gigabyte."""
_AS_IR = ("-emit-llvm", "-Xclang", "-disable-llvm-passes")


class Outcome(NamedTuple):
    status: int
    output: bytes
    messages: bytes

    @property
    def first_error(self) -> str:
        lines = self.messages.decode(errors="replace").splitlines()
        return next((line for line in lines if "error" in line), f"status {self.status}")


def tool(llvm: Llvm, name: str, *arguments: str | Path) -> str:
    """What one of this LLVM's programs prints."""
    done = subprocess.run(
        [llvm.bin_dir / name, *arguments], capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        ending = f"ended with status {done.returncode}"
        if done.returncode == -9:
            ending = "was killed, perhaps for want of memory"
        raise problem("unavailable", f"{name} {ending}.\n{done.stderr[-2000:]}".strip())
    return done.stdout


def symbols(llvm: Llvm, *arguments: str | Path) -> list[str]:
    return tool(llvm, "llvm-nm", "--just-symbol-name", "--defined-only", *arguments).split()


def compile_sample(llvm: Llvm, sample: Sample, libraries: Path | None) -> Outcome:
    """With the libraries in that folder, or else the installed ones."""
    environment = {"LD_LIBRARY_PATH": str(libraries)} if libraries else {}

    def clang(*arguments: str | Path, given: bytes = b"") -> Outcome:
        command = [llvm.bin_dir / "clang", "-c", *sample.flags.split(), *arguments, "-o", "-"]
        command += ["-mno-incremental-linker-compatible", "-Qunused-arguments"]  # No timestamp.
        done = subprocess.run(command, input=given, capture_output=True, env=environment, cwd="/")
        return Outcome(done.returncode, done.stdout, done.stderr)

    source = (*sample.source.flags, str(sample.source.path))
    if not sample.by_way_of:
        return clang(*source)
    module = clang(*source, *_AS_IR, *["-S"] * (sample.by_way_of == "text"))
    return module if module.status else clang("-xir", "-", given=module.output)


def side_by_side(work: Callable[[_Item], _Result], items: Iterable[_Item]) -> list[_Result]:
    pool = ThreadPoolExecutor(min(_AT_ONCE, len(os.sched_getaffinity(0))))
    try:
        return list(pool.map(work, items))
    finally:
        pool.shutdown(cancel_futures=True)
