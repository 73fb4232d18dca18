"""docs/writing-a-pass.md, from `pip install` to the API."""

import shutil
import sys
from pathlib import Path

from tests.support import farm
from tests.support.programs import run

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "examples/urem-to-mask"
MODULE = """
define i32 @f(i32 %x) {
  %a = urem i32 %x, 8
  %b = urem i32 %a, 6
  ret i32 %b
}"""


def test_the_tutorial_shows_the_example():
    tutorial = (ROOT / "docs/writing-a-pass.md").read_text()
    for name in ("pyproject.toml", "urem_to_mask.py"):
        assert (PACKAGE / name).read_text() in tutorial


def test_an_installed_pass_is_listed_runs_and_enters_the_cache_key(tmp_path):
    source, site = shutil.copytree(PACKAGE, tmp_path / "source"), tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--target", site, source)
    settings = {"env": {"PYTHONPATH": site}, "data_dir": tmp_path / "data"}
    request = {"ir": MODULE, "pipeline": "urem-to-mask<max-bits=32>", "remarks": True}

    with farm.serve(**settings) as server:
        (entry,) = (
            p for p in server.http.get("/v1/passes").json() if p["origin"] == "urem-to-mask"
        )
        assert entry["options"][0]["name"] == "max-bits"
        assert "%slot = and i32 %hash, 7" in entry["example"]["after"]
        result = server.http.post("/v1/compile", json=request).json()
        assert "%a = and i32 %x, 7\n  %b = urem i32 %a, 6" in result["outputs"]["ir"]
        assert [remark["kind"] for remark in result["remarks"]] == ["passed", "missed"]
        assert result["stats"]["counters"] == {"urem-to-mask.Masked": 1}

    installed = site / "urem_to_mask.py"
    installed.write_text(installed.read_text().replace('"and"', '"xor"'))
    with farm.serve(**settings) as server:
        result = server.http.post("/v1/compile", json=request).json()
        assert "%a = xor i32 %x, 7" in result["outputs"]["ir"]
