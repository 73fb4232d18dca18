"""Send the farm what became of each command, in batches and behind the builds' backs."""

import json
import os
import pwd
import select
import threading
import time
from collections import deque
from contextlib import suppress
from functools import cache
from http.client import HTTPException
from typing import Any

from ..fallback import Fallback
from . import farm as farms

_GATHERING_SECONDS = 0.5
_RETRY_SECONDS = 3
_REFUSED_SECONDS = 60
_PATIENCE_SECONDS = 8
_BATCH = 500
_MOST_WAITING = 20_000
_MOST_REMARKS = 256
_LONGEST_NAME, _LONGEST_TEXT = 128, 400


class _Outbox:
    def __init__(self, farm: farms.Farm) -> None:
        self._transport = farm.transport.apart()  # Or a hit might have to connect anew.
        self._events: deque[dict[str, Any]] = deque(maxlen=_MOST_WAITING)
        self._filled, self._urgent = threading.Event(), threading.Event()
        threading.Thread(target=self._keep_sending, daemon=True).start()

    def add(self, event: dict[str, Any]) -> None:
        self._events.append(event)
        if event["kind"] == "link":  # It may be the build's last, and the runner about to go.
            self._urgent.set()
        self._filled.set()

    def _keep_sending(self) -> None:
        while self._filled.wait():
            self._urgent.wait(_GATHERING_SECONDS)
            self._urgent.clear()
            self._filled.clear()
            while self._events:
                batch = [self._events.popleft() for _ in range(min(len(self._events), _BATCH))]
                while (status := self._post(batch)) == 429 or status >= 500:
                    time.sleep(_RETRY_SECONDS)
                if status in (401, 403, 404):  # This key may not report, or the farm is older.
                    time.sleep(_REFUSED_SECONDS)
                    self._events.clear()

    def _post(self, batch: list[dict[str, Any]]) -> int:
        body = json.dumps({"version": 1, "client": _client(), "sent": time.time(), "events": batch})
        headers = {"Accept": "application/json", "Content-Type": "application/json"}
        try:
            with self._transport.request(
                "POST", "/v1/builds/events", body.encode(), headers, _PATIENCE_SECONDS
            ) as answer:
                answer.read()
                return answer.status
        except (OSError, HTTPException):
            return 503


_outboxes: dict[farms.Farm, _Outbox] = {}
_lock = threading.Lock()


def take(message: dict[str, Any], process: int | None) -> None:
    """For a command that runs locally, this returns when its `process` has ended."""
    event, environment = message["event"], message["environment"]
    try:
        farm = farms.named_by(environment, event["directory"])
    except Fallback:
        return
    if event["outcome"] == "local" and process and _wait_for(process):
        event["seconds"] = max(time.time() - event["start"], event["seconds"])
    for name, value in event.items():
        if isinstance(value, str):
            event[name] = _fitted(value, _LONGEST_TEXT)
        elif isinstance(value, float):
            event[name] = round(value, 3)
    event["remarks"] = [
        {"source": _fitted(source, _LONGEST_TEXT), "id": result}
        for source, result in event.get("remarks", [])[:_MOST_REMARKS]
    ]
    event["id"] = os.urandom(8).hex()
    event["build"] = _fitted(environment.get("IRFORGE_BUILD_ID", "").strip(), _LONGEST_NAME)
    with _lock:
        if farm not in _outboxes:
            _outboxes[farm] = _Outbox(farm)
    _outboxes[farm].add(event)


def _wait_for(process: int) -> bool:
    """False if it cannot be watched."""
    try:
        descriptor = os.pidfd_open(process)
    except (OSError, AttributeError) as error:
        return isinstance(error, ProcessLookupError)
    ending = select.poll()
    ending.register(descriptor, select.POLLIN)
    ending.poll()
    os.close(descriptor)
    return True


def _fitted(text: str, most: int) -> str:
    """Both ends are kept, since a path's end matters and so does a sentence's start."""
    text = text.encode(errors="backslashreplace").decode()
    return text if len(text) <= most else f"{text[: most // 2 - 1]}…{text[-(most // 2) :]}"


@cache
def _client() -> str:
    user = str(os.geteuid())
    with suppress(KeyError):
        user = pwd.getpwuid(os.geteuid()).pw_name
    return _fitted(f"{user}@{os.uname().nodename}", _LONGEST_NAME)
