"""The routes of whole compiles, with a real worker and real clang."""

import shutil
import uuid
from hashlib import sha256

import orjson
import pytest

from irforge.whole import Candidates
from irforge_launcher.cc1 import relocation
from tests.service.samples import problem
from tests.support import farm
from tests.support.whole import CLANG, as_clang, compile_whole, identify, plan, request

STREAM = {"Accept": "application/vnd.irforge.stream"}
SOURCE = '#include "a.h"\nint f(int *p, int n) { int s = A; while (n--) s += p[n]; return s; }\n'


@pytest.fixture
def tree(tmp_path):
    """No cache has seen it."""
    folder = tmp_path / "one"
    (folder / "include").mkdir(parents=True)
    (folder / "include/a.h").write_text("#define A 1\n")
    (folder / "a.c").write_text(f'{SOURCE}char id[] = "{uuid.uuid4()}";\n')
    return folder


def outputs(result):
    return {role: result.output(role) for role in result.outputs}


def candidates(service, arguments, folder):
    source = sha256((folder / "a.c").read_bytes()).hexdigest()
    body = {"compiler": identify(), "steps": plan(arguments, folder), "source": source}
    return Candidates.model_validate_json(service.post("/v1/whole/lookup", json=body).content)


@pytest.mark.parametrize(
    "flags",
    [
        "-O2 -g -MD -Weverything",
        "-O1 -g -fsanitize=address,undefined -gsplit-dwarf -gz -fstack-usage",
        "--coverage",
        "-O2 -flto=thin",
        "-O3 -ffast-math -g1 -fsave-optimization-record -Wa,--noexecstack",
        "-O2 -fprofile-instr-generate -fcoverage-mapping --target=aarch64-linux-gnu",
    ],
)
def test_every_output_is_clangs_with_and_without_the_back_end(service, tree, flags):
    arguments = [*flags.split(), "-Iinclude", "-c", "a.c"]
    first = compile_whole(service, arguments, tree)
    assert outputs(first) == as_clang(arguments, tree)
    (tree / "include/a.h").write_text("#define A 1\nint unused(void);\n")
    second = compile_whole(service, arguments, tree)
    assert outputs(second) == as_clang(arguments, tree)
    # gcov's pass looks for the source on the disk, so its outputs depend on more than the module.
    assert (first.back_end_reused, second.back_end_reused) == (False, flags != "--coverage")
    (tree / "include/a.h").write_text("#define A 2\n")
    assert outputs(compile_whole(service, arguments, tree)) == as_clang(arguments, tree)


@pytest.mark.parametrize(
    ("line", "flags"),
    [
        ('asm(".incbin \\"data\\"");', ""),
        ("void g(char *); void h(void) { char b[900]; g(b); }", "-Wframe-larger-than=100"),
        ("int data;", "-fsanitize-coverage=trace-pc -fsanitize-coverage-ignorelist=data"),
    ],
)
def test_a_back_end_that_reads_or_warns_is_not_reused_wrongly(service, tree, line, flags):
    arguments = [*flags.split(), "-O2", "-Iinclude", "-c", "a.c"]
    (tree / "include/a.h").write_text(f"#define A 1\n{line}\n")
    for data in ("fun:none\n", "fun:f\n"):
        (tree / "data").write_text(data)
        assert outputs(compile_whole(service, arguments, tree)) == as_clang(arguments, tree)


def test_the_log_has_what_was_read_and_what_was_not_found(service, tree):
    (tree / "link").symlink_to("include")
    (tree / "include/a.h").write_text(
        "#pragma once\n#define S(x) #x\n#define N(x) S(x.h)\n#define A __has_include(N(maybe))\n"
        '#if A\n#endif\n#include "../include/a.h"\n#undef A\n#define A 0\n'
    )
    log = compile_whole(service, ["-Ilink", "-c", "a.c"], tree).log
    assert {"link/maybe.h", "./a.h"} & log.missing
    assert log.files["link/a.h"] == log.files["link/../include/a.h"] != log.files["a.c"]
    assert log.directory is None


@pytest.mark.parametrize("macro", ["__TIME__", "__DATE__", "__TIMESTAMP__", "P(__TI, ME__)"])
def test_the_clock_is_seen_however_it_is_spelt(service, tree, macro, monkeypatch):
    (tree / "a.c").write_text(f"#undef __has_feature\n#define P(a, b) a##b\nchar *t = {macro};")
    assert compile_whole(service, ["-c", "a.c"], tree).local[0] == "clock"
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    fixed = compile_whole(service, ["-c", "a.c"], tree)
    assert (fixed.local, outputs(fixed)) == (None, as_clang(["-c", "a.c"], tree))


@pytest.mark.parametrize("line", ["#include <stdio.h>", 'asm(".incbin \\"/etc/passwd\\"");'])
def test_a_job_sees_only_the_files_that_were_sent(service, tree, line):
    (tree / "a.c").write_text(line)
    result = compile_whole(service, ["-c", "a.c"], tree)
    assert result.exit_status == 1
    assert {"/usr/include", "/etc/passwd"} & result.log.missing


