"""A result's key covers all the code that ran for it, and no pass that it did not use."""

import re
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from irforge.models import CompileOptions
from irforge_engine import our_code
from irforge_engine.clang import headers
from irforge_farm.jobs.orders import normalize
from irforge_farm.settings import Settings
from irforge_workers.toolchains import Toolchains

REQUESTS = {
    "plain": {"pipeline": "O2"},
    "c": {"pipeline": "O2", "language": "c"},
    "swift": {"pipeline": "function(swift-licm<high-level>),O2"},
    "julia": {"pipeline": "julia-gpu<O2>"},
    "simd": {"pipeline": "julia-simd-loop"},
}


@pytest.fixture
def code(tmp_path, monkeypatch):
    copies = [shutil.copytree(package, tmp_path / package.name) for package in our_code._PACKAGES]
    monkeypatch.setattr(our_code, "_PACKAGES", copies)
    return tmp_path


def digests(compiler):
    modules = compiler._description["pass_modules"]
    return replace(compiler.installation).code_digests(compiler.catalog.passes, modules)


def missed_after(compiler, change):
    def scopes():
        now = digests(compiler)
        options = {name: normalize(CompileOptions(**each)) for name, each in REQUESTS.items()}
        return {name: now.scope(each) for name, each in options.items()}

    before = scopes()
    change()
    return {name for name, scope in scopes().items() if scope != before[name]}


def comment(path):
    return lambda: path.write_text(path.read_text() + "# A comment.\n")


@pytest.mark.parametrize(
    ("file", "missed"),
    [
        ("irforge_engine/compiler.py", set(REQUESTS)),
        ("irforge_engine/job.py", set(REQUESTS)),
        ("irforge_workers/kinds/split.py", set(REQUESTS)),
        ("irforge/formats/snapshots.py", set(REQUESTS)),
        ("irforge/errors.py", set(REQUESTS)),
        ("irforge_passes/ir.py", set(REQUESTS)),
        ("irforge_passes/transforms/julia/licm.py", {"julia"}),
        ("irforge_passes/transforms/julia/simd_loop.py", {"julia", "simd"}),
        ("irforge_passes/transforms/swift_licm/memory.py", {"swift"}),
        ("irforge/client/session.py", set()),
    ],
)
def test_an_edit_misses_only_the_requests_that_run_it(compiler, code, file, missed):
    assert missed_after(compiler, comment(code / file)) == missed


def test_a_named_pipeline_covers_each_pass_that_it_expands_to(compiler, code):
    modules = compiler._description["pass_modules"]
    (pipeline,) = (each for each in compiler.catalog.passes if each.name == "julia-gpu")
    steps = set(re.split(r"[,()<>]", ",".join(pipeline.expansions.values())))
    assert len(steps & modules.keys()) > 10
    for name in steps & modules.keys():
        before = our_code.OurCode().of_pass(modules["julia-gpu"], modules)
        stem = code / modules[name].replace(".", "/")
        comment(stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py"))()
        assert our_code.OurCode().of_pass(modules["julia-gpu"], modules) != before, name


def test_a_gcc_that_the_driver_would_choose_misses_only_c(compiler, tmp_path, monkeypatch):
    monkeypatch.setattr(headers, "GCC_FOLDERS", (*headers.GCC_FOLDERS, tmp_path))
    newer = tmp_path / "x86_64-linux-gnu/99"
    newer.mkdir(parents=True)
    assert missed_after(compiler, (newer / "crtbegin.o").touch) == {"c"}
    assert replace(compiler.installation).identity != compiler.installation.identity


def test_the_default_target_changes_the_build_and_the_key(compiler):
    def build(**settings):
        settings = Settings(toolchains=[compiler.installation.name], **settings)
        with closing(Toolchains(settings)) as toolchains:
            return toolchains.build(toolchains.default)

    usual, other = build(), build(default_triple="riscv64")
    assert usual.id != other.id and usual.code.scope("{}") != other.code.scope("{}")
