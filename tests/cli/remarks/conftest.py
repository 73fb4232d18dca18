import base64
import json
import subprocess

import pytest

from tests.support import farm, programs


@pytest.fixture
def build(service, tmp_path):
    """Compiles sources in a folder of their own, and returns the folder of their remarks."""

    def run(name, sources, flags=("-g",), out_of_tree=False):
        root, saved = tmp_path / name, tmp_path / f"{name}-remarks"
        directory = root / "build" if out_of_tree else root
        directory.mkdir(parents=True)
        saved.mkdir()
        for file, text in sources.items():
            (root / file).parent.mkdir(exist_ok=True)
            (root / file).write_text(text)
        for number, file in enumerate(file for file in sources if not file.endswith(".h")):
            source = str(root / file) if out_of_tree else file
            command = ("clang-22", *programs.UNOPTIMIZED, *flags, source, "-o", "-")
            bitcode = base64.b64encode(programs.run(*command, cwd=directory)).decode()
            request = {"bitcode": bitcode, "emit": ["object"], "remarks": True}
            answer = service.post("/v1/compile", json=request).raise_for_status().json()
            record = {"directory": str(directory), "source": source, "output": f"{file}.o"}
            record |= {"version": 1, "remarks": answer["remarks"]}
            (saved / f"{name}{number}.json").write_text(json.dumps(record))
        return saved

    return run


@pytest.fixture
def remarks(tmp_path):
    def run(*arguments):
        command = [farm.IRFORGE, "remarks", *map(str, arguments)]
        done = subprocess.run(command, cwd="/", capture_output=True, text=True)
        assert "Traceback" not in done.stderr
        return done

    return run
