"""Read the driver's command line: is it one compile, and which files does it name?

What may go to the farm is decided later, from the driver's plan. The options listed here are those
that the driver acts on itself, which do not show in that plan.
"""

import os

from . import response_files
from .fallback import Fallback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_TAKE_A_VALUE = frozenset(
    """
    -o -x -D -U -I -F -L -B -l -MF -MT -MQ -MJ -include -include-pch -imacros -isystem -iquote
    -idirafter -isysroot -iprefix -iwithprefix -iwithprefixbefore -iframework -cxx-isystem
    --sysroot --config --param -target -arch -resource-dir -mllvm -Xclang -Xpreprocessor
    -Xassembler -Xlinker -framework --serialize-diagnostics -serialize-diagnostics -ivfsoverlay
    -iwithsysroot -isystem-after -stdlib++-isystem --include -z -u -T -rpath
    """.split()  # noqa: SIM905
)
OTHER_MODES = frozenset(
    "-E -S -M -MM -emit-llvm -fsyntax-only --analyze --precompile --version --help".split()  # noqa: SIM905
)
_LOCAL_OPTIONS = frozenset(("-", "--", "-v", "--verbose", "-###", "-time", "-help"))
_LOCAL_PREFIXES = {
    "side_file": ("-ftime-", "-save-", "--save-", "-MJ", "-gen-", "-fproc-stat-report"),
    "unsupported_option": (
        *("-print-", "--print-", "-dump", "-ccc-", "--driver-mode", "--rsp-quoting", "--output"),
        *("-object", "-objc", "-working-directory", "-fdriver-only", "--autocomplete", "--help"),
    ),
}
_ANY_LOCAL_PREFIX = tuple(prefix for group in _LOCAL_PREFIXES.values() for prefix in group)
_NAME_OUTPUTS = ("-o", "-MF", "-MT", "-MQ")
# These make the driver edit its command line, or write logs of its own.
_DRIVER_VARIABLES = ("CCC_", "CC_PRINT_", "CC_LOG_", "FORCE_CLANG_DIAGNOSTICS_CRASH")


class Command:
    """A command that compiles one source to one object. Any other raises `Fallback`."""

    def __init__(self, arguments: list[str], directory: str = "") -> None:
        self.options = parse(response_files.expand(arguments, directory))
        """In order, each with its value if it has one. An input has no name."""
        last = dict(self.options)
        if not OTHER_MODES.isdisjoint(last):
            raise Fallback("no_object")
        if "-c" not in last:
            raise Fallback("link")
        inputs = [value for name, value in self.options if not name]
        if len(inputs) != 1 or not os.path.isfile(os.path.join(directory, inputs[0])):
            raise Fallback("unsupported_input", " ".join(inputs))
        self.source = inputs[0]
        self.output = last.get("-o", _with_suffix(os.path.basename(self.source), ".o"))
        self.dependency_file = last.get("-MF", _with_suffix(self.output, ".d"))
        """Where it goes if one is asked for."""
        targets = [value for name, value in self.options if name in ("-MT", "-MQ")]
        self.dependency_targets = targets or [self.output]

    def check(self, variables: "Iterable[str]") -> None:
        """Raise `Fallback` if it is already plain that the compile must be local."""
        check_options(self.options)
        check_variables(variables)

    def shape(self) -> tuple[tuple[str, str], ...]:
        """What it has in common with the command of the next file."""
        blanks = {"": os.path.splitext(self.source)[1], **dict.fromkeys(_NAME_OUTPUTS, "")}
        return tuple((name, blanks.get(name, value)) for name, value in self.options)


def parse(arguments: list[str]) -> list[tuple[str, str]]:
    options = []
    remaining = iter(arguments)
    for argument in remaining:
        if argument in _TAKE_A_VALUE:
            value = next(remaining, None)
            if value is None:
                raise Fallback("compile_error", f"{argument} lacks its value")
            options.append((argument, value))
        elif not argument.startswith("-"):
            options.append(("", argument))
        elif argument.startswith(("-MF", "-MT", "-MQ")):
            options.append((argument[:3], argument[3:]))
        elif argument.startswith("-o") and not argument.startswith("-obj"):
            options.append(("-o", argument[2:]))
        elif argument.startswith(("-Wp,-MD,", "-Wp,-MMD,")) and argument.count(",") == 2:
            mode, _, path = argument.rpartition(",")
            options += [(mode, ","), ("-MF", path)]
        else:
            options.append((argument, ""))
    return options


def check_options(options: list[tuple[str, str]]) -> None:
    for name, _ in options:
        if name in _LOCAL_OPTIONS:
            raise Fallback("unsupported_option", name)
        if name.startswith(_ANY_LOCAL_PREFIX):
            reason = next(key for key, group in _LOCAL_PREFIXES.items() if name.startswith(group))
            raise Fallback(reason, name)


def check_variables(variables: "Iterable[str]") -> None:
    for name in variables:
        if name.startswith(_DRIVER_VARIABLES):
            raise Fallback("environment", name)


def _with_suffix(path: str, suffix: str) -> str:
    stem, dot, old = path.rpartition(".")
    return (stem if dot and "/" not in old else path) + suffix
