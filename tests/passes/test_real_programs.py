"""Our passes on code that was not written for them. A second LLVM, with assertions, agrees."""

import json
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import orjson
import pytest

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from tests.support.programs import Clang, lua, run, sqlite

PASSES = ["swift-licm", "merge-load-store", "gep-propagation", "combine-muladd"]
CRATE = Path(__file__).with_name("programs") / "tables.rs"


def transform(compiler, module, pipeline, counters):
    result = compiler.compile(module, CompileOptions(pipeline=pipeline, emit=["bitcode"]))
    counters.update(orjson.loads(result.report)["stats"]["counters"])
    return result.outputs["bitcode"]


def generate_code(llvmlite, module):
    """Unoptimized, so that the back end hides nothing and takes little time."""
    options = CompileOptions(pipeline="", emit=["object"], target={"opt_level": 0})
    return llvmlite.compile(module, options).outputs["object"]


def passes_that_fired(counters):
    return {name.partition(".")[0] for name in counters}


@pytest.mark.parametrize("name", PASSES)
def test_llvms_own_tests(compiler, llvmlite, shared, name):
    corpus = shared / "corpus/llvm-tests"
    for entry in json.loads((corpus / "manifest.json").read_text()):
        counters = Counter()
        output = transform(compiler, (corpus / entry["file"]).read_bytes(), name, counters)
        if counters:
            llvmlite.compile(output, CompileOptions(pipeline=""))


@pytest.mark.parametrize("program", [lua, sqlite])
def test_c_programs(compiler, llvmlite, program, tmp_path):
    clang, counters = Clang.newest(), Counter()
    pipeline = f"function(sroa,early-cse,loop(loop-rotate)),{','.join(PASSES)}"
    objects = [
        generate_code(llvmlite, transform(compiler, path.read_bytes(), pipeline, counters))
        for path in program().bitcode(clang).values()
    ]
    assert program().link_and_run(clang, objects, tmp_path) == program().output
    assert {"swift-licm", "merge-load-store"} <= passes_that_fired(counters)


def propagate_geps(compiler, text, counters):
    """Makes every function collected, but for those whose C pointer tricks the pass refuses."""
    pipeline = "gep-propagation<address-space=0>,verify-gep-propagation<address-space=0>"
    text = re.sub(r"^(define .*) \{$", r'\1 gc "ark" {', text, flags=re.M)
    while True:
        try:
            result = compiler.compile(text.encode(), CompileOptions(pipeline=pipeline))
        except IrforgeError as error:
            assert (error.code, error.members["pass"]) == ("pass_refused", "gep-propagation")
            name = error.members["function"]
            text = re.sub(rf'^(define .*@{name}\(.*) gc "ark"', r"\1", text, flags=re.M)
            counters["refused"] += 1
        else:
            counters.update(orjson.loads(result.report)["stats"]["counters"])
            return result.outputs["ir"].replace(b' gc "ark"', b"")


def test_lua_as_if_every_pointer_were_a_gc_reference(compiler, llvmlite, tmp_path):
    clang, counters, objects = Clang.newest(), Counter(), []
    for path in lua().bitcode(clang).values():
        text = compiler.compile(path.read_bytes(), CompileOptions(pipeline="sroa")).outputs["ir"]
        objects.append(generate_code(llvmlite, propagate_geps(compiler, text.decode(), counters)))
    assert lua().link_and_run(clang, objects, tmp_path) == lua().output
    assert "gep-propagation" in passes_that_fired(counters)
    assert counters["refused"] < 50  # Of about 1,100 functions.


@pytest.mark.skipif(not shutil.which("rustc"), reason="needs rustc")
def test_a_rust_crate(compiler, llvmlite, tmp_path):
    rustc = ["rustc", "--edition=2021", "-O", "-Coverflow-checks", CRATE]
    run(*rustc, "-o", tmp_path / "reference")
    unoptimized = ["-Cno-prepopulate-passes", "-Ccodegen-units=1", "--emit=llvm-bc"]
    run(*rustc, "--crate-type=lib", "--cfg=library", *unoptimized, "-o", tmp_path / "tables.bc")

    counters = Counter()
    pipeline = (
        f"cgscc(inline,function(sroa,early-cse,simplifycfg,loop(loop-rotate))),{','.join(PASSES)}"
    )
    module = transform(compiler, (tmp_path / "tables.bc").read_bytes(), pipeline, counters)
    (tmp_path / "tables.o").write_bytes(generate_code(llvmlite, module))
    run("ar", "rcs", tmp_path / "libtables.a", tmp_path / "tables.o")
    (tmp_path / "main.rs").write_text(
        'extern "C" { fn report(); } fn main() { unsafe { report() } }'
    )
    run("rustc", tmp_path / "main.rs", "-L", tmp_path, "-lstatic=tables", "-o", tmp_path / "ours")

    ours, reference = (
        subprocess.run(tmp_path / name, capture_output=True, check=True, text=True).stdout
        for name in ("ours", "reference")
    )
    assert ours == reference
    assert "panicked after" in ours
    assert {"swift-licm", "merge-load-store"} <= passes_that_fired(counters)
