"""All but the long build: copies of the installed libraries stand in for what BOLT writes."""

import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from irforge.errors import IrforgeError
from irforge.folders import cache_dir
from irforge.models import CompileOptions
from irforge_engine.accelerate import build, corpus, installed
from irforge_engine.compiler import Compiler
from irforge_engine.installations import find_installations
from irforge_farm.settings import Settings
from irforge_workers.clangs import Clangs
from tests.engine.whole.support import observe

SOURCE = corpus.Source(Path(corpus.__file__).with_name("samples") / "check.c", ())
SAMPLES = [corpus.Sample(SOURCE, "-O2 -g", "bitcode")]
MARKS = {b".note.GNU-stack\0": b".note.GNU-STACK\0", b".compoundliteral\0": b".COMPOUNDLITERAL\0"}
"""One for libLLVM and one for libclang-cpp, which write them into the object of `MARKED`."""
MARKED = b"int *numbers = (int[]){1, 2};"


@pytest.fixture
def stock(compiler, tmp_path, monkeypatch):
    """With a cache that has the user's bridges, and no faster build."""
    (tmp_path / "irforge").mkdir()
    for kept in cache_dir().iterdir():
        if kept.name != "accelerated":
            (tmp_path / "irforge" / kept.name).symlink_to(kept)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    yield find_installations()[0]
    shutil.rmtree(tmp_path)


def copies(stock, folder, marks=()):
    folder.mkdir()
    for library in installed.stock_libraries(stock.llvm):
        content = library.read_bytes()
        for mark in marks:
            content = content.replace(mark, MARKS[mark])
        (folder / library.name).write_bytes(content)
    return folder


def doctor():
    command = [sys.executable, "-m", "irforge_cli", "doctor"]
    lines = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    return next(line for line in lines if "accelerated " in line)


def test_a_checked_build_serves_until_it_is_damaged_or_llvm_changes(stock, tmp_path):
    assert stock.faster is None
    assert "for a faster one, run `irforge accelerate`" in installed.why_unused(stock.llvm)

    assert build.adopt(stock, copies(stock, tmp_path / "new"), SAMPLES, Settings()) is None
    faster = find_installations()[0]
    assert faster.faster == installed.folder(stock.llvm)
    assert faster.identity == stock.identity
    assert f"is the faster build, in {faster.faster}" in doctor()

    (tmp_path / "upgraded.so").write_bytes(b"another LLVM")
    upgraded = replace(stock.llvm, library=tmp_path / "upgraded.so")
    assert installed.find(upgraded) is None
    assert "made from another build of LLVM" in installed.why_unused(upgraded)

    with (faster.faster / stock.library.name).open("r+b") as library:
        library.seek(50 << 20)
        library.write(b"a bad copy")
    assert find_installations()[0].faster is None
    assert "damaged" in installed.why_unused(stock.llvm)


def test_a_build_that_gives_other_bytes_is_not_kept(stock, tmp_path):
    wrong = copies(stock, tmp_path / "new", list(MARKS)[:1])
    failure = build.adopt(stock, wrong, SAMPLES, Settings())
    assert failure == "it compiled check.c -O2 -g differently"
    assert find_installations()[0].faster is None
    assert failure in installed.why_unused(stock.llvm)
    assert not list(installed.folder(stock.llvm).glob("lib*"))


def test_the_check_compares_jobs_too_and_sees_that_it_was_loaded(stock, tmp_path):
    wrong = copies(stock, tmp_path / "new", list(MARKS)[:1])
    assert build.adopt(stock, wrong, [], Settings()) == "a job gave other outputs or remarks"
    hidden = copies(stock, tmp_path / "no:path")
    assert build.adopt(stock, hidden, SAMPLES, Settings()) == "clang did not load it"


def test_every_kind_of_job_loads_it(stock, tmp_path):
    marked = replace(stock, faster=copies(stock, tmp_path / "marked", MARKS))
    (tmp_path / "project").mkdir()
    (tmp_path / "project/check.c").write_bytes(MARKED)
    with Compiler(marked, Settings(), many_jobs=False) as compiler:
        options = CompileOptions(language="c", emit=("object",))
        objects = [compiler.compile(MARKED, options).outputs["object"]]
    clangs = Clangs(Settings())
    with closing(clangs.compiler(*clangs.of(marked), anonymous=False)) as whole:
        objects.append(observe(whole, ["-c", "check.c"], tmp_path / "project").outputs["object"])
    for content in objects:
        assert all(mark in content for mark in MARKS.values())


def test_a_stopped_build_goes_on_from_its_step(stock, monkeypatch):
    started = []

    def copy(library, output):
        output.write_bytes(b"half")
        if len(started) == 2:
            raise KeyboardInterrupt
        shutil.copy(library, output)

    def steps(llvm, work):
        for library in installed.stock_libraries(llvm):
            yield library.name, work / "candidate" / library.name, partial(copy, library)

    monkeypatch.setattr(build, "_steps", steps)
    monkeypatch.setattr(build, "missing_packages", lambda llvm: [])
    monkeypatch.setattr(corpus, "check", lambda llvm: SAMPLES)
    monkeypatch.setattr(build.platform, "machine", lambda: "x86_64")
    with pytest.raises(KeyboardInterrupt):
        build.accelerate(stock, Settings(), lambda step, *_: started.append(step))
    assert find_installations()[0].faster is None
    build.accelerate(stock, Settings(), lambda step, *_: started.append(step))
    assert started == [1, 2, 2, 3]
    assert find_installations()[0].faster
    assert not list(cache_dir().glob("accelerated/*.work"))


def test_missing_tools_are_named_before_anything_is_built(stock, tmp_path, monkeypatch):
    monkeypatch.setattr(build.platform, "machine", lambda: "x86_64")
    bare = replace(stock, llvm=replace(stock.llvm, bin_dir=tmp_path / "bin"))
    with pytest.raises(IrforgeError, match=f"apt-get install .*bolt-{stock.llvm.major} "):
        build.accelerate(bare, Settings(), print)
    assert not (cache_dir() / "accelerated").exists()


def test_it_is_checked_on_other_code_than_it_was_trained_on(stock):
    trained = {sample.source.path for sample in corpus.training()}
    assert trained.isdisjoint(sample.source.path for sample in corpus.check(stock.llvm))
