"""Generated programs behave the same split and whole. `IRFORGE_SPLIT_PROGRAMS` says how many."""

import os

import pytest

from tests.engine.split.comparing import Bench
from tests.engine.split.generator import generate

COUNT = int(os.environ.get("IRFORGE_SPLIT_PROGRAMS", "12"))


def test_split_and_whole_behave_the_same(compiler, tmp_path):
    bench = Bench(compiler, tmp_path)
    really_split = 0
    for seed in range(COUNT):
        try:
            whole, split, reason = bench.compare(generate(seed))
        except RuntimeError as error:
            error.add_note(f"seed {seed}")
            raise
        assert split == whole, f"seed {seed}"
        really_split += reason is None
    print(f"{really_split} of {COUNT} programs were split")
    assert really_split >= COUNT / 2


@pytest.mark.parametrize(
    ("seed", "feature", "reason"),
    [
        (28, "redirected_routine", "the assembly 'floor = detour_floor'"),
        (19, "versioned_routine", "the assembly '.symver memcpy"),
        (86, "ifunc_address", "is an ifunc whose address is taken"),
        (186, "own_routine", "'puts' is local"),
        (126, "constructors", "may depend on the order of constructors"),
        (147, "constructors", "a constructor reaches the weak alias 'strong_function_8'"),
    ],
)
def test_programs_that_go_wrong_in_parts(compiler, tmp_path, seed, feature, reason):
    program = generate(seed)
    assert feature in program.features
    comparison = Bench(compiler, tmp_path).compare(program)
    assert comparison.split == comparison.whole
    assert reason in comparison.reason
