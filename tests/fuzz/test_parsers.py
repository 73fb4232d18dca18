"""Our own parsers, on strings of their own tokens: each gives a result or its stated refusal."""

import re
import runpy
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

import irforge_passes
from irforge import typed
from irforge.errors import RequestError
from irforge.models import CompileRequest, ToolchainInfo
from irforge_engine.clang import allowed
from irforge_engine.execute import values
from irforge_engine.toolchains import llvm_options, targets
from irforge_launcher import response_files
from irforge_launcher.command import Command
from irforge_launcher.fallback import Fallback
from irforge_service.explorer import arguments
from irforge_service.explorer.compilers import ExplorerCompiler
from irforge_service.forms import json_form, raw_form
from irforge_service.listing import assembly, ir
from tests.fuzz import effort

# Importing its package would load LLVM into this process.
syntax = SimpleNamespace(**runpy.run_path(Path(irforge_passes.__path__[0], "framework/syntax.py")))

ODD = [
    " ",
    " ",
    "\n",
    "\t",
    "\\",
    "'",
    '"',
    "\0",
    "\x1c",
    "é",
    "²",
    "٣",
    "“",
    "=",
    ",",
    "-",
    "9" * 30,
]
PIPELINE = """module( function( cgscc( loop( loop-mssa( devirt<2>( ) ) , , , < > ; = default<O2>
    sroa licm inline swift-licm swift-licm<peel-limit= 3> merge-load-store gep-propagation<gc=
    julia-gpu julia-gpu< O3> entry=f julia-prepare no- kernel julia-licm repeat<2>("""
COMMAND = """-c -o -x c a.c a.c -MD -MF -MT -Wp,-MD, -Xclang -mllvm @ @args @self -flto -D -- . /"""
FLAGS = """-O2 -O -D -U N -std= c++ -W l, -f no- fast-math builtin- -m avx -march -mllvm -mattr
    -passes --target -masm -emit-llvm -inline-threshold ( ) @ -Xclang -include"""
ASSEMBLY = """.section .text .debug_x .loc .cv_loc .file 1 0 "<source>" .L1 f : # // } { .set .comm
    .amdhsa_kernel .end_amdhsa_kernel inlined_at @[ <source>: $ .num_ ret"""
METADATA = """!0 !1 ! = distinct !{ } !DILocation( !DIFile( line: scope: inlinedAt: file: filename:
    "<source>" 1 !dbg #dbg_ ] !n"""
NUMBERS = "0 1 0x ff + - . e 308 39 inf nan _ 255 3.4028235"


def strings(tokens, longest=10, glue=""):
    random, tokens = Random(tokens), tokens.split()
    for _ in range(effort.count(1000, 50_000)):
        pool = tokens * 4 + ODD if random.random() < 0.5 else tokens
        yield glue.join(random.choices(pool, k=random.randint(1, longest)))


def test_a_pipeline_that_parses_keeps_all_but_its_space():
    for text in strings(PIPELINE):
        with suppress(RequestError):
            tree = syntax.parse(text)
            assert "".join(syntax.spell(tree).split()) == "".join(text.split())
            assert syntax.parse(syntax.spell(tree)) == tree


def test_the_service_judges_any_pipeline(watched):
    random = Random(1)
    passes = watched.http.get("/v1/passes").json()
    ours = [each for each in passes if each["origin"] == "irforge"]

    def element(depth):
        if depth and random.random() < 0.5:
            adaptor = random.choice(["module", "cgscc", "function", "loop", "loop-mssa"])
            return f"{adaptor}({','.join(element(depth - 1) for _ in range(random.randint(1, 3)))})"
        chosen = random.choice(ours + ours + [{"name": "licm", "options": []}] * 9)
        given = [
            random.choice(["", "", "no-"]) + each["name"] + random.choice(["", "=0", "=f", *ODD])
            for each in chosen["options"]
            if random.random() < 0.2
        ]
        return chosen["name"] + (f"<{';'.join(given)}>" if given else "")

    statuses = set()
    for _, text in zip(range(effort.count(40, 1000)), strings(PIPELINE, 5), strict=False):
        for pipeline in (text, element(2)):
            request = {"ir": "define void @f() { ret void }", "pipeline": pipeline}
            answer = watched.http.post("/v1/compile", json=request)
            statuses.add(answer.status_code)
            assert answer.status_code in (200, 422), pipeline
            assert answer.json().get("code") not in ("llvm_crash", "pass_failed"), pipeline
    assert statuses == {200, 422}


