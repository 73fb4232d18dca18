import base64
import re
import subprocess

import pytest

from irforge.models import ListingResult

TABLE = """static const int primes[] = {7, 11, 13};
void say(const char *);
int pick(int i) {
  if (i > 2)
    say("a # b; !dbg !7");
  return primes[i];
}
"""
LOOP = """; A comment, so that lines and instructions differ.
declare void @effect(i32)

define void @f(i32 %n) {
entry:
  switch i32 %n, label %loop [
    i32 0, label %done
    i32 9, label %done
  ]
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
      call void @effect(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
"""
NOISE = re.compile(r"\.(cv_)?(loc|file)\b|\.cfi_|debug|\.section|p2align|func_end|amdhsa_|tmp\d")


@pytest.fixture
def listing(forge):
    def post(source, **fields):
        request = {"source": source, "source_lines": True, "toolchain": forge.name, **fields}
        answer = forge.http.post("/v1/listing", json=request)
        assert answer.status_code == 200, answer.text
        return ListingResult.model_validate(answer.json())

    return post


def lines_of(listing, pattern):
    pairs = zip(listing.text.split("\n"), listing.lines, strict=True)
    return {line for text, line in pairs if re.search(pattern, text)}


@pytest.mark.parametrize(
    ("target", "call"),
    [
        ({"triple": "x86_64-linux-gnu"}, r"callq +say"),
        ({"triple": "x86_64-windows-msvc"}, r"callq +say"),
        ({"triple": "aarch64-linux-gnu"}, r"bl +say"),
        ({"triple": "arm64-apple-macosx"}, r"bl +_say"),
        ({"triple": "riscv64-linux-gnu"}, r"call +say"),
        ({"triple": "wasm32"}, r"call +say"),
        ({"triple": "nvptx64-nvidia-cuda"}, r"call\.uni"),
        ({"triple": "amdgcn-amd-amdhsa", "cpu": "gfx90a"}, r"s_swappc"),
    ],
)
def test_assembly_keeps_code_and_data_only(listing, target, call):
    asm = listing(TABLE, language="c", emit=["asm"], target=target).listings["asm"]
    assert lines_of(asm, call) == {5}
    assert lines_of(asm, r"\.(long|word|int32) +11\b|primes\[12\] = ") == {None}
    assert "nvptx" in target["triple"] or '"a # b; !dbg !7"' in asm.text
    assert not NOISE.search(asm.text)
    used = set(re.findall(r"[.$]?L_*BB\d+_\d+", asm.text))
    assert used == set(re.findall(r"^(\S*BB\d+_\d+):", asm.text, re.M))


@pytest.mark.parametrize("options", [[], ["-g"]])
def test_ir_is_as_without_debug_info_and_still_parses(listing, forge, options):
    source = TABLE + "void all(int n) {\n#pragma nounroll\n  while (n--) pick(n);\n}\n"
    linked = listing(source, language="c", clang_options=options).listings["ir"]
    plain = listing(source, language="c", source_lines=False).listings["ir"]
    assert lines_of(linked, r"call void @say") == {5}
    assert set(plain.lines) == {None}
    assert options or linked.text == plain.text
    assert 'c"a # b; !dbg !7\\00"' in linked.text and "llvm.loop.unroll.disable" in linked.text
    assert not re.search(r"#dbg_|!DI|Dwarf|llvm\.dbg", linked.text)
    assert forge.compile(linked.text, pipeline="")["diagnostics"] == []


def test_code_from_a_header_has_the_line_that_called_it(listing):
    source = "#include <utility>\nvoid f(int &a, int &b) {\n\n  std::swap(a, b);\n}"
    listings = listing(source, language="c++", emit=["ir", "asm"]).listings
    assert lines_of(listings["ir"], "= load|store ") == lines_of(listings["asm"], "movl") == {4}


