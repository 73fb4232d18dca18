"""Every code block of the manual is run, or says why it is not.

The blocks of one `##` section run in order, in a folder that holds `examples/`. The words after a
fence's language say how:

    sh              must succeed; what it exports holds for the next
    sh fails        must end with status 1
    sh server       each line is left running, as in a terminal of its own
    sh suite        starts this very suite, so make only plans it
    sh slow         runs in a clone, if IRFORGE_SLOW_EXAMPLES is set
    sh Docker       is not run, and the paragraph before must say "needs Docker"
    julia           must succeed, in a Julia of its own that finds the package
    ... output      the block before must print it; `…` stands for anything, and spaces do not count
    text            a diagram or a sample
"""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from itertools import groupby
from pathlib import Path

import httpx
import pytest

from tests.builds.test_recipes import RECIPES
from tests.docs.pages import PAGES, ROOT, Block, blocks
from tests.julia.harness import Julia, depot
from tests.support import farm
from tests.support.builds import launcher_settings
from tests.support.programs import Clang

BIN = Path(sys.executable).parent
BLOCKS = [block for page in PAGES for block in blocks(page)]
TUTORIAL = [path.read_text() for path in ROOT.glob("examples/urem-to-mask/*.*") if path.is_file()]


def kind(block):
    if block.code in RECIPES.values():
        return "elsewhere"  # tests/builds/test_recipes.py
    if block.code in TUTORIAL:
        return "elsewhere"  # tests/passes/test_tutorial.py
    if (block.page, block.language) == ("docs/passes.md", "llvm"):
        return "elsewhere"  # tests/passes/test_reference.py
    if (block.page, block.language) == ("docs/client.md", "python"):
        return "elsewhere"  # tests/client/test_operations.py
    if block.tags == {"Docker"}:
        return "marked" if "needs Docker" in block.lead else None
    if block.language == "sh" and block.tags <= {"fails", "server", "suite", "slow"}:
        return "run"
    if block.tags:
        return "run" if block.tags == {"output"} else None
    return {"julia": "run", "text": "text"}.get(block.language)


SECTIONS = {
    f"{page} {section}".strip(): list(group)
    for (page, section), group in groupby(
        (block for block in BLOCKS if kind(block) == "run"), lambda b: (b.page, b.section)
    )
}


def shows(expected, printed):
    pattern = ".*".join(map(re.escape, "".join(expected.split()).split("…")))
    return re.search(pattern, "".join(printed.split())) is not None


