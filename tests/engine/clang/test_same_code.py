"""`source_lines` must not change the code."""

from io import BytesIO
from pathlib import Path

import pytest
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge_service.listing import assembly, ir
from tests.passes.julia import cases
from tests.support import filecheck
from tests.support.programs import Clang, lua

TESTS = Path(__file__).parents[2]
OURS = "swift-licm,merge-load-store,gep-propagation,combine-muladd"


def both(compiler, module, kind, **fields):
    """The output without source lines, and with them."""
    plain, linked = (
        compiler.compile(module, CompileOptions(source_lines=on, emit=[kind], **fields))
        for on in (False, True)
    )
    return plain.outputs[kind], linked.outputs[kind]


def text_of(lines):
    return "\n".join(line.text for line in lines)


def loaded_sections(content):
    sections = ELFFile(BytesIO(content)).iter_sections()
    return [(s.name, s.data()) for s in sections if s["sh_flags"] & SH_FLAGS.SHF_ALLOC]


@pytest.mark.parametrize("folder", sorted(path.name for path in TESTS.glob("passes/cases/*")))
def test_our_passes_do_the_same_and_keep_the_lines_valid(compiler, folder):
    for path in TESTS.glob(f"passes/cases/{folder}/*.ll"):
        for pipeline, _ in filecheck.runs_of(path):
            module = path.read_bytes()
            try:
                compiler.compile(module, CompileOptions(pipeline=pipeline))
            except IrforgeError:
                continue  # A case about a refusal.
            plain, linked = both(compiler, module, "ir", pipeline=pipeline)
            assert b"!DICompileUnit" in linked
            assert text_of(ir.listing(linked)) == text_of(ir.listing(plain)), path
            again = compiler.compile(linked, CompileOptions(pipeline=""))
            assert b"debug_info_dropped" not in again.report, path


@pytest.mark.parametrize(
    "target",
    [
        {"triple": "nvptx64-nvidia-cuda", "cpu": "sm_80"},
        {"triple": "amdgcn-amd-amdhsa", "cpu": "gfx90a"},
    ],
)
def test_gpu_code_is_the_same(compiler, target):
    with_lines = 0
    for name, case in cases.load(cases.OWN).items():
        printed = compiler.compile(case.ir.encode(), CompileOptions(pipeline="")).outputs["ir"]
        module = text_of(ir.listing(printed)).encode()
        plain, linked = both(compiler, module, "asm", pipeline="julia-gpu<O2>", target=target)
        plain, linked = (assembly.listing(each, assembly.Filters()) for each in (plain, linked))
        with_lines += any(line.source for line in linked)
        assert text_of(linked) == text_of(plain), name
    assert with_lines > 3


@pytest.mark.parametrize("pipeline", ["O0", "O2", f"function(sroa),{OURS},default<O3>"])
def test_luas_objects_are_the_same(compiler, pipeline):
    for path in list(lua().bitcode(Clang.newest()).values())[::6]:
        module = compiler.compile(path.read_bytes(), CompileOptions(pipeline="")).outputs["ir"]
        plain, linked = both(compiler, module, "object", pipeline=pipeline)
        assert b"<source>" in linked
        assert loaded_sections(linked) == loaded_sections(plain), path


def test_c_is_the_same(compiler):
    source = (TESTS.parent / "benchmarks/kernels/memory.c").read_bytes()
    plain, linked = both(compiler, source, "object", language="c", pipeline="O3")
    assert b".debug_line" in linked
    assert loaded_sections(linked) == loaded_sections(plain)
