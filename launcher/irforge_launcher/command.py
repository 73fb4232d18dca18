"""Read the driver's command line: is it one compile, and which files does it write?

What may go to the farm is decided later, from the `-cc1` line. The options listed here either do
not show in that line, or are common enough that a wasted run of the front end would be felt.
"""

import os

from . import response_files
from .fallback import Fallback

_TAKE_A_VALUE = frozenset(
    """
    -o -x -D -U -I -F -L -B -l -MF -MT -MQ -include -include-pch -imacros -isystem -iquote
    -idirafter -isysroot -iprefix -iwithprefix -iwithprefixbefore -iframework -cxx-isystem
    --sysroot --config --param -target -arch -resource-dir -mllvm -Xclang -Xpreprocessor
    -Xassembler -Xlinker -framework
    """.split()  # noqa: SIM905
)
_OTHER_MODES = frozenset(
    "-E -S -M -MM -emit-llvm -fsyntax-only --analyze --precompile --version --help".split()  # noqa: SIM905
)
_LOCAL_OPTIONS = frozenset(("-", "--", "-v", "-###", "-time", "-no-integrated-as"))
_LOCAL_PREFIXES = {
    "sanitizer": ("-fsanitize=", "-fsanitize-coverage"),
    "coverage": ("--coverage", "-coverage", "-ftest-coverage", "-fprofile-arcs"),
    "profile": ("-fprofile-", "-fcs-profile-", "-fauto-profile", "-fmemory-profile"),
    "lto": ("-flto",),
    "split_dwarf": ("-gsplit-dwarf",),
    "plugin": ("-fplugin", "-fpass-plugin"),
    "side_file": (
        *("-fstack-usage", "-fsave-optimization-record", "-foptimization-record-", "-ftime-"),
        *("-save-", "--save-", "-MJ", "-gen-", "-fproc-stat-report", "--serialize-diagnostics"),
    ),
    "unsupported_option": (
        *("-fno-integrated-as", "-ffast-math", "-Ofast", "-Rpass", "-print-", "--print-", "-dump"),
        *("-ccc-", "--driver-mode", "--rsp-quoting", "--output", "--write-", "-object", "-objc"),
    ),
}
_ANY_LOCAL_PREFIX = tuple(prefix for group in _LOCAL_PREFIXES.values() for prefix in group)
_SOURCE_SUFFIXES = (".c", ".i", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".C", ".CC", ".CPP", ".ii")
# These make the driver edit its command line, or write logs of its own.
_DRIVER_VARIABLES = ("CCC_", "CC_PRINT_", "CC_LOG_", "FORCE_CLANG_DIAGNOSTICS_CRASH")


class Command:
    """A command that compiles one source to one object. Any other raises `Fallback`."""

    def __init__(self, arguments: list[str]) -> None:
        self.arguments = arguments
        self.expanded = response_files.expand(arguments)
        options, inputs = _parse(self.expanded)
        self._options = last = dict(options)
        if not _OTHER_MODES.isdisjoint(last):
            raise Fallback("no_object")
        if "-c" not in last:
            raise Fallback("link")
        if len(inputs) != 1 or not os.path.isfile(inputs[0]):
            raise Fallback("unsupported_input", " ".join(inputs))
        self.source = inputs[0]
        if last.get("-x") not in ("c", "c++") and not self.source.endswith(_SOURCE_SUFFIXES):
            raise Fallback("unsupported_input", self.source)
        self.output = last.get("-o", _with_suffix(os.path.basename(self.source), ".o"))
        self.names_dependency_file = "-MF" in last
        self.dependency_targets = sum(name in ("-MT", "-MQ") for name, _ in options)
        self.dependency_file = None
        if "-MD" in last or "-MMD" in last:
            self.dependency_file = last.get("-MF", _with_suffix(self.output, ".d"))

    def check(self) -> None:
        """Raise `Fallback` if it is already plain that the compile must be local."""
        for name in self._options:
            _check_option(name)
        _check_replaceable(self.output)
        if self.dependency_file is not None:
            _check_replaceable(self.dependency_file)
            # Clang writes this one in place, so its other names get the new text too.
            if os.path.exists(self.dependency_file) and os.stat(self.dependency_file).st_nlink > 1:
                raise Fallback("unsupported_output", self.dependency_file)
        for name in os.environ:
            if name.startswith(_DRIVER_VARIABLES):
                raise Fallback("environment", name)


def _parse(arguments: list[str]) -> tuple[list[tuple[str, str]], list[str]]:
    options, inputs = [], []
    remaining = iter(arguments)
    for argument in remaining:
        if argument in _TAKE_A_VALUE:
            value = next(remaining, None)
            if value is None:
                raise Fallback("compile_error", f"{argument} lacks its value")
            options.append((argument, value))
        elif not argument.startswith("-"):
            inputs.append(argument)
        elif argument.startswith(("-MF", "-MT", "-MQ")):
            options.append((argument[:3], argument[3:]))
        elif argument.startswith(("-o", "-x")) and not argument.startswith("-obj"):
            options.append((argument[:2], argument[2:]))
        elif argument.startswith(("-Wp,-MD,", "-Wp,-MMD,")) and argument.count(",") == 2:
            _, mode, path = argument.split(",")
            options += [(mode, ""), ("-MF", path)]
        else:
            options.append((argument, ""))
    return options, inputs


def _check_option(name: str) -> None:
    if name in _LOCAL_OPTIONS:
        raise Fallback("unsupported_option", name)
    if name.startswith(_ANY_LOCAL_PREFIX):
        reason = next(key for key, group in _LOCAL_PREFIXES.items() if name.startswith(group))
        raise Fallback(reason, name)


def _with_suffix(path: str, suffix: str) -> str:
    stem, dot, old = path.rpartition(".")
    return (stem if dot and "/" not in old else path) + suffix


def _check_replaceable(path: str) -> None:
    """Renaming a file over a device, a link or a protected file is not what clang would do."""
    plain = os.path.isfile(path) and not os.path.islink(path) and os.access(path, os.W_OK)
    if path in ("", "-") or (os.path.lexists(path) and not plain):
        raise Fallback("unsupported_output", path)