class Reader:
    """Types the manual's commands, with its ports moved to free ones."""

    def __init__(self, folder, stack, port, data_home, julia_depot=None):
        self.folder, self.stack, self.julia_depot = folder, stack, julia_depot
        self.port, self.redis_port = port, farm.free_port()
        self.printed = ""
        shutil.copytree(ROOT / "examples", folder / "examples")
        # Set-up has been done, and has its own tests.
        shutil.copy(ROOT / "Makefile", folder)
        (folder / "scripts").mkdir()
        (folder / "scripts/setup.sh").symlink_to(shutil.which("true"))
        (folder / ".venv").symlink_to(BIN.parent)
        (folder / ".curlrc").write_text('fail\nsilent\nshow-error\nnoproxy = "*"\n')
        (folder / "exported").touch()
        self.env = {
            "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
            "MAKEFLAGS": "",
            "ARGS": f"--port={port}",
            "CURL_HOME": folder,
            "XDG_DATA_HOME": data_home,
        }

    def follow(self, block):
        code = self._moved(block.code)
        if "output" in block.tags:
            assert shows(code, self.printed), f"{block} is not what was printed:\n{self.printed}"
        elif "server" in block.tags:
            self._serve(code)
        elif "suite" in block.tags:
            self._run(block, code, {"MAKEFLAGS": "n"})
            assert "pytest" in self.printed
        elif block.language == "julia":
            (self.folder / "example.jl").write_text(code)
            julia = Julia(f"http://127.0.0.1:{self.port}", self.julia_depot)
            self.printed = julia.run(self.folder / "example.jl", cwd=self.folder)
        elif "slow" in block.tags:
            if not os.environ.get("IRFORGE_SLOW_EXAMPLES"):
                pytest.skip("IRFORGE_SLOW_EXAMPLES is not set")
            self._run(block, f"git clone -q {ROOT} clone; cd clone\n{code}", {"PYTHONPATH": ""})
        elif "irforge-cc" in code:  # Its default address is not written in the block.
            url = f"http://127.0.0.1:{self.port}"
            self._run(block, code, launcher_settings(url, self.folder / "cache"))
        else:
            site = self.folder / "site"  # An example must not install into our environment.
            self._run(block, code, {"PIP_TARGET": site, "PYTHONPATH": self._python_path(site)})

    @staticmethod
    def _python_path(site):
        return os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))

    def _moved(self, code):
        code = re.sub(r"\b(clang|llvm)-22\b", rf"\1-{Clang.newest().version}", code)
        ports = {"8000": self.port, "6379": self.redis_port}
        return re.sub(r"\b(8000|6379)\b", lambda found: str(ports[found[0]]), code)

    def _run(self, block, code, env=None):
        keep = f"export -p | sed -n '/ IRFORGE_/p' >{self.folder}/exported"
        done = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", f". ./exported\n{code}\n{keep}"],
            cwd=self.folder,
            env=farm.environment(self.env | (env or {})),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.printed = done.stdout
        assert done.returncode == ("fails" in block.tags), f"{block}\n{code}\n{done.stdout}"

    def _serve(self, code):
        for line in code.splitlines():
            command = ["bash", "-c", f". ./exported; exec {line}"]
            server = self.stack.enter_context(farm.running(command, self.env, self.folder))
        if "redis-server" in code:
            server.wait_until(self._redis_listens)
        else:
            with httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False) as http:
                server.http = http
                server.wait_for("/readyz")

    def _redis_listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.redis_port)) == 0


@contextmanager
def default_service():
    """The port and XDG_DATA_HOME of an `irforge serve` that uses the default folder."""
    with tempfile.TemporaryDirectory() as home, farm.serve(data_dir=f"{home}/irforge") as server:
        yield server.http.base_url.port, home


@pytest.fixture(scope="module")
def common_service():
    with default_service() as found:
        yield found


@pytest.mark.parametrize("section", SECTIONS.values(), ids=SECTIONS)
def test_the_examples_work(section, request):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if any("server" in block.tags for block in section):
            service = farm.free_port(), folder
        elif any("irforge keys" in block.code for block in section):  # A key locks the others out.
            service = stack.enter_context(default_service())
        else:
            service = request.getfixturevalue("common_service")
        reader = Reader(folder, stack, *service, depot(request.config))
        for block in section:
            reader.follow(block)


def test_a_request_that_is_refused_fails_its_example(common_service, tmp_path):
    block = Block("README.md", "", 1, "sh", set(), "curl 127.0.0.1:8000/v1/compile -d {} | cat", "")
    with ExitStack() as stack, pytest.raises(AssertionError, match="422"):
        Reader(tmp_path, stack, *common_service).follow(block)


def test_no_block_goes_unchecked():
    assert [str(block) for block in BLOCKS if not kind(block)] == []


@pytest.mark.parametrize("fence", ["", "json", "python", "bash", "sh typo", "sh Docker"])
def test_an_unknown_block_is_noticed(fence):
    language, *tags = fence.split() or [""]
    assert kind(Block("README.md", "", 1, language, set(tags), "true\n", "Try it.")) is None


def test_shown_output_must_be_printed_in_order():
    assert shows('{"a": 1, …"c": 3}', '{"a":1,"b":2,"c":3}')
    assert not shows('"c": 3…"a": 1', '{"a":1,"b":2,"c":3}')
