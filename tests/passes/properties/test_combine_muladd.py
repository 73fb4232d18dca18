import re
from pathlib import Path

import pytest

from tests.passes.properties.generators.sums import Sums
from tests.passes.properties.harness import QUICK

needs_fma = pytest.mark.skipif(
    not re.search(r"\b(fma|asimd)\b", Path("/proc/cpuinfo").read_text()),
    reason="this processor has no fused multiply-add",
)


@needs_fma
def test_each_sum_is_exactly_its_fused_or_its_unfused_value(harness):
    outcome = harness.compare(Sums, "combine-muladd")
    outcome.assert_right("combine-muladd", least_changed=0.5)
    assert outcome.fused <= outcome.changed
    assert len(outcome.fused) >= 0.8 * len(outcome.changed)


def test_nothing_changes_but_the_contract_flag_of_products(harness):
    before, _ = harness.original(Sums, QUICK)
    after, _ = harness.optimize(before, "combine-muladd")
    lines = zip(before.splitlines(), after.splitlines(), strict=True)
    edits = [(old, new) for old, new in lines if old != new]
    assert edits
    assert all(" = fmul " in old and old == new.replace(" contract", "") for old, new in edits)


@needs_fma
def test_fusing_without_permission_is_caught(harness):
    lie = ("fadd double", "fadd contract double")
    assert harness.compare(Sums, "combine-muladd", seeds=QUICK, lie=lie).wrong
