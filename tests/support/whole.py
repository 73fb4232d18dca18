"""Whole compiles by hand, without the launcher: clang's own plan, and the files that it lists."""

import os
import shlex
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

from irforge.whole import WholeResult
from irforge_launcher import identity
from irforge_launcher.cc1.steps import BETWEEN_STEPS
from tests.support.programs import Clang

CLANG = Clang.newest().command


def identify(program=CLANG):
    return identity.identify(identity.code_files(shutil.which(program)))


def plan(arguments, folder):
    printed = subprocess.run(
        [CLANG, "-###", *arguments], cwd=folder, capture_output=True, text=True
    )
    steps = [shlex.split(line)[1:] for line in printed.stderr.splitlines() if line.startswith(' "')]
    return (
        [[BETWEEN_STEPS if w == steps[1][-1] else w for w in s] for s in steps]
        if steps[1:]
        else steps
    )


def request(http, arguments, folder, **fields):
    """Uploads every file under the folder, and no system header."""
    entries = list(Path(folder).rglob("*"))
    files = {
        str(path): path.read_bytes() for path in entries if path.is_file() and not path.is_symlink()
    }
    body = b"".join(len(content).to_bytes(8) + content for content in files.values())
    http.post("/v1/files", content=body).raise_for_status()
    return {
        "compiler": identify(),
        "steps": plan(arguments, folder),
        "directory": str(folder),
        "files": {path: sha256(content).hexdigest() for path, content in files.items()},
        "links": {str(path): os.readlink(path) for path in entries if path.is_symlink()},
        **fields,
    }


def compile_whole(http, arguments, folder, **fields):
    answer = http.post("/v1/whole/compile", json=request(http, arguments, folder, **fields))
    assert answer.is_success, answer.text
    return WholeResult.model_validate_json(answer.content)
