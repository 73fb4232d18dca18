"""Generated programs behave the same shrunk. `IRFORGE_SHRINK_PROGRAMS` says how many to try."""

import os
from itertools import count, islice

import pytest

from irforge.models import Target
from tests.engine.shrink.shrinking import module_of, random_recipe, replay, shrink
from tests.engine.split.comparing import Bench
from tests.engine.split.generator import KINDS, generate
from tests.support.platforms import PLATFORMS
from tests.support.programs import Clang, run

COUNT = int(os.environ.get("IRFORGE_SHRINK_PROGRAMS", "6"))
CSMITH = ("csmith", "--max-funcs", "8", "--max-block-depth", "3", "--max-expr-complexity", "6")
INCLUDE = "-I/usr/include/csmith"

pytestmark = pytest.mark.timeout(300 + 5 * COUNT)


def ending_programs(platform, seeds, folder):
    """Each with what it prints when it is not optimized. Some of Csmith's never end."""
    for seed in seeds:
        source = run(*CSMITH, "--seed", str(seed), cwd=folder)
        command = (Clang.newest().command, *platform.flags, INCLUDE, "-w", "-c", "-xc", "-", "-o-")
        program = platform.link([run(*command, stdin=source)], folder)
        if b"func_2(" in source:
            try:
                yield seed, source.decode(), platform.run(program, seconds=2)
            except RuntimeError:
                continue


@pytest.mark.parametrize("name", PLATFORMS)
def test_csmith_programs_print_the_same(compiler, tmp_path, name):
    platform, saved = PLATFORMS[name], 0
    seeds = count(list(PLATFORMS).index(name) + 1, len(PLATFORMS))
    programs = islice(ending_programs(platform, seeds, tmp_path), -(-COUNT // len(PLATFORMS)))
    for seed, source, expected in programs:
        module = module_of(source, *platform.flags, INCLUDE)
        shrunk, found = shrink(compiler, module, trials=10)
        at_random = replay(compiler, module, random_recipe(compiler, module, seed))
        for code in (shrunk, at_random):
            assert platform.run(platform.link([code], tmp_path)) == expected, f"seed {seed}"
        assert "checksum" in expected
        assert found.failed == 0, f"seed {seed}"
        saved += found.after < found.before
    print(f"{name}: {saved} programs became smaller")


def test_linkage_addresses_and_exceptions_survive_any_recipe(compiler, tmp_path):
    bench = Bench(compiler, tmp_path)
    for seed in range(max(COUNT // 5, 3)):
        program = generate(seed)
        flags = [*KINDS[program.kind][0], *program.flags, "-fno-math-errno"]
        module = module_of(program.source, *flags, language=program.language)
        target = Target(relocation="static" if program.kind == "executable" else "pic")
        plain, at_random = (
            bench.behaviour(program, replay(compiler, module, recipe, target=target))
            for recipe in ({}, random_recipe(compiler, module, seed))
        )
        assert at_random == plain, f"seed {seed}"
