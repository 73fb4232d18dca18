"""When a result holds for another checkout too, and what must change in it.

A *root* is a folder that the command maps to another name, both in macros and in debug info, as
-ffile-prefix-map does. A result moves to other roots only if its roots can have shown nowhere else:
every option is known, and no other argument, file or output spells a root. Only the dependency
file and the messages name them, and those are rewritten.
"""

import re
from collections.abc import Iterable, Mapping

from . import options
from .steps import Option, Steps, read

_PATHS = options.TAKE_A_PATH | {""}
FOLDERS_OF_DEBUG_INFO = ("-fdebug-compilation-dir=", "-fcoverage-compilation-dir=")
_ONLY_WRITTEN = ("-o", "-dependency-file", "-serialize-diagnostic-file")
_PREFIX_MAPS = ("-fdebug-prefix-map=", "-fmacro-prefix-map=")
# These put a path together, spell it in another way, or let more than its spelling show.
_NOT_PLAIN = {
    *("-fdiagnostics-absolute-paths", "-fdiagnostics-parseable-fixits", "-include-pch"),
    *("-fopenmp", "-iprefix"),
}
_KNOWN = (
    options.FLAGS | options.TAKE_A_VALUE | options.BACK_END_FLAGS | options.BACK_END_VALUED | _PATHS
) - _NOT_PLAIN | set(_ONLY_WRITTEN)
_TEXTS = ("dependencies", "stderr", "stdout")
_RULE_COLUMNS = 75


def is_plain(steps: Steps) -> bool:
    """Whether paths reach the outputs only as they are spelt, and the working folder not at all."""
    return len(steps) == 1 and steps[0][0] == "-cc1" and all(map(_is_plain, read(steps[0])))


def _is_plain(option: Option) -> bool:
    name, value = option
    if name == "-triple":  # Microsoft's names for anonymous namespaces hash the path.
        return not re.search("windows|uefi", value or "")
    return name in _KNOWN or name.startswith(options.PREFIXES + options.BACK_END_PREFIXES)


def roots(steps: Steps) -> list[str]:
    """Empty if the command cannot move."""
    if not is_plain(steps):
        return []
    given = _without_the_idle(steps)[0]
    debug, macros = (
        [(value or "").partition("=")[0] for name, value in given if name == wanted]
        for wanted in _PREFIX_MAPS
    )
    mapped = [old for old in dict.fromkeys(debug) if old in macros]
    mapped = [old for old in mapped if re.fullmatch(r"/[\w./+@-]+", old)]
    found = [old for old in mapped if not any(old.startswith(o) and old != o for o in mapped)]
    return [] if any(_pins(option, found) for option in _marked(given, found)) else found


def _pins(option: Option, found: list[str]) -> bool:
    name, value = option.name, option.value or ""
    if _spells(name + value, found):
        return True
    if name == "-MT":  # The dependency file would not show where such a target ends.
        return bool(re.search(r"\s", value))
    if name not in _PATHS or name in FOLDERS_OF_DEBUG_INFO:
        return False
    # A folder above a root would lead into it, or map it, without following it when it moves.
    above = value.partition("=")[0] if name in _PREFIX_MAPS else value
    return any(root.startswith(above) for root in found)


def lies_above(files: Iterable[str], moving: list[str]) -> bool:
    """Whether one of these is in a folder above a root, from which an #include may lead into it."""
    folders = {file[: file.rindex("/") + 1] for file in files if file.startswith("/")}
    return any(root.startswith(each) and root != each for root in moving for each in folders)


def key_form(steps: Steps, moving: list[str]) -> list[list[Option]]:
    """All of a command that can decide its outputs, with a mark for each root in `moving`."""
    return [_marked(step, moving) for step in _without_the_idle(steps)]


