"""Assembly as LLVM prints it, without what only an assembler or a debugger needs."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from irforge.formats.source_name import SOURCE_NAME

from .lines import Function, Line, split, tidy
from .ownership import DEBUG_SECTION, TABLE_SECTION, Ownership


class Filters(NamedTuple):
    """What to leave out, besides debug info."""

    directives: bool = True
    labels: bool = True
    comments: bool = True


_SECTIONS = (".section", ".text", ".data", ".bss", ".rodata")
_SELF_PLACED = (".comm", ".lcomm", ".local", ".zerofill", ".tbss")
"""These name a section of their own, without switching to it."""
_NOISE = re.compile(
    r"\.(?:cfi_\w+|seh_\w+|ident|addrsig\w*|type|size|globl|hidden|protected|private_extern"
    r"|weak(?:_\w+)?"
    r"|p2align\w*|prefalign|align|section|text|data|bss|rodata|attribute|option|def|scl|endef|loh"
    r"|(?:intel|att)_syntax|build_version|\w+_version_min|subsections_via_symbols|no_dead_strip"
    r"|eabi_attribute|syntax|code|cpu|fpu|fnstart|fnend|cantunwind|save|setfp|pad|abiversion"
    r"|amdgcn_target|amdhsa_code_object_version|globaltype|tabletype|variant_\w+)(?:\s|$)"
    r"|\.set (?:\S+\.(?:num_(?:[av]gpr|named_barrier)|numbered_sgpr|private_seg_size|uses_vcc"
    r"|uses_flat_scratch|has_(?:dyn_sized_stack|recursion|indirect_call))|amdgpu\.max_num_\w+),"
    r"|\.fill \d+, 4, 321\d{7}$|(?:\.set )?@feat\.00"
)
_BLOCK_ENDS = {
    ".amdgpu_metadata": ".end_amdgpu_metadata",
    ".amdhsa_kernel": ".end_amdhsa_kernel",
}
_COMMENT_MARK = re.compile(rb"[ \t](#|##|//|;|@|!) (?:-- Begin function|Start of file|@\S+\n)")
_PTX = re.compile(rb"^\.target sm_", re.M)
_LABEL = re.compile(r'("(?:[^"\\]|\\.)*"|[^\s":]+):(?=\s|$)')
_ALIAS = re.compile(r"\.set\s+([^\s,]+),|(\S+) = ")
_SYMBOL = re.compile(r"[\w.$]+")
_FILE = re.compile(rf'\.(?:cv_)?file\s+(\d+)\s.*"(?:\./|\.\\\\)?{SOURCE_NAME}"')
_LOCATION = re.compile(r"(?:^\.loc|^\.cv_loc\s+\d+|inlined_at)\s+(\d+) (\d+)")
_INLINED_AT = re.compile(rf"@\[ (?:\./)?{SOURCE_NAME}:([1-9]\d*)")
_ANY_FILE = re.compile(r'\.(?:cv_)?file\s+(\d+)\s+"([^"]*)"(?: "([^"]*)")?')
_CALL = re.compile(r"(?:\./)?(.*?):(\d+)")
_BEGIN, _END = " -- Begin function ", " -- End function"


def listing(output: bytes, filters: Filters) -> list[Line]:
    mark = found[1].decode() if (found := _COMMENT_MARK.search(output)) else "#"
    ptx = bool(_PTX.search(output))
    texts = split(output)
    files = {file[1] for text in texts if "file" in text and (file := _FILE.match(text.lstrip()))}
    lines, labels, used = [], {}, set[str]()
    source = None
    ownership = Ownership(texts)
    functions = _functions(texts, files)
    for index, text in _in_wanted_sections(texts, ownership, filters, ptx):
        function = functions[index]
        bare = text.strip()
        word = bare.split(None, 1)[0] if bare else ""
        if word in _SECTIONS:
            lines.append(Line(""))
        if word in (".loc", ".cv_loc"):
            source = _source_line(bare, files)
        elif word == ".file" or word.startswith(".cv_") or not bare:
            continue
        elif bare.startswith(("//",) if ptx else (mark, "//")):
            if not filters.comments:
                lines.append(Line(text.expandtabs(), None, function))
        elif label := _LABEL.match(bare):
            rest = bare[label.end() :].lstrip()
            if rest and not rest.startswith(mark):  # Inline assembly, or a PTX prototype.
                used.update(_SYMBOL.findall(rest))
                lines.append(Line(bare.expandtabs(), source, function))
                continue
            if index in ownership.inline_lines and not ownership.is_declared(label[1]):
                pass  # It lies within a function, whose source line goes on.
            elif ownership.is_generated(label[1]):
                labels[len(lines)] = label[1]
            elif ownership.is_declared(label[1]) or not label[1].startswith((".L", "$", "L")):
                source = None
                lines.append(Line(""))
            lines.append(Line(label[0] if filters.comments else bare, None, function))
        elif ptx or not (filters.directives and _NOISE.match(bare)):
            symbols = _SYMBOL.findall(bare)
            used.update(symbols, (name.lstrip("$") for name in symbols if name[0] == "$"))
            is_code = not bare.startswith((".", "{", "}", ")"))
            indent = "  " if text[0] in " \t" else ""
            shown = bare.partition("// -- Begin")[0].partition("// @")[0].rstrip() if ptx else bare
            lines.append(Line(indent + shown.expandtabs(), source if is_code else None, function))
            if ptx and text == "}":
                source = None
                lines.append(Line(""))
    unused = {index for index, name in labels.items() if filters.labels and name not in used}
    return tidy(line for index, line in enumerate(lines) if index not in unused)


def _functions(texts: list[str], source_files: set[str]) -> list[Function | None]:
    """The one that each line is part of, by LLVM's comments."""
    paths = {
        file[1]: SOURCE_NAME if file[1] in source_files else _path(file)
        for text in texts
        if "file" in text and (file := _ANY_FILE.match(text.lstrip()))
    }
    functions: list[Function | None] = [None] * len(texts)
    start = None
    for index, text in enumerate(texts):
        if _BEGIN in text and not text.endswith('"'):
            start = index
        elif start is not None and text.endswith(_END):
            body = texts[start : index + 1]
            functions[start : index + 1] = [_function(body, paths)] * len(body)
            start = None
    return functions


