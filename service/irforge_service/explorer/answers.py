"""The answers to a compile, and the plain-text forms."""

import re
from collections.abc import Sequence

from irforge.errors import IrforgeError
from irforge.formats.source_name import SOURCE_NAME
from irforge_farm.jobs.waiting import Answer
from irforge_service.listing import assembly, form
from irforge_service.listing.lines import Line

from .compilers import Json
from .demangling import Speller
from .requests import Compilation

_MESSAGE = re.compile(rf"{SOURCE_NAME}:(\d+):(\d+): ((?:fatal )?(error|warning|note): .*)")
_SEVERITIES = {"note": 1, "warning": 2, "error": 3}
_DEFINITION = re.compile(r"([\w.$]+):")
_SYMBOL = re.compile(r"[\w.][\w.$]*|\$L[\w.$]*")
_STRING = re.compile(r'\.(?:asci[iz]|string)\s|\bc"')
_SPACES = re.compile(r'("(?:[^"\\]|\\.)*")|(?<=\S) {2,}')


def _one_space(match: re.Match[str]) -> str:
    return match[1] or " "


def success(answer: Answer, compilation: Compilation) -> Json:
    options = compilation.options
    filters = assembly.Filters(
        options.filters.directives, options.filters.labels, options.filters.comment_only
    )
    ((kind, output),) = answer.result.outputs.items()
    lines = [] if options.compiler_options.skip_asm else form.of_output(kind, output, filters)
    if options.filters.trim:
        lines = [Line(_SPACES.sub(_one_space, text), source) for text, source, _ in lines]
    messages = (
        each["message"] if each["code"] == "clang" else f"{each['severity']}: {each['message']}"
        for each in answer.result.report["diagnostics"]
    )
    # A `#line` directive can name any line, and clients index the source with it.
    last = compilation.source.count("\n") + 1
    lines = [line if (line.source or 0) <= last else Line(line.text) for line in lines]
    return _result(0, lines, "\n".join(messages), options.filters.demangle)


def failure(error: IrforgeError, compilation: Compilation) -> Json:
    text = error.detail
    if error.code != "source_error":  # clang's text has its own heading.
        line, column = error.members.get("line"), error.members.get("column", 1)
        text = (f"{SOURCE_NAME}:{line}:{column}: " if line else "") + f"error: {text}"
    result = _result(1, [Line("<Compilation failed>")], text)
    result["timedOut"] = error.code == "timeout"
    if compilation.options.filters.execute:
        silent = {"code": 1, "stdout": [], "stderr": []}
        result["execResult"] = {**silent, "didExecute": False, "buildResult": silent}
    return result


def _result(code: int, lines: Sequence[Line], messages: str, demangle: bool = False) -> Json:
    speller = Speller(demangle)
    definitions = {
        label[1]: number
        for number, line in enumerate(lines, 1)
        if (label := _DEFINITION.match(line.text))
    }
    return {
        "code": code,
        "stdout": [],
        "stderr": [_message(text) for text in messages.split("\n")] if messages else [],
        "asm": [_asm_line(line, definitions, speller) for line in lines],
        "labelDefinitions": {speller.spell(name): line for name, line in definitions.items()},
        "tools": [],
        "timedOut": False,
        "truncated": False,
    }


def _message(text: str) -> Json:
    if not (found := _MESSAGE.match(text)):
        return {"text": text}
    place = {"line": int(found[1][:10]), "column": int(found[2][:10])}
    return {"text": text, "tag": {**place, "text": found[3], "severity": _SEVERITIES[found[4]]}}


def _asm_line(line: Line, definitions: dict[str, int], speller: Speller) -> Json:
    labels, growth = [], 0

    def respell(use: re.Match[str]) -> str:
        nonlocal growth
        name, start = speller.spell(use[0]), use.start() + growth + 1
        growth += len(name) - len(use[0])
        if use.start() and use[0] in definitions:
            labels.append({"name": name, "range": {"startCol": start, "endCol": start + len(name)}})
        return name

    is_string = _STRING.search(line.text)
    code = line.text[: is_string.start()] if is_string else line.text
    return {
        "text": _SYMBOL.sub(respell, code) + line.text[len(code) :],
        "source": {"file": None, "line": line.source} if line.source else None,
        "labels": labels,
    }


def result_as_text(result: Json) -> str:
    texts = [line["text"] for line in result["asm"]]
    if result["code"]:
        texts.append(f"# Compiler exited with result code {result['code']}")
    if result["stderr"]:
        texts += ["Standard error:", *(line["text"] for line in result["stderr"])]
    return "".join(f"{text}\n" for text in texts)


def list_as_text(entries: Sequence[Json]) -> str:
    rows = [("Id", "Name"), *((entry["id"], entry["name"]) for entry in entries)]
    width = max(len(id) for id, _ in rows)
    return "".join(f"{id:<{width}} | {name}\n" for id, name in rows)