def test_the_output_that_a_failed_compile_removes_is_not_in_its_log(service, tree):
    (tree / "a.c").write_text("int x = undeclared;\n")
    result = compile_whole(service, ["-c", "a.c"], tree)
    assert (result.exit_status, result.log.links) == (1, {})


def test_assembly_is_preprocessed_and_assembled(service, tree):
    (tree / "b.S").write_text('#include "include/a.h"\n.long A\n.incbin "a.c"\n')
    arguments = ["-g", "-MD", "-c", "b.S"]
    assert outputs(compile_whole(service, arguments, tree)) == as_clang(arguments, tree)


def test_options_that_load_code_and_unknown_clangs_are_refused(service, tree):
    body = request(service, ["-fpass-plugin=a.so", "-c", "a.c"], tree)
    problem(service.post("/v1/whole/compile", json=body), 422, "option_not_allowed")
    problem(
        service.post("/v1/whole/compile", json=body | {"compiler": "0" * 64}),
        422,
        "unknown_compiler",
    )


def test_files_that_the_farm_lacks_are_named(service, tree):
    body, absent = request(service, ["-c", "a.c"], tree), sha256(uuid.uuid4().bytes).hexdigest()
    asked = service.post("/v1/files/missing", json={"digests": [*body["files"].values(), absent]})
    assert asked.json() == {"missing": [absent]}
    body["files"]["/b.h"] = absent
    refused = problem(service.post("/v1/whole/compile", json=body), 404, "module_not_found")
    assert refused["missing"] == [absent]
    problem(service.post("/v1/files", content=(9).to_bytes(8) + b"short"), 422, "invalid_request")


def mapped(folder, *flags):
    paths = [f"-I{folder}/include", f"-ffile-prefix-map={folder}=.", str(folder / "a.c")]
    return ["-O2", "-g", "-MD", "-Weverything", "-c", *paths, *flags]


def test_a_mapped_result_moves_to_another_checkout(service, tree):
    compile_whole(service, mapped(tree), tree)
    other = tree.rename(tree.with_name("a-name-so-long-that-the-dependency-file-breaks-elsewhere"))
    (found,) = candidates(service, mapped(other), other).candidates
    move = relocation.Move(found.roots, relocation.roots(plan(mapped(other), other)))
    assert str(other / "include/a.h") in map(move.path, found.log.files)
    line, _, rest = service.get(f"/v1/whole/results/{found.id}", headers=STREAM).content.partition(
        b"\n"
    )
    moved = {}
    for role, size in orjson.loads(line)["result"]["sizes"].items():
        moved[role], rest = rest[:size], rest[size:]
    del moved["log"]
    assert {r: move.output(r, each) for r, each in moved.items()} == as_clang(mapped(other), other)


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("", "-fsanitize=address"),
        ("", "-flto=thin"),
        ("", "--coverage"),
        ("char *p = P;", '-DP="ROOT"'),
        ('#include "ROOT/include/a.h"', "-w"),
        ("", "-grecord-command-line"),
    ],
)
def test_a_result_that_may_hold_its_path_stays_where_it_is(service, tree, line, flag):
    with (tree / "a.c").open("a") as source:
        source.write(line.replace("ROOT", str(tree)))
    flag = flag.replace("ROOT", str(tree))
    compile_whole(service, mapped(tree, flag), tree)
    assert len(candidates(service, mapped(tree, flag), tree).candidates) == 1
    other = tree.rename(tree.with_name("two"))
    assert candidates(service, mapped(other, flag), other).candidates == []


def test_a_header_above_the_root_keeps_a_result_where_it_is(service, tree):
    above = tree.with_name("above.h")
    above.write_text('#include "one/include/a.h"\n')
    arguments = mapped(tree, "-include", str(above))
    body = request(service, arguments, tree.parent) | {"directory": str(tree)}
    body["steps"] = plan(arguments, tree)
    assert service.post("/v1/whole/compile", json=body).json()["exit_status"] == 0
    assert [each.roots for each in candidates(service, arguments, tree).candidates] == [[]]


def test_the_operator_can_offer_another_clang(tree, tmp_path):
    other = tmp_path / "clang"
    shutil.copy(shutil.which(CLANG), other)
    with other.open("ab") as program:
        program.write(b"another build")
    arguments = ["-O2", "-g", "-Iinclude", "-c", "a.c"]
    with farm.serve({"IRFORGE_CLANGS": str(other)}) as server:
        result = compile_whole(server.http, arguments, tree, compiler=identify(other), remarks=True)
    assert outputs(result) == as_clang(arguments, tree)
    assert "not that of one of the toolchains" in result.no_remarks_because


def test_remarks_come_with_clangs_object_or_with_the_reason(service, tree):
    arguments = ["-O2", "-Iinclude", "-c", "a.c"]
    result = compile_whole(service, arguments, tree, remarks=True, split=True)
    assert outputs(result) == as_clang(arguments, tree)
    assert any(each.name == "Vectorized" for each in result.remarks)
    assert result.split.parts == 1
    result = compile_whole(service, ["-fsanitize=address", *arguments], tree, remarks=True)
    assert result.remarks is None and "-fsanitize=address" in result.no_remarks_because
