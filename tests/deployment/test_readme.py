import re
import subprocess
from pathlib import Path

from tests.support import farm
from tests.support.programs import Clang

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text()


def test_the_first_curl_works_as_typed(service):
    command = re.search(r"^curl .*", README, re.M)[0]
    assert "127.0.0.1:8000" in command
    command = command.replace("127.0.0.1:8000", service.base_url.netloc.decode())
    output = subprocess.check_output(command, shell=True, cwd=ROOT, text=True)
    assert "sum:" in output
    assert "paddd" in output  # The README says that the loop comes back vectorized.


def test_the_clang_example_writes_the_object_that_clang_would(service, tmp_path):
    clang = Clang.newest().command
    [script] = re.findall(r"```sh\n(clang-22 .*?)```", README, re.S)
    script = script.replace("127.0.0.1:8000", service.base_url.netloc.decode())
    script = script.replace("clang-22", clang).replace(".venv/bin/irforge", farm.IRFORGE)
    (tmp_path / "a.c").write_text("int scale(int x) { return 12 * x; }")
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=farm.environment(), check=True)
    expected = subprocess.check_output([clang, "-O2", "-c", "a.bc", "-o", "-"], cwd=tmp_path)
    assert (tmp_path / "a.o").read_bytes() == expected


def test_the_table_lists_exactly_the_pages_that_exist():
    listed = set(re.findall(r"^\| \[.*?\]\((docs/.*?)\)", README, re.M))
    assert listed == {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")}
