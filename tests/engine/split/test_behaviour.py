"""A split object must behave as clang's own does. Each program's `.out` file is what it prints."""

import re
from pathlib import Path
from typing import NamedTuple

import orjson
import pytest

from irforge.models import CompileOptions, Split, Target
from irforge_engine.split import compile_here
from tests.support.programs import FILLER, Clang, run

PROGRAMS = Path(__file__).parent / "programs"
CLANG = Clang.newest()
LINKERS = ["lld", "bfd"]
UNITS = [("-DUNIT=one", "-DPEER=two", "-DSEED=10"), ("-DUNIT=two", "-DPEER=one", "-DSEED=20")]
SECTIONS = ("-ffunction-sections", "-fdata-sections")
FOREIGN = ["aarch64", "riscv64"]


class Objects(NamedTuple):
    whole: Path
    split: Path


class Workshop:
    """Builds in one folder. Every command gets `flags`."""

    def __init__(self, compiler, folder):
        self.compiler, self.folder = compiler, folder
        self.flags = ()

    def plain(self, name, *flags):
        return self.clang(".o", "-c", PROGRAMS / name, *flags)

    def both(self, name, *flags):
        """The program, padded, as clang and as a split compile make it from the same IR."""
        padded = ("-include", FILLER, "-emit-llvm", "-Xclang", "-disable-llvm-passes")
        return self.both_from_ir(self.clang(".bc", "-c", PROGRAMS / name, *padded, *flags))

    def both_by_hand(self, name, *flags):
        unoptimized = ("-emit-llvm", "-Xclang", "-disable-llvm-passes")
        filler = self.clang(".ll", "-S", "-xc", FILLER, *unoptimized, *flags)
        filler.write_text(filler.read_text() + (PROGRAMS / name).read_text())
        module = filler.with_suffix(".bc")
        tool("llvm-as", filler, "-o", module)
        return self.both_from_ir(module)

    def both_from_ir(self, module):
        sections = SECTIONS[0] in self.flags
        options = CompileOptions(
            pipeline="O0" if "-O0" in self.flags else "O2",
            emit=("object",),
            target=Target(
                relocation="static" if "-fno-pic" in self.flags else "pic",
                function_sections=sections,
                data_sections=sections,
            ),
            split=True,
        )
        compiled = compile_here(self.compiler, module.read_bytes(), options)
        split = Split(**orjson.loads(compiled.report)["split"])
        assert split.reason is None
        assert split.parts > 1
        objects = Objects(self.clang(".o", "-c", module), module.with_suffix(".split.o"))
        objects.split.write_bytes(compiled.outputs["object"])
        check_symbols(module, objects)
        return objects

    def clang(self, suffix, *arguments):
        output = self.folder / f"{len(list(self.folder.iterdir()))}{suffix}"
        run(CLANG.command, "-O2", "-w", *self.flags, *arguments, "-o", output)
        return output

    def link(self, linker, *arguments, suffix=""):
        return self.clang(suffix, f"-fuse-ld={linker}", "-Wl,--fatal-warnings", *arguments)

    def check(self, name, units, *others):
        """Both kinds of object, through both linkers, give a program that prints `name`.out."""
        others = (self.plain("hosted.c"), *others)
        for kind, objects in by_kind(units):
            for linker in LINKERS:
                output = run(self.link(linker, *objects, *others)).decode()
                assert output == expected(name), f"{kind}, {linker}"

    def check_emulated(self, architecture, name, units, *others):
        others = (self.plain("bare.c", "-ffreestanding"), *others, "-nostdlib", "-static")
        for kind, objects in by_kind(units):
            output = run(f"qemu-{architecture}", self.link("lld", *objects, *others)).decode()
            assert output == expected(name), kind


def by_kind(units):
    return [(kind, [getattr(unit, kind) for unit in units]) for kind in Objects._fields]


def expected(name):
    return (PROGRAMS / f"{name}.out").read_text()


def tool(name, *arguments):
    return run(f"{name}-{CLANG.version}", *arguments).decode()


def symbols(path, *flags):
    """Each symbol's letter, by its name."""
    lines = tool("llvm-nm", "--format=bsd", *flags, path).splitlines()
    return {line[19:]: line[17] for line in lines}


def check_symbols(module, objects):
    """Inlining decides which inline functions are left, and which declarations are used."""
    whole, split = (symbols(path, "--extern-only") for path in objects)
    assert split.keys() <= whole.keys() | symbols(module, "--extern-only").keys()
    assert {name for name, letter in whole.items() if letter not in "UWV"} <= split.keys()
    shared = whole.keys() & split.keys()
    assert {name: split[name] for name in shared} == {name: whole[name] for name in shared}


@pytest.fixture
def shop(compiler, tmp_path):
    return Workshop(compiler, tmp_path)


@pytest.mark.parametrize("flags", [(), ("-O0",), (*SECTIONS, "-Wl,--gc-sections")], ids=" ".join)
@pytest.mark.parametrize("source", ["statics.c", "classes.cc"])
def test_two_objects_with_the_same_internal_names(shop, source, flags):
    shop.flags = flags
    shop.check(Path(source).stem, [shop.both(source, *unit) for unit in UNITS], "-lstdc++")


