"""Tell the helper what became of this command, for the farm's list of builds."""

import os
import time

from . import command, remarks, resident, response_files, settings, stats
from .fallback import Fallback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PASSED_ON = ("IRFORGE_URL", "IRFORGE_API_KEY", "IRFORGE_BUILD_ID", "SSL_CERT_FILE", "SSL_CERT_DIR")


class Report:
    """Made when the command starts."""

    def __init__(self, arguments: list[str]) -> None:
        self._arguments = arguments
        self._start, self._began = time.time(), time.monotonic()

    def served(self, source: str, answer: "dict[str, Any]", remarks_file: str | None) -> None:
        missed = "back_end_reused" if answer["back_end_reused"] else "miss"
        why = answer["why"].removeprefix("missed: ").removesuffix(stats.REUSED_NOTE)
        self._send(
            outcome="hit" if answer["cached"] else missed,
            reason="" if answer["cached"] else why,
            seconds_queued=answer["seconds_queued"],
            remarks_file=remarks_file or "",
            remarks=[(source, answer["id"])] if remarks_file else [],
        )

    def linked(self, output: str, back_ends: "list[dict[str, Any]]") -> None:
        ran = sum(not each["cached"] for each in back_ends)
        with_remarks = [(each["source"], each["id"]) for each in back_ends if each["remarks"]]
        self._send(
            file=output,
            outcome="miss" if ran else "hit",
            reason="its modules or their imports changed" if ran else "",
            detail=f"{ran} of {len(back_ends)} back ends ran",
            seconds_queued=max((each["seconds_queued"] for each in back_ends), default=0),
            remarks_file=(with_remarks and remarks.folder_of_a_link(output)) or "",
            remarks=with_remarks,
        )

    def fell_back(self, fallback: Fallback, fails: bool) -> None:
        """Unless it `fails`, the helper adds the time until this process ends."""
        if fallback.reason != "no_object":
            gave_up_waiting = fallback.reason == "farm_busy"
            self._send(
                outcome="failed" if fails else "local",
                reason=fallback.reason,
                detail=fallback.detail,
                seconds_queued=time.monotonic() - self._began if gave_up_waiting else 0,
            )

    def _send(self, **event: object) -> None:
        if settings.is_on(os.environ, "IRFORGE_NO_REPORTS"):
            return
        try:
            options = command.parse(response_files.expand(self._arguments[1:], ""))
            last = dict(options)
            inputs = " ".join(value for name, value in options if not name)
            if not inputs and "-o" not in last and "file" not in event:
                return  # A question to the compiler, such as -dumpmachine.
            event.setdefault("file", inputs if "-c" in last else last.get("-o", "a.out"))
            event |= {
                "kind": "compile" if "-c" in last else "link",
                "directory": os.getcwd(),
                "start": self._start,
                "seconds": time.monotonic() - self._began,
            }
            variables = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
            resident.tell({"event": event, "environment": variables})
        except (OSError, Fallback):
            pass  # No build depends on its report.
