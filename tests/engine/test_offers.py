"""What the catalog offers for a list of targets really compiles."""

import pytest

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge_engine.compiler import Compiler
from irforge_farm.settings import Settings

SOURCES = {
    "llvm": b"define i16 @f(ptr %p) {\n %v = load i16, ptr %p\n ret i16 %v\n}",
    "c": b"int g(int); int f(int *p) { return g(*p) + 1; }",
}


def fault(compiler, language, triple, cpu=None, source=None):
    options = CompileOptions(
        language=language, emit=["asm"], source_lines=True, target={"triple": triple, "cpu": cpu}
    )
    try:
        compiler.compile(source or SOURCES[language], options)
    except IrforgeError as error:
        return f"{triple} {cpu} {language}: {error.code}: {error.detail}"
    return None


def named(compiler, name):
    return next(target for target in compiler.catalog.targets if target.name == name)


def test_every_triple(compiler):
    faults = [
        fault(compiler, language, triple)
        for target in compiler.catalog.targets
        for triple in target.triples
        for language in (["llvm"] if target.c_cpus is None else SOURCES)
    ]
    assert len(faults) > 80 and not any(faults), list(filter(None, faults))


@pytest.mark.parametrize("name", ["x86_64", "aarch64", "riscv64", "wasm32", "nvptx64"])
def test_every_cpu_of_a_main_target(compiler, name):
    """A source goes through the back end too, so IR is tried only where clang is not."""
    target = named(compiler, name)
    faults = [
        fault(compiler, "c" if cpu in target.c_cpus else "llvm", target.triples[0], cpu)
        for cpu in target.ir_cpus
    ]
    assert len(target.c_cpus) > 3 and not any(faults), list(filter(None, faults))


@pytest.mark.parametrize("name", ["riscv32", "loongarch64", "mips", "mips64", "powerpc64le"])
def test_the_cpus_for_ir_are_just_those_that_compile(compiler, name):
    target = named(compiler, name)
    working = [cpu for cpu in target.cpus if not fault(compiler, "llvm", target.triples[0], cpu)]
    assert target.ir_cpus == working != target.cpus


def test_each_language_has_its_own_cpus(compiler):
    wide, narrow = named(compiler, "x86_64"), named(compiler, "i386")
    assert "pentium3" in wide.cpus and "pentium3" in narrow.c_cpus
    assert "pentium3" not in wide.ir_cpus
    assert "core_4th_gen_avx" in wide.ir_cpus and "core_4th_gen_avx" not in wide.c_cpus
    assert "haswell" in wide.c_cpus
    assert not fault(compiler, "c", "avr", named(compiler, "avr").c_cpus[-1])


def test_the_default_is_the_workers(compiler, llvmlite):
    settings = Settings(default_triple="arm64-apple-macosx")
    with Compiler(compiler.installation, settings, many_jobs=False) as other:
        assert [target.name for target in other.catalog.targets if target.default] == ["aarch64"]
    assert named(llvmlite, "aarch64").triples and named(llvmlite, "aarch64").c_cpus is None


@pytest.mark.parametrize("triple", ["bpfel", "lanai", "msp430"])
def test_a_target_without_exceptions_says_so(compiler, triple):
    source = b"struct A { ~A(); }; void g(int); void f() { A a; g(1); }"
    assert "unsupported" in (said := fault(compiler, "c++", triple, source=source))
    assert said.endswith("-fno-exceptions")
    assert not fault(compiler, "c++", triple, source=b"int g(int); int f() { return g(1); }")


def test_c_is_refused_for_shaders(compiler):
    assert "unsupported: spirv is for shaders" in fault(compiler, "c", "spirv")
