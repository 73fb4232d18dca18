"""The changes of jobs' states, read from event streams that are reopened if they break."""

import json
from collections import deque
from collections.abc import Iterator

import httpx

from irforge.client.batches import SubmittedBatch
from irforge.client.session import Pause, Session, Steps, back_off, path_of
from irforge.errors import IrforgeError, ServiceError, UnreachableError
from irforge.models import JobSummary


class Feed:
    """Until it has `ended`: `open` a stream, and `read` each chunk of it."""

    def __init__(self, session: Session, subject: str | SubmittedBatch) -> None:
        self._session = session
        self._paths = deque(
            [path_of("jobs", subject)]
            if isinstance(subject, str)
            else [path_of("batches", part) for part in subject.parts]
        )
        self._known: dict[str, JobSummary] = {}
        self._unread = b""
        self._broken = False
        self._fruitless = 0

    @property
    def ended(self) -> bool:
        return not self._paths

    def open(self) -> Steps[httpx.Response]:
        if self._fruitless > self._session.retries:
            detail = f"the events from {self._session.url} keep breaking off"
            raise UnreachableError("unavailable", detail)
        if self._broken:
            yield Pause(back_off(self._fruitless))
        self._unread, self._broken = b"", True  # Until its last event has come.
        self._fruitless += 1
        return (yield from self._session.call("GET", f"{self._paths[0]}/events", stream=True))

    def read(self, chunk: bytes) -> Iterator[JobSummary]:
        *events, self._unread = (self._unread + chunk).split(b"\n\n")
        for event in events:
            fields = dict(line.partition(b": ")[::2] for line in event.split(b"\n"))
            if fields.get(b"event") == b"problem":
                error = IrforgeError.from_problem(json.loads(fields[b"data"]))
                if not isinstance(error, ServiceError):
                    raise error
            elif fields.get(b"event") == b"job":
                self._fruitless = 0
                state = JobSummary.model_validate_json(fields[b"data"])
                if self._known.get(state.id) != state:  # A reopened stream repeats states.
                    self._known[state.id] = state
                    yield state
            if fields.get(b"id") == b"end":
                self._paths.popleft()
                self._broken = False
