"""What the README promises of its examples. tests/docs runs them all."""

import re
from pathlib import Path

from tests.support.builds import shell
from tests.support.programs import Clang

ROOT = Path(__file__).parents[2]


def test_the_clang_example_writes_the_object_that_clang_would(service, tmp_path):
    clang = Clang.newest().command
    [script] = re.findall(r"```sh\n(clang-22 .*?)```", (ROOT / "README.md").read_text(), re.S)
    script = script.replace("127.0.0.1:8000", service.base_url.netloc.decode())
    script = script.replace("clang-22", clang)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    shell(f"{script}{clang} -O2 -c mean.bc -o expected.o", tmp_path)
    assert (tmp_path / "mean.o").read_bytes() == (tmp_path / "expected.o").read_bytes()
