"""Parse and verify a module."""

import re

import llvmlite.binding as llvm
from llvmlite.binding import ffi

from .. import source
from ..verifier_errors import invalid_ir
from .listing import Listing
from .producer import producer_of
from .refusal import cannot

LLVM_VERSION = ".".join(map(str, llvm.llvm_version_info))

_PARSER_ERROR = re.compile(r"<string>:(\d+):(\d+): error: (.*)")


def read(content: bytes, layout: str = "") -> tuple[llvm.ModuleRef, Listing]:
    """`layout` is for a module that has none. It decides the alignments that text leaves out."""
    # LLVM's upgrade of current debug info does nothing but verify, and aborts on a broken module.
    module = _parse(content, layout, upgrade_debug_info=False)
    listing = Listing(module)
    if listing.has_outdated_debug_info():
        module = _parse(content, layout, upgrade_debug_info=True)
        listing = Listing(module)
    if report := faults(module):
        raise invalid_ir(content, report)
    return module, listing


def _parse(content: bytes, layout: str, upgrade_debug_info: bool) -> llvm.ModuleRef:
    llvm.set_option("irforge", f"-disable-auto-upgrade-debug-info={int(not upgrade_debug_info)}")
    if source.is_bitcode(content):
        module = _parse_bitcode(content)
    else:
        module = _parse_text(source.clean_text(content), layout)
    module.name = source.MODULE_NAME
    if layout:
        module.data_layout = layout
    return module


def faults(module: llvm.ModuleRef) -> str:
    """The verifier's report."""
    try:
        module.verify()
    except RuntimeError as error:
        return str(error).strip()
    return ""


def _parse_bitcode(bitcode: bytes) -> llvm.ModuleRef:
    producer = producer_of(bitcode)
    if too_new := source.too_new_error(producer, LLVM_VERSION):
        raise too_new
    context = llvm.create_context()
    with ffi.OutputString() as error:
        parsed = ffi.lib.LLVMPY_ParseBitcode(context, bitcode, len(bitcode), error)
        if error:
            raise source.bitcode_error(error.bytes.decode(errors="replace"), producer, LLVM_VERSION)
    return llvm.ModuleRef(parsed, context)


def _parse_text(text: bytes, layout: str) -> llvm.ModuleRef:
    """llvmlite's own wrappers take and give `str`, and IR need not be UTF-8."""
    # One line of defaults, which the module's own lines replace.
    defaults = f'source_filename = "{source.MODULE_NAME}" target datalayout = "{layout}"\n'
    context = llvm.create_context()
    with ffi.OutputString() as error:
        parsed = ffi.lib.LLVMPY_ParseAssembly(context, defaults.encode() + text, error)
        if error:
            report = error.bytes.decode(errors="replace")
            if place := _PARSER_ERROR.search(report):
                line, column = int(place[1]) - 1, int(place[2])
                raise source.syntax_error(text, place[3], line, column, LLVM_VERSION)
            raise source.syntax_error(text, report.strip(), 0, 0, LLVM_VERSION)
    if b"\0" in text:  # The parser has stopped there.
        raise cannot("read text that holds a NUL byte")
    return llvm.ModuleRef(parsed, context)
