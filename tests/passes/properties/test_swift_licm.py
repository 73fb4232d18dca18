import pytest

from tests.passes.properties.generators.loops import Loops
from tests.passes.properties.harness import QUICK, same_behaviour

# What the pass is told, so that it transforms wrongly.
LIES = {
    "past a store": ("ptr %q, ptr noalias", "ptr noalias %q, ptr noalias"),
    "load past its check": ("ptr %nullable, ptr", "ptr dereferenceable(8) align 8 %nullable, ptr"),
    "division past its check": ("@quotient(i64, i64) #", "@quotient(i64, i64) speculatable #"),
    "past a call that leaves": ("_if(i1 zeroext) #", "_if(i1 zeroext) nounwind willreturn #"),
    "lifetime dropped": ("call void @__swift_fixLifetime(ptr %p)", ""),
}


def same_unless_it_fails(before, after):
    """A run that would not have returned may trap sooner or later than it did."""
    return same_behaviour(before, after) or (before.ending != "return" and after.ending == "trap")


@pytest.mark.parametrize(
    "pipeline", ["swift-licm", "swift-licm<peel-limit=0>", "swift-licm,swift-licm<high-level>"]
)
def test_behaviour_is_kept(harness, pipeline):
    harness.compare(Loops, pipeline).assert_right(pipeline, least_changed=0.5)


def test_moving_checks_changes_only_runs_that_fail(harness):
    pipeline = "swift-licm<reorder-checks;sink-checks>"
    outcome = harness.compare(Loops, pipeline, agree=same_unless_it_fails)
    outcome.assert_right(pipeline, least_changed=0.5)


def test_the_programs_reach_every_transformation(harness):
    outcome = harness.compare(Loops, "swift-licm<reorder-checks;sink-checks>", seeds=QUICK)
    hoists = {"HoistedLoad", "HoistedCall", "HoistedCheck", "PeeledCheck", "ReorderedCheck"}
    assert {*hoists, "SunkCheck", "SunkLifetime"} <= outcome.remarks.keys()


@pytest.mark.parametrize("lie", LIES.values(), ids=LIES)
def test_wrong_hoisting_is_caught(harness, lie):
    assert harness.compare(Loops, "swift-licm", seeds=QUICK, lie=lie).wrong
