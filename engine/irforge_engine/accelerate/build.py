"""The steps of `irforge accelerate`. Each leaves a file, so an interrupted build goes on."""

import platform
import shutil
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from irforge.errors import problem
from irforge_passes.bridge.build import Llvm

from ..installations import Installation
from ..settings import EngineSettings
from . import bolt, check, corpus, installed
from .relink import archive_folder, relink
from .running import compile_sample, side_by_side

Progress = Callable[[int, int, str], None]
"""Takes the number of a step that is starting, the number of steps, and its title."""


class _Step(NamedTuple):
    title: str
    product: Path
    make: Callable[[Path], None]


def accelerate(installation: Installation, settings: EngineSettings, progress: Progress) -> None:
    llvm = installation.llvm
    if not llvm or llvm.julia or platform.machine() != "x86_64":
        raise problem("unsupported", "only an llvm-NN toolchain on x86-64 can be accelerated")
    if missing := missing_packages(llvm):
        command = f"sudo apt-get install {' '.join(missing)}"
        raise problem("unavailable", f"some packages are missing; on Debian: {command}")
    work = installed.folder(llvm).with_suffix(".work")
    work.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(work.with_name(f"{llvm.name}.lock"), blocking=False):
            steps = list(_steps(llvm, work))
            for number, (title, product, make) in enumerate(steps, 1):
                if not product.exists():
                    progress(number, len(steps) + 1, title)
                    product.parent.mkdir(exist_ok=True)
                    make(work / "partial")
                    (work / "partial").rename(product)
            progress(len(steps) + 1, len(steps) + 1, "comparing it with the stock build")
            failure = adopt(installation, work / "candidate", corpus.check(llvm), settings)
            shutil.rmtree(work)
    except Timeout:
        raise problem("unavailable", "another `irforge accelerate` is running") from None
    if failure:
        raise problem("unavailable", f"the stock build stays, for the check failed: {failure}")


def missing_packages(llvm: Llvm) -> list[str]:
    archives, major = archive_folder(llvm), llvm.major
    needs = {
        f"clang-{major}": llvm.bin_dir / "clang",
        f"lld-{major}": llvm.bin_dir / "ld.lld",
        f"bolt-{major}": llvm.bin_dir / "llvm-bolt",
        f"libbolt-{major}-dev": archives / "libbolt_rt_instr.a",
        f"libclang-{major}-dev": archives / "libclangSema.a",
        f"libpolly-{major}-dev": archives / "libPolly.a",
    }
    return [package for package, path in (needs | corpus.PACKAGES).items() if not path.exists()]


def adopt(
    installation: Installation,
    candidate: Path,
    samples: Sequence[corpus.Sample],
    settings: EngineSettings,
) -> str | None:
    """Put it where workers look, if it passes the check. If not, only the reason goes there."""
    assert installation.llvm
    failure = check.first_difference(installation, candidate, samples, settings)
    installed.record(installation.llvm, candidate, failure)
    if failure:
        for library in candidate.glob("lib*"):
            library.unlink()
    home = installed.folder(installation.llvm)
    home.parent.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(home, ignore_errors=True)
    candidate.rename(home)
    return failure


def _steps(llvm: Llvm, work: Path) -> Iterator[_Step]:
    stock = installed.stock_libraries(llvm)
    for library in stock:
        linked = work / "linked" / library.name
        yield _Step(f"linking {library.name}", linked, partial(relink, llvm, library))
    for number, regions in enumerate(bolt.ROUNDS):
        folder = work / f"round-{number}"
        for region in regions:
            (name,) = (each.name for each in stock if each.name.startswith(region.library))
            counts = work / "counts" / name
            make = partial(bolt.instrument, llvm, work / "linked" / name, region, counts)
            yield _Step(f"instrumenting the {region.name}", folder / name, make)
        names = " and the ".join(region.name for region in regions)
        train = partial(_train, llvm, folder, work / "counts")
        yield _Step(f"training the {names}", work / f"profiles-{number}", train)
    for library in stock:
        make = partial(_lay_out, llvm, work, library.name)
        yield _Step(f"laying out {library.name}", work / "candidate" / library.name, make)


def _train(llvm: Llvm, instrumented: Path, counts: Path, profiles: Path) -> None:
    for folder in (counts, profiles):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()

    def train_on(sample: corpus.Sample) -> None:
        if (outcome := compile_sample(llvm, sample, instrumented)).status:
            raise problem("unavailable", f"{sample} did not compile: {outcome.first_error}")

    side_by_side(train_on, corpus.training())
    for library in instrumented.iterdir():
        bolt.merge(llvm, sorted(counts.glob(f"{library.name}.*")), profiles / library.name)
    shutil.rmtree(counts)


def _lay_out(llvm: Llvm, work: Path, name: str, output: Path) -> None:
    profile = work / f"{name}.fdata"
    bolt.merge(llvm, sorted(work.glob(f"profiles-*/{name}")), profile)
    bolt.lay_out(llvm, work / "linked" / name, profile, output)
