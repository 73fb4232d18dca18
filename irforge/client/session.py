"""One call to the service: its request, its retries, and what its answer means. Does no I/O."""

import math
import random
import re
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from itertools import count
from typing import Any, NamedTuple, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from irforge import collector, typed
from irforge.errors import IrforgeError, UnconfirmedError, UnreachableError, problem
from irforge.models import CompileResult
from irforge.remarks.unread import set_apart

T = TypeVar("T")

DEFAULT_RETRIES = 5

_FIRST_PAUSE_SECONDS = 0.1
_LONGEST_PAUSE_SECONDS = 60
_LONGEST_POLL_SECONDS = 30  # Proxies commonly drop a request that is silent for a minute.
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_CONNECTION_FAULTS = (httpx.NetworkError, httpx.RemoteProtocolError, httpx.ConnectTimeout)
_TRANSIENT_STATUSES = (429, 502, 503, 504)


class Send(NamedTuple):
    """Resumes with the response, or with httpx's error. `stream` leaves a success unread."""

    request: httpx.Request
    stream: bool


class Pause(NamedTuple):
    seconds: float


class Work(NamedTuple):
    """Blocks, so an event loop gives it to a thread. Resumes with its result, or its error."""

    function: Callable[[], Any]


Step = Send | Pause | Work
Steps = Generator[Step, Any, T]


def off_loop(function: Callable[[], T]) -> Steps[T]:
    result: T = yield Work(function)
    return result


class _Failure(NamedTuple):
    error: IrforgeError
    transient: bool
    may_have_acted: bool
    retry_after: float = 0


def http_settings(url: str, api_key: str | None, timeout: float | None) -> dict[str, Any]:
    """The arguments of an httpx client."""
    api_key = "".join(typed.bare(api_key or "").split())
    if not (api_key.isascii() and api_key.isprintable()):
        raise problem("invalid_request", "the API key has characters that no key has")
    try:
        base_url = httpx.URL(url if "://" in url else f"http://{url}")
    except httpx.InvalidURL as error:
        raise problem("invalid_request", f"the service's URL is not valid: {error}") from None
    return {
        "base_url": base_url,
        "headers": {"Authorization": f"Bearer {api_key}"} if api_key else None,
        "timeout": httpx.Timeout(timeout, connect=min(timeout or 10, 10)),
        # Loading the certificates takes longer than a small compile.
        "verify": base_url.scheme == "https",
    }


def back_off(attempt: int) -> float:
    """Jittered, so that the clients of a farm that restarts do not return all at once."""
    longest = min(_FIRST_PAUSE_SECONDS * (1 << attempt), _LONGEST_PAUSE_SECONDS)
    return random.uniform(longest / 2, longest)


def path_of(collection: str, identifier: str) -> str:
    """An id must not lead to another route."""
    if not re.fullmatch(r"[\w-]+", identifier):
        raise problem("not_found", f"{identifier!r} is not an id.")
    return f"/v1/{collection}/{identifier}"


class Deadline:
    def __init__(self, seconds: float | None) -> None:
        self._end = math.inf if seconds is None else time.monotonic() + seconds

    @property
    def seconds_left(self) -> float:
        return max(0, self._end - time.monotonic())

    def check(self, noun: str) -> None:
        if not self.seconds_left:
            raise problem("not_finished", f"The {noun} has not ended in the time given.")


class Session:
    def __init__(self, http: httpx.Client | httpx.AsyncClient, retries: int) -> None:
        self._http = http
        self.retries = retries
        self.url = str(http.base_url.copy_with(userinfo=b"")).rstrip("/")

    def call(
        self, method: str, path: str, *, once: bool = False, stream: bool = False, **parts: Any
    ) -> Steps[httpx.Response]:
        """With `once`, the request is repeated only where it surely had no effect."""
        request = self._http.build_request(method, path, **parts)
        for attempt in count():
            try:
                response: httpx.Response = yield Send(request, stream)
            except httpx.RequestError as error:
                failure = self._unanswered(error)
            else:
                if response.is_success or (method, response.status_code) == ("HEAD", 404):
                    break
                failure = self._refused(response)
            if once and failure.may_have_acted:
                raise _unconfirmed(failure.error) from failure.error
            soon = failure.transient and failure.retry_after <= _LONGEST_PAUSE_SECONDS
            if not soon or attempt >= self.retries:
                raise failure.error
            yield Pause(failure.retry_after + back_off(attempt))
        return response

    def fetch(
        self, shape: type[T], method: str, path: str, *, once: bool = False, **parts: Any
    ) -> Steps[T]:
        response = yield from self.call(method, path, once=once, **parts)
        try:
            return self.parse(shape, response)
        except UnreachableError as error:
            if once:
                raise _unconfirmed(error) from error
            raise

    def parse(self, shape: type[T], response: httpx.Response) -> T:
        content, remarks = response.content, None
        if shape is CompileResult:
            content, remarks = set_apart(content)
        try:
            with collector.paused_for(len(content)):
                parsed: T = _adapter(shape).validate_json(content)  # type: ignore[arg-type]
        except ValidationError as error:
            raise self.foreign(response) from error
        if remarks and isinstance(parsed, CompileResult):
            parsed.remarks = remarks
        return parsed

    def long_poll(self, deadline: Deadline) -> dict[str, str]:
        """The query of a request that waits, yet is answered before the client would give up."""
        patience = self._http.timeout.read or math.inf
        return {"wait": f"{min(deadline.seconds_left, patience / 2, _LONGEST_POLL_SECONDS):.3f}"}

    def foreign(self, response: httpx.Response) -> UnreachableError:
        """For the answer of a proxy, or of some other server."""
        status = f"{response.status_code} {response.reason_phrase}"
        detail = f"{self.url} answered {status}, but not as irforge does"
        return UnreachableError("unavailable", detail)

    def _unanswered(self, cause: httpx.RequestError) -> _Failure:
        sent = not isinstance(cause, (*_NEVER_SENT, httpx.UnsupportedProtocol))
        reason = str(cause) or type(cause).__name__
        error = UnreachableError("unavailable", f"no answer from {self.url}: {reason}", sent=sent)
        error.__cause__ = cause
        return _Failure(error, isinstance(cause, _CONNECTION_FAULTS), sent)

    def _refused(self, response: httpx.Response) -> _Failure:
        try:
            error = IrforgeError.from_problem(response.json())
        except (ValueError, KeyError, AttributeError, TypeError):
            error = self.foreign(response)
        if retry_after := _retry_after(response):
            error.members["retry_after"] = retry_after
        # Redis may have taken the jobs just before it failed, and a proxy may have passed them on.
        may_have_acted = response.is_server_error and error.code != "no_worker"
        transient = response.status_code in _TRANSIENT_STATUSES
        return _Failure(error, transient, may_have_acted, retry_after)


def _unconfirmed(cause: IrforgeError) -> UnconfirmedError:
    detail = f"The jobs may have been accepted, so they were not sent again: {cause}"
    return UnconfirmedError("unconfirmed", detail)


def _retry_after(response: httpx.Response) -> float:
    """The header holds seconds or a date."""
    header = response.headers.get("Retry-After", "")
    with suppress(ValueError, OverflowError):
        date = parsedate_tz(header)
        return max(0, mktime_tz(date) - time.time() if date else float(header))
    return 0


@cache
def _adapter(shape: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
