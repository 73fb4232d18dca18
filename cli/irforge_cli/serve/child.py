"""A process that cannot outlive its supervisor, nor leave descendants behind."""

import subprocess
from collections.abc import Mapping, Sequence

# Reads a pipe that only the supervisor holds, and so wakes even after `kill -9`.
_KILL_GROUP_AT_EOF = ["/bin/sh", "-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"]


class Child:
    """In its own process group, so Ctrl-C reaches only the supervisor, which sets the order."""

    def __init__(
        self,
        command: Sequence[str],
        env: Mapping[str, str] | None = None,
        pass_fds: Sequence[int] = (),
    ) -> None:
        self._watchdog = subprocess.Popen(
            _KILL_GROUP_AT_EOF, stdin=subprocess.PIPE, process_group=0
        )
        self.process = subprocess.Popen(
            command,
            env=env,
            stdin=subprocess.DEVNULL,
            pass_fds=pass_fds,
            process_group=self._watchdog.pid,
        )

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    def kill_group(self) -> None:
        if self._watchdog.returncode is None:
            self._watchdog.communicate()
        self.process.kill()
        self.process.wait()