def can_move(
    steps: Steps, moving: list[str], contents: Iterable[bytes], outputs: Mapping[str, bytes]
) -> bool:
    """`contents` are those of the files that the compile read."""
    spelt = [root.encode() for root in moving]
    for role, output in outputs.items():
        wraps = role == "stderr" and any(word.startswith("-fmessage-length") for word in steps[0])
        if (role not in _TEXTS or wraps) and any(root in output for root in spelt):
            return False
    rule = outputs.get("dependencies", b"")
    # Not within another path, such as a comment's `libstdc++/src`.
    starts = [re.compile(re.escape(r) + rb"(?<![\w.+/-]" + re.escape(r) + b")") for r in spelt]
    return (
        not re.search(rb"\\[^\n]|\$", rule)
        and _wrap(rule) == rule
        and not any(start.search(content) for content in contents for start in starts)
    )


class Move:
    """From a result's roots to this checkout's. Raises `ValueError` if it does not hold here."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        self._pairs = [] if old == new or not old else list(zip(old, new, strict=True))
        if any(old.endswith("/") != new.endswith("/") for old, new in self._pairs):
            raise ValueError("only one of two roots ends with a slash")

    def path(self, path: str) -> str:
        if not self._pairs:
            return path
        for old, new in self._pairs:
            if path.startswith(old):
                return new + path[len(old) :]
            if f"{path}/" == old:  # The folder of a file in it.
                return new[:-1]
        if path.startswith(tuple(new for _, new in self._pairs)):
            raise ValueError(f"{path} would be mapped here")
        return path

    def output(self, role: str, content: bytes) -> bytes:
        if not self._pairs:
            return content
        if role == "dependencies":
            text = content.decode(errors="surrogateescape")
            text = re.sub(r"(?<![^ \n])/[^ \n]*", lambda path: self.path(path[0]), text)
            return _wrap(text.encode(errors="surrogateescape"))
        renamed = {old.encode(): new.encode() for old, new in self._pairs}
        pieces = re.split(b"(" + b"|".join(map(re.escape, renamed)) + b")", content)
        if any(new in piece for piece in pieces[::2] for new in renamed.values()):
            raise ValueError(f"the {role} names a path that would be mapped here")
        if role == "stderr" and any(re.search(rb"[\w.+/-]\Z", p[-1:]) for p in _bare(pieces)):
            raise ValueError("a message has the old root within another path")
        pieces[1::2] = [renamed[old] for old in pieces[1::2]]
        return b"".join(pieces)


def _bare(pieces: list[bytes]) -> list[bytes]:
    """What comes before each root, without a colour's code at its end."""
    return [re.sub(rb"\x1b\[[\d;]*m\Z", b"", piece[-16:]) for piece in pieces[:-1:2]]


def _without_the_idle(steps: Steps) -> list[list[Option]]:
    idle: tuple[str, ...] = ()
    if is_plain(steps) and not any(word.startswith("-debug-info-kind=") for word in steps[0]):
        idle = FOLDERS_OF_DEBUG_INFO
    return [
        [Option(step[0])]
        + [
            Option(name) if name in _ONLY_WRITTEN else Option(name, value)
            for name, value in read(step)
            if name not in idle
        ]
        for step in steps
    ]


def _marked(given: list[Option], moving: list[str]) -> list[Option]:
    def mark(option: Option) -> Option:
        name, value = option
        for number, root in enumerate(moving):
            if name in _PATHS and value and value.startswith(root):
                return Option(name, f"\0{number}\0{value[len(root) :]}")
        return option

    return list(map(mark, given)) if moving else given


def _spells(text: str, found: list[str]) -> bool:
    return any(re.search(r"(?<![\w.+/\0-])" + re.escape(root), text) for root in found)


def _wrap(dependencies: bytes) -> bytes:
    """Breaks the first rule's lines where clang does, which depends on the paths' lengths."""
    rule, end, rest = dependencies.replace(b" \\\n ", b"").partition(b"\n")
    targets, colon, files = rule.partition(b":")
    text, column = bytearray(), 0
    for target in targets.split():
        if column and column + len(target) + 2 > _RULE_COLUMNS:
            text, column = text + b" \\\n  ", 2
        elif column:
            text, column = text + b" ", column + 1
        text, column = text + target, column + len(target)
    text, column = text + colon, column + 1
    for file in files.split():
        if column + len(file) + 3 > _RULE_COLUMNS:
            text += b" \\\n "
            column = 2
        text += b" " + file
        column += len(file) + 1
    return bytes(text + end + rest)
