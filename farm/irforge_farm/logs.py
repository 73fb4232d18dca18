"""One line on stderr for each event, as JSON or as text.

Callers log ids, codes and sizes, never a request's content or an error's detail. An exception's
text can quote a module too, so only its type and its stack are written.
"""

import logging
import re
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import orjson

from irforge_farm.settings import Settings

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)
"""Joins every line that is written while the API serves one request."""

_OUR_LOGGERS = (
    "irforge_cli",
    "irforge_service",
    "irforge_workers",
    "irforge_farm",
    "irforge_engine",
)
_PASSWORD = re.compile(r"(://[^/\s:@]*:)\S*(?=@)|(\bpassword=)[^&\s]*")


def configure(settings: Settings, role: str) -> None:
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(role, as_json=settings.log_format == "json"))
    # Below warnings, libraries describe the commands and messages that they pass.
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)
    for name in _OUR_LOGGERS:
        logging.getLogger(name).setLevel(level)


def event(log: logging.Logger, level: int, name: str, **fields: object) -> None:
    """Fields that are None are left out."""
    log.log(level, name, extra={"fields": fields})


class Formatter(logging.Formatter):
    def __init__(self, role: str, as_json: bool) -> None:
        super().__init__()
        self._role = role
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        head = {"time": time, "level": record.levelname.lower(), "role": self._role}
        head["message"] = _PASSWORD.sub(r"\1\2***", _message(record))
        fields = {"request_id": request_id.get(), **getattr(record, "fields", {})}
        if record.exc_info and (error := record.exc_info[1]):
            fields |= _describe(error)
        fields = {name: value for name, value in fields.items() if value is not None}
        if self._as_json:
            return orjson.dumps(head | fields).decode()
        pairs = [f"{name}={orjson.dumps(value).decode()}" for name, value in fields.items()]
        return " ".join(" ".join([*head.values(), *pairs]).splitlines())


def _message(record: logging.LogRecord) -> str:
    if record.exc_info and not record.name.startswith(_OUR_LOGGERS):
        # Libraries repeat the exception's text in their arguments, or after the first line.
        return f"{record.name}: {str(record.msg).splitlines()[0]}"
    return record.getMessage().encode(errors="replace").decode()


def _describe(error: BaseException) -> dict[str, Any]:
    frames = traceback.extract_tb(error.__traceback__)
    return {
        "exception": type(error).__name__,
        "reason": error.strerror if isinstance(error, OSError) else None,
        "stack": [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames],
    }
