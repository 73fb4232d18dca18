"""Run Julia, with the package, against a service."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from irforge_passes.bridge.julia import find_julia
from tests.support import farm

PACKAGE = Path(__file__).parents[2] / "julia/IRForge"
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
with mock.patch.dict(os.environ, PATH=PATH):  # The one that a worker takes, whatever comes first.
    JULIA = (found := find_julia()) and str(found.prefix / "bin/julia")


def depot(config):
    """A folder that outlives the run, so that the package is precompiled once."""
    return config.cache.mkdir("julia-depot")


@dataclass
class Julia:
    url: str
    depot: Path

    def run(self, program, *arguments, env=None, options=(f"--project={PACKAGE}",), cwd=None):
        """What a file (a `Path`) or some code (a `str`) prints. It must succeed."""
        source = [program] if isinstance(program, Path) else ["-e", program, "--"]
        settings = {
            "PATH": PATH,
            "IRFORGE_URL": self.url,
            # The empty entry stands for Julia's own depots, without the developer's.
            "JULIA_DEPOT_PATH": f"{self.depot}{os.pathsep}",
            "JULIA_LOAD_PATH": f"@{os.pathsep}@stdlib",
        }
        done = subprocess.run(
            [JULIA, "--startup-file=no", *options, *source, *map(str, arguments)],
            env=farm.environment(settings | (env or {})),
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, f"{done.stdout}\n{done.stderr}"
        return done.stdout
