import pytest

from tests.passes.properties.generators.chains import Chains
from tests.passes.properties.harness import QUICK

EVERY_TYPE = "narrow-stores;wide-elements;half-elements"
PIPELINES = [
    "merge-load-store",
    f"merge-load-store<{EVERY_TYPE};width=32;window=64>",
    f"merge-load-store<{EVERY_TYPE};cut=aligned>",
    "merge-load-store<cut=longest>",
]
# What the pass is told, so that it transforms wrongly.
LIES = {
    "past a store": ("ptr %q, ptr noalias", "ptr noalias %q, ptr noalias"),
    "past a writing call": ("call void @scramble()", "call void @scramble() memory(none)"),
    "past a reading call": ("call void @observe()", "call void @observe() memory(none)"),
    "past a hang": ("@hang_if(i1 zeroext) #", "@hang_if(i1 zeroext) willreturn #"),
    "misaligned": ("align 4", "align 8"),
}


@pytest.mark.parametrize("pipeline", PIPELINES)
def test_behaviour_is_kept(harness, pipeline):
    harness.compare(Chains, pipeline).assert_right(pipeline, least_changed=0.4)


@pytest.mark.parametrize("lie", LIES.values(), ids=LIES)
def test_wrong_merging_is_caught(harness, lie):
    assert harness.compare(Chains, "merge-load-store", seeds=QUICK, lie=lie).wrong
