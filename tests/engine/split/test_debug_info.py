"""With `-g`, a part does not know where it stands, and the object says what the whole does."""

import re
import shutil

import orjson
import pytest

from irforge.models import CompileOptions
from irforge_engine.split import Splitter, compile_here
from tests.engine.split.test_behaviour import CLANG, PROGRAMS, Workshop, tool
from tests.support import programs
from tests.support.programs import FILLER, UNOPTIMIZED, run

SPLIT = CompileOptions(emit=("object",), split=True)
WITH_REAL_LINES = CompileOptions(emit=("object",), split=True, remarks={"passes": ["none"]})
needs_rustc = pytest.mark.skipif(not shutil.which("rustc"), reason="rustc is not installed")


@pytest.fixture
def shop(compiler, tmp_path):
    return Workshop(compiler, tmp_path)


def parts_of(compiler, module):
    return Splitter(compiler, lambda: module, SPLIT).begin().parts


def padded(source, *flags):
    return run(CLANG.command, *UNOPTIMIZED, "-include", FILLER, *flags, source, "-o-")


def rust(source, *flags):
    flags = ("--crate-type=lib", "-g", "-Cpanic=abort", "-Cno-prepopulate-passes", *flags)
    return run("rustc", *flags, "--emit=llvm-bc=-", source)


def compiled(compiler, module, options, path):
    result = compile_here(compiler, module, options)
    assert orjson.loads(result.report)["split"]["parts"] > 1
    path.write_bytes(result.outputs["object"])
    return path


def rows(program):
    """The line table, but for `is_stmt`, in which LLVM takes equal lines of two files as one."""
    text = tool("llvm-dwarfdump", "--debug-line", program)
    return [row.replace("is_stmt", "").split() for row in re.findall(r"^0x.*", text, re.M)]


def places(path):
    """Each entry that has a line: its tag, its name, and that file and line."""
    found = []
    for entry in tool("llvm-dwarfdump", "--debug-info", path).split("\n\n"):
        facts = re.findall(r"DW_TAG_\w+|DW_AT_(?:name|(?:decl|call)_(?:file|line))\t.*", entry)
        if any("_line\t" in fact for fact in facts):
            found.append(tuple(facts))
    return found


def debugged(program, commands):
    script = [f"--eval-command={command}" for command in commands]
    seen = run("gdb", "--batch", "--nx", *script, program).decode()
    return re.sub(r"0x[0-9a-f]+( in )?", "", seen)


def test_moving_functions_types_and_headers_changes_no_part(compiler, tmp_path):
    lua = programs.lua_as_one_file()
    folder = shutil.copytree(lua.sources[0].parent, tmp_path / "lua")

    def parts():
        command = (CLANG.command, *UNOPTIMIZED, "-g", *lua.flags, "onelua.c", "-o-")
        return parts_of(compiler, run(*command, cwd=folder))

    before = parts()
    for path in folder.glob("*.[ch]"):
        path.write_text(path.read_text().replace(";\n", ";\n\n"))
    assert len(before) > 10
    assert parts() == before


@pytest.mark.parametrize(
    ("name", "build"),
    [
        ("shapes.cc", lambda path: padded(path, "-g", f"-I{PROGRAMS}")),
        pytest.param("shapes.rs", lambda path: rust(path, "-O"), marks=needs_rustc),
    ],
    ids=["C++", "Rust"],
)
def test_moving_classes_and_templates_changes_few_parts(compiler, tmp_path, name, build):
    """The name of a lambda's type holds its line, and so does a panic."""
    source = tmp_path / name
    source.write_text((PROGRAMS / name).read_text())
    before = parts_of(compiler, build(source))
    source.write_text("\n" * 300 + source.read_text())
    changed = set(parts_of(compiler, build(source))) - set(before)
    assert len(changed) <= 2 < len(before)


@pytest.mark.parametrize(
    ("name", "architecture", "flags", "blank_lines"),
    [
        ("frames.c", "x86_64", ["-gdwarf-4", "-g3"], 70_000),
        ("frames.c", "aarch64", ["-gline-tables-only"], 0),
        ("frames.c", "aarch64", ["-gdwarf-4"], 300),
        ("shapes.cc", "riscv64", ["-gdwarf-5"], 70_000),
    ],
    ids=str,
)
def test_the_join_gives_the_lines_of_parts_that_kept_theirs(
    compiler, tmp_path, name, architecture, flags, blank_lines
):
    """The blank lines are in the middle, so that the line table jumps over them."""
    source = tmp_path / name
    source.write_text(
        (PROGRAMS / name).read_text().replace("\n\nAPART", "\n" * (2 + blank_lines) + "APART", 1)
    )
    target = f"--target={architecture}-linux-gnu"
    module = padded(source, target, "-ffreestanding", f"-I{PROGRAMS}", *flags)
    seen = []
    for options in (SPLIT, WITH_REAL_LINES):
        code, program = compiled(compiler, module, options, tmp_path / "o"), tmp_path / "program"
        tool("ld.lld", "--unresolved-symbols=ignore-all", "--noinhibit-exec", code, "-o", program)
        tool("llvm-dwarfdump", "--verify", program)
        seen.append((rows(program), places(program)))
    assert seen[0] == seen[1]
    assert max(int(row[1]) for row in seen[0][0]) > blank_lines


