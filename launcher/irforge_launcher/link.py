"""Run a ThinLTO link here, while the helper has the farm run its back ends."""

import _socket
import os
import sys

from . import command, files, messages, processes, remarks, resident, response_files, stats, why
from .fallback import Fallback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_JOBS_SUFFIX = ".dist-file.json"
_SIGNS = ("-flto=thin", "-plugin-opt")
_SAVED = (".index.bc", ".index.dot")
# LLD's distributor only names the list of jobs on its input, a socket of ours, and waits for us.
_DISTRIBUTOR = (
    b"--thinlto-distributor=/bin/sh",
    b"--thinlto-distributor-arg=-c",
    b"--thinlto-distributor-arg=printf '%s\\0' \"$0\" >&0 && read -r _",
    b"--save-temps=combinedindex",
)


def is_list_of_jobs(arguments: list[str]) -> bool:
    """Whether LLD has started us as its distributor."""
    return len(arguments) == 1 and arguments[0].endswith(_JOBS_SUFFIX)


def is_ours(arguments: list[str]) -> bool:
    """Whether it may be a ThinLTO link. rustc passes no `-flto`, only options for LTO."""
    if is_list_of_jobs(arguments) or os.path.basename(arguments[0]).startswith("ld.lld"):
        return True
    words = response_files.expand(arguments[1:])
    has_lto = "-c" not in words and any(sign in word for word in words for sign in _SIGNS)
    return has_lto and command.OTHER_MODES.isdisjoint(dict(command.parse(words)))


def named_output(arguments: list[str]) -> str:
    return dict(command.parse(response_files.expand(arguments[1:]))).get("-o", "a.out")


def run(arguments: list[str]) -> "tuple[str, list[dict[str, Any]]]":
    """The output, and what became of each back end. A `Fallback` leaves nothing behind."""
    if is_list_of_jobs(arguments):
        return _distribute(arguments[0])
    remarks.discard_a_links(named_output(arguments))
    plan = resident.ask(arguments, _keep_waiting, messages.PLAN_A_LINK)
    output = os.fsdecode(plan["output"])
    linker = _Linker(plan["arguments"], output)
    try:
        back_ends = []
        if jobs := linker.jobs():
            words = list(map(os.fsdecode, plan["arguments"]))
            back_ends = resident.ask(words, _keep_waiting, messages.FINISH_A_LINK, jobs)[
                "back_ends"
            ]
        printed = linker.finish()
    finally:
        linker.close()
    _record(output, back_ends)
    sys.stdout.buffer.write(printed[0])
    sys.stdout.flush()
    sys.stderr.buffer.write(plan["warnings"] + printed[1])
    return output, back_ends


def _distribute(jobs: str) -> "tuple[str, list[dict[str, Any]]]":
    """As the distributor of an LLD that somebody else has started."""
    answer = resident.ask([jobs], _keep_waiting, messages.RUN_BACK_ENDS, os.fsencode(jobs))
    output, back_ends = os.fsdecode(answer["output"]), answer["back_ends"]
    _record(output, back_ends)
    return output, back_ends


def distribute_here(jobs: str) -> int:
    import json
    import subprocess
    from concurrent.futures import ThreadPoolExecutor

    from . import slots

    try:
        listed = json.loads(files.read(jobs))
        commands = [listed["common"]["args"] + job["args"] for job in listed["jobs"]]
        with ThreadPoolExecutor(slots.cores()) as pool:
            return int(any(pool.map(subprocess.call, commands)))
    except (OSError, ValueError, LookupError, TypeError) as error:
        print(f"irforge-cc: error: cannot run the jobs of {jobs}: {error}", file=sys.stderr)
        return 1


def _keep_waiting() -> None:
    """The helper offers a link no local core, since it would have to start over."""


def _record(output: str, back_ends: "list[dict[str, Any]]") -> None:
    remarks.save_a_links(output, [(each["source"], each["remarks"]) for each in back_ends])
    for each in back_ends:
        stats.count(stats.HIT if each["cached"] else stats.REMOTE)
    for reason in {each["no_remarks_because"] for each in back_ends} - {None}:
        print(f"irforge-cc: linked without remarks: {reason}", file=sys.stderr)
    queued = max((each["seconds_queued"] for each in back_ends), default=0)
    stats.add(sum(each["seconds"] for each in back_ends), seconds_queued=queued)
    ran = sorted(each["source"] for each in back_ends if not each["cached"])
    count = f"{len(ran)} of {len(back_ends)} back ends ran"
    why.record(output, f"missed: {count}: {' '.join(ran)}" if ran else "hit")


class _Linker:
    """What it prints is held back, since a link that fails runs again in process."""

    def __init__(self, arguments: list[bytes], output: str) -> None:
        self._output = output
        self._channel, theirs = _socket.socketpair()
        self._printed = os.memfd_create("stdout"), os.memfd_create("stderr")
        program, *words = arguments
        if os.isatty(2) and os.environ.get("TERM", "dumb") != "dumb":
            words.insert(0, b"--color-diagnostics")
        listed = os.memfd_create("arguments", 0)  # They may be too many for a command line.
        with open(listed, "wb", closefd=False) as file:
            for word in (*words, *_DISTRIBUTOR):
                file.write(b'"%s"\n' % word.replace(b"\\", b"\\\\").replace(b'"', b'\\"'))
        streams = enumerate((theirs.fileno(), *self._printed))
        self._process = os.posix_spawn(
            program,
            [program, b"@/proc/self/fd/%d" % listed],
            os.environ,
            file_actions=[(os.POSIX_SPAWN_DUP2, ours, number) for number, ours in streams],
            setsigdef=processes.IGNORED_BY_PYTHON,
        )
        self._status: int | None = None
        theirs.close()
        os.close(listed)

    def jobs(self) -> bytes:
        """The path of their list. Empty if it has ended without needing any."""
        path = b""
        while not path.endswith(b"\0") and (more := self._channel.recv(4096)):
            path += more
        return path[:-1]

    def finish(self) -> list[bytes]:
        try:
            self._channel.send(b"\n")
        except BrokenPipeError:
            self._channel.close()
        self._status = os.waitpid(self._process, 0)[1]
        if self._status:
            raise Fallback("compile_error", "the link failed")
        printed = [files.read(f"/proc/self/fd/{descriptor}") for descriptor in self._printed]
        if any(sign in b"".join(printed) for sign in (b".lto.", b".%X.o" % self._process)):
            raise Fallback("lto_message", "a warning names a temporary file")
        return printed

    def close(self) -> None:
        """To save its index, LLD must be told to keep all its temporary files."""
        self._channel.close()
        if self._status is None:
            processes.end(self._process)
        number = self._process
        ends = (".native.o", ".native.o.thinlto.bc", ".native.o.index", _JOBS_SUFFIX)
        ours, copy = tuple(f".{number}{end}" for end in ends), f".{number:X}.o"
        folder = os.path.dirname(self._output) or "."
        for name in os.listdir(folder):
            place = name.removesuffix(copy).rpartition(").")[2]
            if name.endswith(ours) or (name.endswith(f").{place}{copy}") and place.isdigit()):
                files.remove(os.path.join(folder, name))
        for suffix in _SAVED:
            files.remove(self._output + suffix)
