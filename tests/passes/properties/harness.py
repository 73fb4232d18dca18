"""Runs seeded random programs natively, before and after a pass, and compares what they do.

`IRFORGE_PROGRAMS=10000 pytest tests/passes/properties -s` runs more programs than the quick set,
and `IRFORGE_FIRST_SEED` says where they start. A seed gives the same program and inputs in any
batch.
"""

import os
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import orjson

from irforge.models import CompileOptions
from tests.support.programs import Clang, run

QUICK = range(250)
_first = int(os.environ.get("IRFORGE_FIRST_SEED", QUICK.start))
SEEDS = range(_first, _first + int(os.environ.get("IRFORGE_PROGRAMS", len(QUICK))))
BATCH = 250


class Run(NamedTuple):
    """One function on one input. The trace and the memory are hashes, taken when it ended."""

    seed: int
    ending: str
    result: int
    trace: int
    memory: int
    lifetimes_fixed: int
    sums_fused: int


def same_behaviour(before, after):
    # A lifetime may grow, and matters only to a run that goes on to its end.
    shortened = before.ending == "return" and before.lifetimes_fixed & ~after.lifetimes_fixed
    return before[:5] == after[:5] and not shortened


def make_observable(module):
    """Turn what only a debugger, a device, a thread or an optimizer would see into calls."""
    for pattern, call in (
        (r'call void asm sideeffect "", "n"\(i32 (\d+)\)', r"@name_trap(i32 \1)"),
        (r"call void @llvm.ubsantrap\(i8 (\d+)\)", r"@name_trap(i32 \1)"),
        (r"call void @llvm.assume\(i1 (\S+)\)", r"@check_assumption(i1 zeroext \1)"),
        (r"(?:%\S+ = load|store) volatile", "@print(i64 1)"),
        (r"fence |(?:%\S+ = )(?:load atomic|atomicrmw|cmpxchg)|store atomic", "@other_thread()"),
    ):
        module = re.sub(rf"^  (?:{pattern})", rf"  call void {call}\n\g<0>", module, flags=re.M)
    return module


def check_alignments(module):
    """Make an overstated alignment fault, as it does on stricter processors."""
    return re.sub(
        r"^  (?:%\S+ = load|store) .*, (ptr(?: addrspace\(\d+\))? [%@]\S+), align (\d+)",
        r"  call void @check_alignment(\1, i64 \2)\n\g<0>",
        module,
        flags=re.M,
    )


@dataclass
class Outcome:
    """Programs go by their seeds. Endings are those before the pass."""

    programs: int = 0
    changed: set = field(default_factory=set)
    remarks: Counter = field(default_factory=Counter)
    wrong: dict = field(default_factory=dict)
    fused: set = field(default_factory=set)
    endings: Counter = field(default_factory=Counter)

    def assert_right(self, pipeline, *, least_changed):
        print(
            f"\n{pipeline}: {self.programs} programs, {len(self.changed)} changed, "
            f"{len(self.wrong)} wrong\n  programs by remark: {dict(self.remarks)}"
            f"\n  runs by ending: {dict(self.endings)}"
        )
        assert not self.wrong, f"seeds {list(self.wrong)[:20]}: {next(iter(self.wrong.values()))}"
        assert len(self.changed) >= least_changed * self.programs


class Harness:
    def __init__(self, compiler, folder):
        self.compiler = compiler
        self.folder = folder
        self.clang = Clang.newest()
        self.llc = f"llc-{compiler.catalog.toolchain.llvm_version.partition('.')[0]}"
        source, self.driver = Path(__file__).with_name("driver.cc"), folder / "driver.o"
        run(self.clang.command, "-O1", "-ffp-contract=off", "-c", source, "-o", self.driver)
        self._originals = {}

    def optimize(self, module, pipeline):
        """The resulting IR, and the seed and remark name of each change by our passes."""
        ours = [each.name for each in self.compiler.catalog.passes if each.origin != "llvm"]
        options = CompileOptions(pipeline=pipeline, remarks={"passes": ours})
        compiled = self.compiler.compile(module.encode(), options)
        passed = (each for each in orjson.loads(compiled.remarks) if each["kind"] == "passed")
        changes = {(int(each["function"].removeprefix("seed")), each["name"]) for each in passed}
        return compiled.outputs["ir"].decode(), changes

    def execute(self, generator, module, *arguments):
        code = self.folder / "module.o"
        flags = (*generator.back_end, "-filetype=obj", "-relocation-model=pic", "-o", code)
        run(self.llc, *flags, stdin=generator.instrument(module).encode())
        program = self.clang.link([self.driver, code], self.folder / "program")
        lines = map(str.split, run(program, *arguments).decode().splitlines())
        return [Run(int(seed), ending, *map(int, rest)) for seed, ending, *rest in lines]

    def original(self, generator, seeds):
        """A module and its runs, with no collector."""
        if (generator, seeds) not in self._originals:
            module, _ = self.optimize(generator.module(seeds), "mem2reg")
            runs = self.execute(generator, module)
            undefined = [each for each in runs if each.ending in ("fault", "timeout")]
            assert not undefined, f"the generator is at fault: {undefined[0]}"
            self._originals[generator, seeds] = module, runs
        return self._originals[generator, seeds]

    def compare(self, generator, pipeline, *, seeds=SEEDS, agree=same_behaviour, lie=None):
        """`lie` is a pair of texts: the pass sees the second wherever the module has the first."""
        outcome = Outcome(len(seeds))
        for start in range(0, len(seeds), BATCH):
            module, expected = self.original(generator, seeds[start : start + BATCH])
            if lie:
                assert lie[0] in module
                module = module.replace(*lie)
            module, changes = self.optimize(module, pipeline)
            outcome.changed.update(seed for seed, _ in changes)
            outcome.remarks.update(name for _, name in changes)
            actual = self.execute(generator, module, "--move-objects")
            for before, after in zip(expected, actual, strict=True):
                outcome.endings[before.ending] += 1
                if after.sums_fused > before.sums_fused:
                    outcome.fused.add(before.seed)
                if not agree(before, after):
                    outcome.wrong.setdefault(before.seed, f"{before} became {after}")
        return outcome