def check_like_whole(shop, objects, commands, expected, *libraries):
    assert set(places(objects.split)) == set(places(objects.whole))
    whole, split = (debugged(shop.link("lld", each, *libraries), commands) for each in objects)
    assert split == whole
    assert [text for text in expected if text not in split] == []


def test_gdb_shows_classes_as_it_does_whole(shop):
    shop.flags = ("-O0", "-g")
    commands = ["break shapes.cc:51", "run", "info line", "list", "print shape", "continue", "bt"]
    commands += ["info locals", "print *this", "ptype this", "ptype plane::Shape", "print made"]
    commands += ["frame 3", "info locals", "print *tally", "ptype Tally", "info types plane::"]
    expected = ["side = 5", "product = 25", "total = 7", "Line 51 of", "long area(void) const"]
    check_like_whole(shop, shop.both("shapes.cc"), commands, expected, "-lstdc++")


def test_gdb_heeds_using_namespace_in_every_part(shop):
    source = shop.folder / "opened.cc"
    source.write_text(
        "namespace far { int away = 9; }\nusing namespace far;\nint main() { return away; }"
    )
    shop.flags = ("-O0", "-g")
    check_like_whole(shop, shop.both(source), ["break main", "run", "print away"], ["$1 = 9"])


@needs_rustc
def test_gdb_shows_rust_as_it_does_whole(shop):
    shop.flags = ("-O0",)
    module = shop.folder / "shapes.bc"
    module.write_bytes(rust(PROGRAMS / "shapes.rs", "-Coverflow-checks=no"))
    commands = ["break shapes.rs:29", "run", "bt", "info line", "list", "info locals", "p *self"]
    commands += ["ptype shapes::Shape", "up", "print *shape"]
    expected = ["Some(4)", "shapes::Shape::Square(", "Line 29 of"]
    unresolved = ("-static", "-Wl,--unresolved-symbols=ignore-all")  # Rust's panics.
    check_like_whole(shop, shop.both_from_ir(module), commands, expected, *unresolved)


def test_a_type_is_described_once_and_not_taken_from_another_file(shop):
    other = shop.folder / "other.c"
    other.write_text("struct Point { char wrong; } other;")
    shop.flags = ("-g",)
    code = shop.both("frames.c").split
    assert sum('DW_AT_name\t("across")' in entry for entry in places(code)) == 1
    for linker in ("lld", "bfd"):
        program = shop.link(linker, shop.plain(other), code)
        assert "{across = 3, down = 4}" in debugged(program, ["print other", "print origin"])


@pytest.mark.parametrize("toolchain", ["compiler", "oldest_compiler"])
def test_a_declared_type_is_not_taken_for_another_of_its_name(request, toolchain, tmp_path):
    compiler = request.getfixturevalue(toolchain)
    clang = f"clang-{compiler.installation.llvm.major}"
    flags = (*UNOPTIMIZED, "-include", FILLER, "-g", "-gsimple-template-names")
    module = run(clang, *flags, PROGRAMS / "namesakes.cc", "-o-")
    code = compiled(compiler, module, SPLIT, tmp_path / "o")
    entries = tool("llvm-dwarfdump", "--name=box", "--name=bag", code)
    assert set(re.findall(r'DW_AT_type\t\S+ "(.*)"', entries)) == {
        "Box<char> *",
        "Box<short> *",
        "(anonymous namespace)::Bag<short> *",
    }


def test_a_warning_has_the_line_of_the_source(compiler, tmp_path):
    source = tmp_path / "large.c"
    source.write_text("\n" * 999 + "void large(void use(char *)) { char room[999]; use(room); }")
    module = padded(source, "-g", "-Wframe-larger-than=500")
    report = orjson.loads(compile_here(compiler, module, SPLIT).report)
    assert report["split"]["parts"] > 1
    [warning] = report["diagnostics"]
    assert "large.c:1000:0: stack frame size" in warning["message"]