@pytest.mark.parametrize("dress", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_ir_text_is_its_own_source(listing, dress):
    result = listing(
        dress(LOOP), pipeline="function(loop-vectorize)", emit=["ir", "asm"], remarks=True
    )
    assert lines_of(result.listings["ir"], r"switch|i32 9,") == {6}
    assert lines_of(result.listings["ir"], r"call void") == {12}
    assert lines_of(result.listings["asm"], r"call") == {12}
    places = {tuple(dict(each.location).values()) for each in result.remarks if each.location}
    assert ("<source>", 12, 7) in places


def test_a_module_with_other_lines_or_in_bitcode_is_left_alone(forge):
    own = forge.clang(TABLE, "-g", "-O1", "-S", "-emit-llvm").decode()
    for module in (own, forge.bitcode(TABLE)):
        assert forge.output("ir", module, source_lines=True) == forge.output("ir", module)


def test_a_listing_shares_the_cache_and_measures_the_code(listing, forge, tmp_path):
    fields = {"language": "c", "emit": ["object"], "target": {"function_sections": True}}
    source = TABLE + "int other(int x) { return x / 7; }"
    compiled = forge.compile(source, source_lines=True, **fields)
    result = listing(source, **fields)
    assert (result.id, result.cached, result.outputs) == (compiled["id"], True, {})
    (tmp_path / "a.o").write_bytes(base64.b64decode(compiled["outputs"]["object"]))
    sizes = subprocess.check_output([f"llvm-size-{forge.major}", "-A", tmp_path / "a.o"], text=True)
    assert result.code_bytes == sum(map(int, re.findall(r"^\.text\S* +(\d+)", sizes, re.M))) > 0
    wasm = listing(source, language="c", emit=["object"], target={"triple": "wasm32"})
    assert wasm.code_bytes is None


LOOKALIKES = """
int Lsetup(void) { return 2; }
int Lsection_of(int x) { return x >> 4; }
__attribute__((used)) static int Ltmp1(int x) { return x + 9; }
__attribute__((used)) static int Lfunc_end7 = 5;
__attribute__((used)) static int Lset0;
int LBB0_1 = 3, Ltmp_count = 4, $tmp1 = 6;
"""
OBJECT_FORMATS = [
    {"triple": "x86_64-linux-gnu"},
    {"triple": "armv7-linux-gnueabihf"},
    {"triple": "arm64-apple-macosx"},
    {"triple": "x86_64-windows-msvc"},
    {"triple": "i686-windows-gnu"},
    {"triple": "wasm32"},
    {"triple": "amdgcn-amd-amdhsa", "cpu": "gfx90a"},
]
PTX = {"triple": "nvptx64-nvidia-cuda"}


def triple_of(target):
    return target["triple"]


@pytest.mark.parametrize("target", [*OBJECT_FORMATS, PTX], ids=triple_of)
def test_symbols_that_look_like_llvms_labels_stay(listing, target):
    text = listing(LOOKALIKES, language="c", emit=["asm"], target=target).listings["asm"].text
    for name in [*re.findall(r"int (L\w+)", LOOKALIKES), "Ltmp_count", r"\$tmp1"]:
        defined = rf"^_?{name}:|^ *\.(l?comm|zerofill|visible|global|func)\b.*[ ,]_?{name}\b"
        assert re.search(defined, text, re.M), name
    assert not re.search(r"func_(begin|end)[0-2]|tmp[02-9]", text)


@pytest.mark.parametrize("target", OBJECT_FORMATS, ids=triple_of)
def test_variables_stay_in_whatever_section(listing, target):
    sections = [".notebook", ".debugger", ".comments", ".xdata2", ".llvm_mine", ".debug_ranges"]
    segment = "__DWARF," if "apple" in target["triple"] else ""
    source = "".join(
        f'const int v{n} __attribute__((section("{segment}{section}"))) = 770{n};\n'
        for n, section in enumerate(sections)
    )
    result = listing(source, language="c", emit=["asm"], target=target, source_lines=False)
    found = re.findall(r"^_?v(\d):\n +\.\w+ +770(\d)", result.listings["asm"].text, re.M)
    assert found == [(str(n), str(n)) for n in range(len(sections))]


@pytest.mark.parametrize("target", OBJECT_FORMATS, ids=triple_of)
def test_private_symbols_and_labels_of_inline_assembly_stay(listing, target):
    module = """module asm "Ltmp77:"
@table = private constant i32 7701
@llvm.used = appending global [1 x ptr] [ptr @helper], section "llvm.metadata"
define private void @helper() {
  call void asm sideeffect ".Lmine:", ""()
  ret void
}
"""
    text = listing(module, pipeline="", emit=["asm"], target=target).listings["asm"].text
    for name in ("Ltmp77", "table", "helper", "Lmine"):
        assert re.search(rf"^\S*{name}:", text, re.M), name
