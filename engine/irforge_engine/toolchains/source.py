"""Tell bitcode from text, and explain why a module could not be read."""

import codecs
import re

from irforge.errors import IrforgeError, problem

MODULE_NAME = "<stdin>"

_BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_OTHER_FORMATS = {
    (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\0asm"): "machine code; compile with -emit-llvm",
    (b"!<arch>\n",): "an archive; send its members one at a time",
    (b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"PK\x03\x04"): "compressed; send the module itself",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "UTF-16 text; save it as UTF-8",
    (b"QkPA3",): "bitcode in base64; send it as `bitcode`, or decode it",
}
_IR_LINE = re.compile(rb"^[ \t]*(?:define |declare |target |source_filename|[@%!]\S+ = )", re.M)
_C_LINE = re.compile(
    rb"^[ \t]*(?:#[ \t]*(?:include|define|pragma|if)"
    rb"|(?:int|void|char|long|float|double|unsigned|static|extern|const|struct|typedef"
    rb"|template|namespace|class)\b)",
    re.M,
)
_PASTED = {
    "\x1b": "a terminal's colour codes",
    "\N{NO-BREAK SPACE}": "a no-break space",
    "“": "curly quotes",
    "```": "a Markdown fence",
}
_WRITER = re.compile(rb"(?:clang|LLVM) version (\d{1,4})\.")
_UNEXPECTED_TOKEN = re.compile(r"expected|unterminated|unknown|invalid (?:field|DWARF|debug)")
_LONGEST_EXCERPT = 400


def is_bitcode(module: bytes) -> bool:
    return module.startswith(_BITCODE_MAGIC)


def clean_text(module: bytes) -> bytes:
    """The text as LLVM's parser wants it. Bytes that are not UTF-8 are its business."""
    for magic, description in _OTHER_FORMATS.items():
        if module.startswith(magic):
            raise problem("not_ir", f"the input is {description}")
    text = module.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    if not text or text.isspace():
        raise problem("not_ir", "the input is empty")
    return text


def syntax_error(
    text: bytes, message: str, line: int, column: int, llvm_version: str
) -> IrforgeError:
    """`line` and `column` count from 1; `column` counts bytes, as LLVM's does."""
    if _C_LINE.search(text) and not _IR_LINE.search(text):
        return problem(
            "not_ir",
            "the input looks like C or C++ source; set `language`, or make IR of it with "
            "`clang -O2 -Xclang -disable-llvm-passes -emit-llvm -c`",
        )
    if line < 1:
        return problem("syntax_error", message)
    source_line = text.split(b"\n", line)[line - 1]
    for mark, description in _PASTED.items():
        if source_line[column - 1 :].startswith(mark.encode()):
            message += f"; the text has {description} here"
    if _may_be_newer(text, message, source_line[column - 1 :], llvm_version):
        message += (
            f"; the text may use syntax from a newer LLVM than this toolchain's {llvm_version}"
        )
    return problem(
        "syntax_error",
        message,
        line=line,
        column=len(source_line[: column - 1].decode(errors="replace")) + 1,
        source_line=excerpt(source_line.decode(errors="replace")),
    )


def excerpt(line: str) -> str:
    return line[:_LONGEST_EXCERPT]


def _may_be_newer(text: bytes, message: str, rest_of_line: bytes, llvm_version: str) -> bool:
    """Releases add keywords, types and fields, so the parser then stops at a bare word."""
    if (writer := _WRITER.search(text)) and _is_newer(int(writer[1]), llvm_version):
        return True
    at_word = rest_of_line[:1].isalpha() and _UNEXPECTED_TOKEN.match(message)
    return bool(at_word and _IR_LINE.search(text))


def _is_newer(major: int, llvm_version: str) -> bool:
    return major > int(llvm_version.partition(".")[0])


def bitcode_error(message: str, producer: str, llvm_version: str) -> IrforgeError:
    """`producer` is the bitcode's identification string, such as `LLVM22.1.8`, or empty."""
    return too_new_error(producer, llvm_version) or problem(
        "invalid_bitcode", f"the bitcode is truncated or damaged: {message}"
    )


def too_new_error(producer: str, llvm_version: str) -> IrforgeError | None:
    """An older LLVM can misread newer bitcode without noticing, so it must not try."""
    written_by = re.match(r"LLVM(\d+)", producer)
    if not written_by or not _is_newer(int(written_by[1]), llvm_version):
        return None
    return problem(
        "invalid_bitcode",
        f"the bitcode is too new: {producer} wrote it, and this toolchain is LLVM {llvm_version}",
    )
