"""No tenant waits behind another's work."""

import pytest

from tests.farm.jobs.bench import (
    OLD,
    modules,
)


@pytest.mark.parametrize("theirs", ["batch", "interactive"])
@pytest.mark.parametrize("ours", ["batch", "interactive"])
def test_only_a_tenant_that_is_crowded_out_goes_by_express_and_one_at_a_time(bench, theirs, ours):
    bench.staff(OLD, slots=2)
    for module in (b"1", b"2", b"3"):
        bench.submit(module, "other", priority=theirs)
    hogs = [bench.claim(theirs), bench.claim(theirs)]
    assert not bench.claim("express")
    for module in (b"a", b"b"):
        bench.submit(module, priority=ours)
    for module in (b"a", b"b"):
        work = bench.claim("express")
        assert (work.module, work.background, bench.claim("express")) == (module, False, None)
        bench.finish(work)
    for hog in hogs:
        bench.finish(hog)
    assert modules(bench.drain()) == [b"3"]
