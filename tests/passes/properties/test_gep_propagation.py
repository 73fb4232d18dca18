import platform

import pytest

from tests.passes.properties.generators.references import References, WideReferences

needs_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="runs 32-bit pointers")
NARROW = pytest.param(References, "address-space=271;gc=ark", id="32 bits", marks=needs_x86)
WIDE = pytest.param(WideReferences, "address-space=1;gc=moving", id="64 bits")


@pytest.mark.parametrize("folding", ["optimize", "no-optimize"])
@pytest.mark.parametrize(("generator", "heap"), [NARROW, WIDE])
def test_results_survive_a_moving_collector(harness, generator, heap, folding):
    pipeline = f"gep-propagation<{heap};{folding}>,verify-gep-propagation<{heap}>"
    harness.compare(generator, pipeline).assert_right(pipeline, least_changed=0.9)


@pytest.mark.parametrize("generator", [pytest.param(References, marks=needs_x86), WideReferences])
def test_results_are_wrong_without_the_pass(harness, generator):
    outcome = harness.compare(generator, "verify")
    print(f"\nwithout the pass: {len(outcome.wrong)} of {outcome.programs} programs are wrong")
    assert len(outcome.wrong) >= 0.5 * outcome.programs