def _function(body: list[str], paths: dict[str, str]) -> Function:
    """Inlined code counts as its caller's. Before LLVM 22 it cannot, which leaves the file open."""
    places = []
    for text in body:
        if place := _LOCATION.match(text.lstrip()):
            if "@[ " in text and (call := _CALL.match(text.rpartition("@[ ")[2])):
                places.append((call[1], int(call[2][:10])))
            else:
                places.append((paths.get(place[1], ""), int(place[2][:10])))
    files = {file for file, line in places if line}
    line = next((line for file, line in places if file == SOURCE_NAME and line), None)
    file = "" if line and len(files) > 1 else min(files, default="")
    return Function(body[0].partition(_BEGIN)[2], file, line)


def _path(file: re.Match[str]) -> str:
    return posixpath.join(file[2], file[3]) if file[3] else file[2]


def _in_wanted_sections(
    texts: list[str], ownership: Ownership, filters: Filters, ptx: bool
) -> Iterator[tuple[int, str]]:
    """The program's own symbols and assembly are wanted wherever they lie."""
    wanted, in_symbol, block_end = True, False, None
    for index, text in enumerate(texts):
        bare = text.strip()
        word = bare.split(None, 1)[0] if bare.startswith(".") else ""
        if block_end:
            block_end = None if bare == block_end else block_end
            continue
        if ptx and DEBUG_SECTION.match(bare):
            block_end = None if bare.endswith("}") else "}"
        elif filters.directives and word in _BLOCK_ENDS:
            block_end = _BLOCK_ENDS[word]
        else:
            if word in _SECTIONS:
                tables = filters.directives and TABLE_SECTION.match(bare)
                wanted, in_symbol = not (tables or DEBUG_SECTION.match(bare)), False
            elif not wanted and ":" in bare and (label := _LABEL.match(bare)):
                in_symbol = ownership.is_declared(label[1])
            if (
                wanted
                or in_symbol
                or index in ownership.inline_lines
                or word in _SELF_PLACED
                or (
                    (alias := _ALIAS.match(bare))
                    and not ownership.is_generated(alias[1] or alias[2])
                )
            ):
                yield index, text


def _source_line(directive: str, source_files: set[str]) -> int | None:
    """For code from a header, the line that it was inlined at, where LLVM tells it."""
    for file, line in _LOCATION.findall(directive):
        if file in source_files and line != "0":
            return int(line[:10])
    return int(inlined[1][:10]) if (inlined := _INLINED_AT.search(directive)) else None