def test_the_launcher_reads_any_command_or_leaves_it_to_the_compiler(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in {"a.c": "", "args": "-c 'a.c'\r\n", "self": "@self @self"}.items():
        (tmp_path / name).write_text(content)
    sources = set()
    for line in strings(COMMAND, 6, glue="|"):
        with suppress(Fallback):
            command = Command(line.replace("\0", "").split("|"))
            command.check({})
            sources.add(command.source)
    assert sources == {"a.c"}


def test_a_response_file_gives_back_the_words_that_were_escaped_into_it():
    for line in strings(COMMAND, glue="|"):
        words = line.split("|")
        for quote, special in (("", r"""[\s\\'"]"""), ('"', r'[\\"]'), ("'", r"[\\']")):
            escaped = (quote + re.sub(special, r"\\\g<0>", word) + quote for word in words)
            assert response_files.split("\r\n".join(escaped)) == words


@pytest.mark.parametrize("language", ["llvm", "c"])
def test_explorer_arguments_make_a_request_or_are_refused(language):
    toolchain = ToolchainInfo(name="llvm-22", llvm_version="22", identity="", abilities=[])
    for line in strings(FLAGS + " | | | | |"):
        with suppress(RequestError):
            words = arguments.split(line.replace("|", " "))
            fields = arguments.to_fields(
                ExplorerCompiler(toolchain, language, None), words, intel=True
            )
            request = json_form.validate(fields | {"source": ""}, CompileRequest)
            assert request.emit == ("asm",) or "-emit-llvm" in words
            assert language == "c" or not request.clang_options


def test_no_allowed_option_passes_others_on_or_names_a_file():
    for option in set(strings(FLAGS, 3)):
        with suppress(RequestError):
            allowed.check([option])
            assert not re.match(r"[^-]|-W[lap],|-X|-i|-mllvm", option) and option.isprintable()
        with suppress(RequestError):
            llvm_options.check([option])
            assert option.lstrip("-").partition("=")[0] in llvm_options.ALLOWED


def test_any_query_makes_an_order_or_is_refused():
    for query in strings("=&".join(raw_form.PARAMETERS).replace("&", " &") + " true c++ %ff %00 2"):
        with suppress(RequestError):
            order, _ = raw_form.parse("ir", query.encode())
            assert '"emit":["ir"]' in order.options


@pytest.mark.parametrize("kind", ["i1", "i8", "i128", "f32", "f64"])
def test_a_run_argument_survives_being_shown_or_is_refused(kind):
    for text in strings(NUMBERS, 4):
        with suppress(RequestError):
            data = values.encode(text, kind, "0")
            shown = values.show(data, kind)
            assert shown == "nan" or values.encode(shown, kind, "0") == data


def test_any_space_may_surround_an_integer():
    assert values.encode("\x1c 7\N{NO-BREAK SPACE}", "i8", "0") == b"\x07"


def test_a_listing_is_made_of_any_text():
    for line in strings(ASSEMBLY + " | | | |", 30, glue=" "):
        text = line.replace(" | ", "\n").replace(" :", ":").encode()
        for filters in (assembly.Filters(), assembly.Filters(False, False, False)):
            assert all("\n" not in each.text for each in assembly.listing(text, filters))
    for line in strings(METADATA + " | | | |", 30, glue=" "):
        assert all("\n" not in each.text for each in ir.listing(line.replace(" | ", "\n").encode()))


READERS = {
    "pipeline": (PIPELINE + " default< lto", syntax.parse),
    "level": (PIPELINE + " default< lto", targets.pipeline_level),
    "typed": ("-passes= O", typed.pipeline),
    "clang option": (FLAGS, lambda text: allowed.check([text])),
    "assembly": (ASSEMBLY, lambda text: assembly.listing(text.encode(), assembly.Filters())),
    "ir": (METADATA, lambda text: ir.listing(text.encode())),
}


@pytest.mark.skipif(not effort.FULL, reason="it compares times")
@pytest.mark.parametrize("name", READERS)
def test_no_reader_is_quadratic(name):
    tokens, read = READERS[name]
    random, tokens = Random(name), [*tokens.split(), " ", " ", " ", '"', ".", "\n"]

    def seconds(text):
        start = time.process_time()
        with suppress(RequestError):
            read(text)
        return time.process_time() - start

    for _ in range(300):
        head, unit = ("".join(random.choices(tokens, k=random.randint(1, 3))) for _ in "ab")
        small, large = (head + unit * (size // len(unit)) for size in (8000, 64_000))
        # One slow reading may be the garbage collector's.
        assert any(seconds(large) < 0.05 + 25 * seconds(small) for _ in range(3)), (head, unit)
