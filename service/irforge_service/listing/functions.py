"""Where each function lies in a listing, and whether the user or a library wrote it."""

import re
from collections.abc import Sequence
from itertools import groupby

from irforge.formats.source_name import SOURCE_NAME
from irforge.models import ListedFunction

from .lines import Function, Line

_SYSTEM_HEADER = re.compile(r"/usr/(?:local/)?(?:include|lib)|/include/c\+\+/|/lib/clang/")
_CPP_LIBRARY = re.compile(
    r"_ZZ*N?[rVKRO]*(?:S[tabsiod]|\d+__(?:gnu_|cxx|pstl))|_Z(?:n[wa][mj]Pv|d[la]PvS_)$"
    r"|\?.*?@std@@|__clang_|__cxx_global_|_GLOBAL__|OUTLINED_FUNCTION_"
)
_RUST_LIBRARY = {"core", "alloc", "std", "__rustc"}
_RUST_UNIT = re.compile(rb'^(?:source_filename =|\s\.file)\s"(\w+)\.[0-9a-f]+-cgu\.', re.M)
_OLD_RUST = re.compile(r"_ZN(\d{1,4})(.*)17h[0-9a-f]{16}E")
_OLD_CRATE = re.compile(r"(?<=\$)([a-zA-Z_]\w*)\.\.")
_NEW_RUST = re.compile(r"_R(?:I|N[a-zA-Z]|[MX](?:s[0-9a-zA-Z]*_)?)*(Y)?")
_NEW_CRATE = re.compile(r"Cs[0-9a-zA-Z]{1,12}_(\d{1,4})_?")


def of_listing(lines: Sequence[Line], output: bytes, from_clang: bool) -> list[ListedFunction]:
    crate = unit[1].decode() if (unit := _RUST_UNIT.search(output)) else None
    found = []
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.text)
    for function, group in groupby(filled, lambda each: each[1].function):
        if function:
            numbers = [number for number, _ in group]
            found.append(
                ListedFunction(
                    name=function.name,
                    first=numbers[0],
                    last=numbers[-1],
                    line=function.line,
                    own=_is_own(function, crate, from_clang),
                )
            )
    return found


def _is_own(function: Function, crate: str | None, from_clang: bool) -> bool:
    if from_clang and function.file:
        # Only `#line` can name a file that is neither the source nor a header.
        in_source = function.file == SOURCE_NAME
        return bool(function.line) if in_source else not function.file.startswith("/")
    if _SYSTEM_HEADER.search(function.file):
        return False
    if (crates := _defining_crates(function.name)) is not None:
        return crate in crates if crate else bool(crates - _RUST_LIBRARY)
    return not _CPP_LIBRARY.match(function.name)


def _defining_crates(symbol: str) -> set[str] | None:
    """Those that may have defined it, or None if it is not Rust's."""
    if old := _OLD_RUST.match(symbol):
        head = old[2][: int(old[1])]
        # `<Type as Trait>` names its own crate, and only crates that this depends on.
        return set(_OLD_CRATE.findall(head)) if head.startswith("_$") else {head}
    if (new := _NEW_RUST.match(symbol)) and (matches := list(_NEW_CRATE.finditer(symbol))):
        crates = [symbol[each.end() : each.end() + int(each[1])] for each in matches]
        # A trait's default method, marked Y, begins with the type and not with the trait.
        return set() if new[1] and _RUST_LIBRARY.intersection(crates) else {crates[0]}
    return None
