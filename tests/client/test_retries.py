import json
import time
from email.utils import formatdate

import pytest

from irforge.client import Task
from irforge.errors import LimitError, RequestError, UnconfirmedError, UnreachableError, problem
from tests.support import farm
from tests.support.relay import CUT, LOSE

pytestmark = pytest.mark.usefixtures("pauses")


def refusal(code, retry_after=1):
    error = problem(code, "Not now.")
    return error.status, {"Retry-After": retry_after}, json.dumps(error.to_problem()).encode()


@pytest.mark.parametrize("fault", [LOSE, CUT, (502, {}, b"<html>"), refusal("unavailable")])
def test_a_compile_outlasts_faults(client, relay, new_module, fault):
    relay.faults["POST"] += [fault] * 2
    relay.faults["PUT"] += [fault]
    assert "ret i32 42" in client.compile(new_module()).outputs["ir"]


def test_retry_after_is_honoured_as_seconds_and_as_a_date(client, relay, pauses):
    date = formatdate(time.time() + 50, usegmt=True)
    relay.faults["GET"] += [refusal("rate_limited", each) for each in (7, date, "soon")]
    assert client.toolchains()
    assert [7 <= pauses[0] < 8, 30 < pauses[1] < 51, pauses[2] < 1] == [True] * 3


def test_a_distant_retry_after_is_left_to_the_caller(client, relay, pauses):
    relay.faults["GET"] += [refusal("rate_limited", 3600)]
    with pytest.raises(LimitError) as raised:
        client.toolchains()
    assert (raised.value.members["retry_after"], pauses) == (3600, [])


def test_pauses_grow_and_end(connect, pauses):
    with farm.refusing_port() as port, pytest.raises(UnreachableError, match="no answer from"):
        connect(f"127.0.0.1:{port}", retries=4).submit(b"")
    assert len(pauses) == 4
    assert pauses == sorted(pauses)
    assert pauses[-1] >= 4 * pauses[0]


def test_a_faulty_request_is_not_repeated(client, pauses):
    with pytest.raises(RequestError) as raised:
        client.compile(b"define void @f() {\n  oops\n}")
    assert (raised.value.code, raised.value.members["line"], pauses) == ("syntax_error", 2, [])


@pytest.mark.parametrize("batch", [False, True])
@pytest.mark.parametrize(
    "fault", [LOSE, CUT, (504, {}, b""), (202, {}, b"<html>"), refusal("unavailable")]
)
def test_a_submit_that_may_have_been_accepted_is_not_repeated(client, relay, fault, batch):
    relay.faults["POST"] += [fault]
    with pytest.raises(UnconfirmedError):
        client.submit_batch([Task(b"")], cache=False) if batch else client.submit(b"", cache=False)
    assert len(relay.seen) == 1


def test_a_refused_submit_is_repeated(client, relay, new_module):
    relay.faults["POST"] += map(refusal, ["rate_limited", "queue_full", "no_worker"])
    assert "ret i32 42" in client.result(client.submit(new_module()).id).outputs["ir"]


@pytest.mark.parametrize(
    ("status", "body"), [(502, b"<html>"), (200, b"<html>"), (404, b"{}"), (500, b"[1]")]
)
def test_another_servers_answer_is_no_result(connect, relay, status, body):
    client = connect(relay.url, retries=0)
    relay.faults["POST"] += [(status, {}, body)] * 2
    with pytest.raises(UnreachableError, match=f"answered {status}"):
        client.compile(b"")
    with pytest.raises(UnreachableError, match=f"answered {status}"):
        client.compile_to("object", b"")


def test_events_resume_without_repeats(client, relay, new_module):
    batch = client.submit_batch([Task(new_module()), Task(new_module())])
    client.wait_batch(batch)
    relay.faults["GET"] += [CUT, LOSE]
    assert [state.id for state in client.events(batch)] == batch.jobs
    assert not relay.faults["GET"]


def test_events_that_never_come_are_an_error(connect, relay):
    relay.faults["GET"] += [(200, {}, b"<html>")] * 2
    with pytest.raises(UnreachableError, match="breaking off"):
        list(connect(relay.url, retries=1).events("0" * 32))
