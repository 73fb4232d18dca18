"""Whole compiles by hand, without the launcher: clang's own plan, and the files that it lists."""

import shlex
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

from irforge.whole import WholeResult
from irforge_launcher import identity
from irforge_launcher.cc1.steps import BETWEEN_STEPS, outputs
from tests.support.programs import Clang

CLANG = Clang.newest().command


def identify(program=CLANG):
    return identity.identify(identity.code_files(shutil.which(program)))


def plan(arguments, folder, clang=CLANG):
    printed = subprocess.run(
        [clang, "-###", *arguments], cwd=folder, capture_output=True, text=True
    )
    steps = [shlex.split(line)[1:] for line in printed.stderr.splitlines() if line.startswith(' "')]
    return (
        [[BETWEEN_STEPS if w == steps[1][-1] else w for w in s] for s in steps]
        if steps[1:]
        else steps
    )


def as_clang(arguments, folder, clang=CLANG):
    """Its outputs by role. It leaves none of them behind."""
    done = subprocess.run([clang, *arguments], cwd=folder, capture_output=True)
    files = {role: folder / path for role, path in outputs(plan(arguments, folder, clang)).items()}
    written = {role: path.read_bytes() for role, path in files.items() if path.exists()}
    for role in written:
        files[role].unlink()
    return written | {"stdout": done.stdout, "stderr": done.stderr}


def request(http, arguments, folder, **fields):
    """Uploads every file under the folder, and a sanitizer's own list, but no system header."""
    steps = plan(arguments, folder)
    lists = [word.partition("=")[2] for word in steps[0] if "-system-ignorelist=" in word]
    entries = [*Path(folder).rglob("*"), *map(Path, lists)]
    files = {
        str(path): path.read_bytes() for path in entries if path.is_file() and not path.is_symlink()
    }
    body = b"".join(len(content).to_bytes(8) + content for content in files.values())
    http.post("/v1/files", content=body).raise_for_status()
    return {
        "compiler": identify(),
        "steps": steps,
        "directory": str(folder),
        "files": {path: sha256(content).hexdigest() for path, content in files.items()},
        "links": {str(path): str(path.readlink()) for path in entries if path.is_symlink()},
        **fields,
    }


def compile_whole(http, arguments, folder, **fields):
    answer = http.post("/v1/whole/compile", json=request(http, arguments, folder, **fields))
    assert answer.is_success, answer.text
    return WholeResult.model_validate_json(answer.content)
