"""Run `irforge-cc` and plain clang on the same files, and compare all that they leave."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import psutil

from .farm import environment

LAUNCHER = str(Path(sys.executable).with_name("irforge-cc"))


@dataclass
class Outcome:
    status: int
    stdout: bytes
    stderr: bytes
    files: dict[str, bytes]


class Project:
    """A folder of sources, and a launcher with a state folder of its own."""

    def __init__(self, root, url):
        self.folder = root / "project"
        self.folder.mkdir()
        self.state = root / "cache" / "irforge" / "launcher"
        self.scratch = root / "scratch"
        self.scratch.mkdir()
        self.env = {"IRFORGE_URL": url, "XDG_CACHE_HOME": root / "cache", "TMPDIR": self.scratch}

    def helpers(self):
        """The resident helpers of this project's state folder."""
        mark = str(self.state / "helper")
        listed = psutil.process_iter(["cmdline"])
        return [each for each in listed if (each.info["cmdline"] or [""])[-1].startswith(mark)]

    def close(self):
        """A helper ends when its socket is gone."""
        shutil.rmtree(self.state / "helper", ignore_errors=True)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def start(self, *command, env=None, **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
        variables = environment(self.env | (env or {}))
        return subprocess.Popen(command, cwd=self.folder, env=variables, **streams)

    def run(self, *command, env=None):
        """The files that the command made are taken away, so the next starts alike."""
        before = self._files()
        process = self.start(*command, env=env)
        stdout, stderr = process.communicate()
        made = {}
        for path in self._files() - before:
            made[str(path.relative_to(self.folder))] = path.read_bytes()
            path.unlink()
        return Outcome(process.returncode, stdout, stderr, made)

    def launch(self, *command, env=None):
        return self.run(LAUNCHER, *command, env=env)

    def compare(self, *command, env=None):
        """Assert that the launcher does just what the command does. Returns the path it took."""
        expected = self.run(*command, env=env)
        shutil.rmtree(self.state / "stats", ignore_errors=True)
        self.outcome = self.launch(*command, env=env)
        assert self.outcome == expected
        return " ".join(sorted(path.name for path in (self.state / "stats").iterdir()))

    def counts(self):
        """`--stats`, by label."""
        lines = self.launch("--stats").stdout.decode().splitlines()
        return {line[:22].strip(): float(line[22:].removesuffix(" s")) for line in lines}

    def why(self, source):
        return self.launch("--why", source).stdout.decode().removeprefix(f"{source}: ").strip()

    def _files(self):
        return {path for path in self.folder.rglob("*") if path.is_file()}
