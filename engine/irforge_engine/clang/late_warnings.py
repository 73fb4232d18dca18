"""Apply clang's `-W` options to the warnings that only the optimizer and the back end give."""

import re
from collections.abc import Sequence

from irforge.errors import problem
from irforge.models import Diagnostic

_GROUPS = {
    "frame-larger-than": re.compile(r"stack frame size \(\d+\) exceeds"),
    "attribute-warning": re.compile(r'marked "dontcall-warn"'),
    "pass-failed": re.compile(r"loop not \w+"),
    "inline-asm": re.compile(r"<inline asm>|inline asm clobber"),
}
_OTHER_GROUP = "backend-plugin"


def judge(diagnostics: list[Diagnostic], clang_options: Sequence[str]) -> list[Diagnostic]:
    """Without those that the options silence. Raises for one that they make an error."""
    kept = []
    for each in diagnostics:
        if (each.code, each.severity) == ("llvm", "warning"):
            found = (name for name, pattern in _GROUPS.items() if pattern.search(each.message))
            group = next(found, _OTHER_GROUP)
            shown, fatal = _treatment(group, clang_options)
            if not shown:
                continue
            if fatal:
                raise problem("source_error", f"error: {each.message} [-Werror,-W{group}]")
        kept.append(each)
    return kept


def _treatment(group: str, options: Sequence[str]) -> tuple[bool, bool]:
    """Whether the group is shown, and whether as an error. A later option wins."""
    shown, all_fatal = True, False
    fatal: bool | None = None
    for option in options:
        if option in ("-Werror", "-Wno-error"):
            all_fatal = option == "-Werror"
        elif option in (f"-Wno-{group}", "-Wno-everything"):
            shown, fatal = False, None
        elif option.partition("=")[0] == f"-W{group}":
            shown = True
        elif option == f"-Werror={group}":
            shown = fatal = True
        elif option == f"-Wno-error={group}":
            fatal = False
    return shown and "-w" not in options, all_fatal if fatal is None else fatal