def test_a_split_object_shares_comdats_with_a_whole_one(shop):
    one, two = (shop.both("classes.cc", *unit) for unit in UNITS)
    mixed = [Objects(one.whole, one.split), Objects(two.split, two.whole)]
    shop.check("classes", mixed, "-lstdc++")


@pytest.mark.parametrize("flags", [(), ("-O0",), SECTIONS, ("-fno-pic", "-no-pie")], ids=" ".join)
def test_aliases_weak_symbols_constructors_and_sections(shop, flags):
    shop.flags = flags
    objects = shop.both("linkage.c")
    shop.check("linkage", [objects], shop.plain("overrides.c"))
    assert {"kept_text", "kept_function"} <= symbols(objects.split, "--defined-only").keys()


def test_function_sections_let_the_linker_drop_each_function(shop):
    shop.flags = SECTIONS
    objects = shop.both("allocator.c")
    for linker in LINKERS:
        program = shop.link(linker, objects.split, shop.plain("hosted.c"), "-Wl,--gc-sections")
        left = symbols(program)
        assert "a_user" in left
        assert not [name for name in left if name.endswith("_only")]


@pytest.mark.parametrize("architecture", FOREIGN)
def test_other_architectures(shop, architecture):
    shop.flags = (f"--target={architecture}-linux-gnu",)
    shop.check_emulated(architecture, "statics", [shop.both("statics.c", *unit) for unit in UNITS])
    objects = shop.both("linkage.c")
    shop.check_emulated(architecture, "linkage", [objects], shop.plain("overrides.c"))


@pytest.mark.parametrize("flags", [("-fPIE", "-pie"), ("-fno-pic", "-no-pie")], ids=" ".join)
def test_thread_local_storage_in_a_program(shop, flags):
    shop.flags = flags
    shop.check("threads", [shop.both("threads.c")], shop.plain("threads_main.c"))


def test_thread_local_storage_in_a_shared_library(shop):
    callers = [shop.plain("threads_main.c"), shop.plain("hosted.c")]
    shop.flags = ("-fPIC",)
    objects = shop.both("threads.c")
    for linker in LINKERS:
        whole, split = (shop.link(linker, each, "-shared", suffix=".so") for each in objects)
        assert symbols(split, "--dynamic") == symbols(whole, "--dynamic")
        for library in (whole, split):
            assert run(shop.link(linker, *callers, library)).decode() == expected("threads")


@pytest.mark.parametrize("name", ["assembly", "allocator", "fortified"])
def test_what_the_optimizer_cannot_see_from_one_part(shop, name):
    shop.check(name, [shop.both(f"{name}.c")])


def test_a_weak_function_replaced_by_an_alias(shop):
    shop.check("replaced", [shop.both("replaced.c")], shop.plain("replaced.c", "-DOVERRIDE"))


@pytest.mark.parametrize("flags", [(), ("-g", "-fpatchable-function-entry=2")], ids=" ".join)
def test_unwinding_through_copies_that_the_join_merges(shop, flags):
    shop.flags = flags
    shop.check("unwinding", [shop.both("unwinding.cc", "-std=c++20")], "-lstdc++")


def test_ir_that_clang_does_not_write(shop):
    shop.check("by_hand", [shop.both_by_hand("by_hand.ll")])


def test_two_objects_with_an_internal_personality(shop):
    units = [shop.both_by_hand("personality.ll", *unit) for unit in UNITS]
    shop.check("personality", units, "-lstdc++")


@pytest.mark.parametrize("flags", [("-g",), ("-gdwarf-4", *SECTIONS)], ids=" ".join)
def test_a_debugger_sees_across_parts(shop, flags):
    shop.flags = flags
    objects = shop.both("frames.c")
    lines = (PROGRAMS / "frames.c").read_text().splitlines()
    frames = [
        (marked[1], "frames.c", str(number))
        for number, line in enumerate(lines, 1)
        if (marked := re.search(r"; /\* (\w+) \*/", line))
    ]
    assert len(frames) == 5
    commands = ["run", "backtrace", "print depth", "print origin", "print visits"]
    commands += ["frame 2", "print depth", "print sink"]
    script = [f"--eval-command={command}" for command in commands]
    for path in objects:
        tool("llvm-dwarfdump", "--verify", path)
        for linker in LINKERS:
            program = shop.link(linker, path)
            if linker == "lld":  # The verifier rejects how GNU ld merges strings.
                tool("llvm-dwarfdump", "--verify", program)
            seen = run("gdb", "--batch", "--nx", *script, program).decode()
            found = re.findall(r"^#\d +(?:\S+ in )?(\w+) \(.*\) at .*?([\w.]+):(\d+)$", seen, re.M)
            assert found == [*frames, frames[2]], seen
            values = re.findall(r"^\$\d = (.*)", seen, re.M)
            assert values == ["42", "{across = 3, down = 5}", "7", "42", "11"], seen


def test_debug_info_of_comdats_is_valid(shop):
    shop.flags = ("-g",)
    units = [shop.both("classes.cc", *unit) for unit in UNITS]
    shop.check("classes", units, "-lstdc++")
    for unit in units:
        tool("llvm-dwarfdump", "--verify", unit.split)
