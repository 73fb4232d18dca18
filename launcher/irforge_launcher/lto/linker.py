"""LLD's command line: may its back ends go to the farm, and what must they be told?"""

import os
import re
from contextlib import suppress
from typing import NamedTuple

from .. import command, response_files
from ..disk import digests
from ..driver import compilers, plan
from ..driver.invocation import Invocation
from ..fallback import Fallback
from . import modules, scripts

_OF_LTO = ("lto", "no-lto", "thinlto", "plugin", "mllvm", "opt-remarks", "fat-lto", "load-pass")
_HONOURED = re.compile(
    r"""
    # Below 2, LLD generates code at a level of its own, which clang cannot be told.
    (plugin-opt=|lto-)O[23] | plugin-opt=mcpu=(?!native$)[\w.-]+ | plugin-opt=-enable-tlsdesc
    # LLD does these whatever it is told.
    | plugin-opt=(thinlto|-(function|data)-sections(=[01])?|-debugger-tune=gdb) | plugin(=.*)?
    # No back end sees these.
    | (plugin-opt=|thinlto-)jobs=.* | (plugin-opt=)?lto-partitions=.*
    | thinlto-cache-(dir|policy)=.*
    """,
    re.X,
)
# A distributed link gives archives' members other names, which these print, keep or match.
_SEES_NAMES = re.compile(
    r"(Map|cref|print-[\w-]+|trace[\w-]*|why-\w+|verbose|warn-backrefs|reproduce|save-temps"
    r"|time-trace|(default-)?script|dT|relocatable|remap-inputs[\w-]*|chroot|rsp-quoting"
    r"|version|help|[MtrivV])(=.*)?|[Ty].*"
)
_JOINED = ("output", "plugin-opt", "thinlto-cache-dir", "library", "library-path", "sysroot")

_versions: dict[digests.Signature, int] = {}


class Link(NamedTuple):
    arguments: list[str]
    """LLD comes first."""
    output: str
    cpu: str | None
    tls_descriptors: bool
    inputs: list[str]
    """Each word that may name a file, and each library that `-l` may find."""
    scripted: list[str]
    """Each file that a linker script among them may bring in."""

    @property
    def clang(self) -> str:
        """The one that was built with this LLD."""
        return os.path.join(os.path.dirname(os.path.realpath(self.arguments[0])), "clang")


def planned(invocation: Invocation) -> tuple[Link, bytes]:
    """With the driver's warnings. Raises `Fallback` unless the farm can give the same program."""
    name, directory, environment = invocation.arguments[0], *invocation[1:3]
    arguments, warnings = invocation.arguments, b""
    if not os.path.basename(name).startswith("ld.lld"):
        command.check_options(command.parse(response_files.expand(arguments[1:], directory)))
        command.check_variables(environment)
        jobs, warnings, _ = plan.jobs(compilers.find(name, directory, environment), invocation)
        if len(jobs) > 1:
            raise Fallback("lto_option", "the command compiles as well as links")
        (arguments,) = jobs
    program = compilers.search(arguments[0], directory, environment)
    arguments = [program, *response_files.expand(arguments[1:], directory)]
    link = read(arguments, directory)
    for path in link.inputs:
        with suppress(ValueError, LookupError):  # LLD reports damage.
            modules.check_producer(path, modules.start_of(os.path.join(directory, path)))
    if not os.path.basename(program).startswith("ld.lld") or not os.path.isfile(link.clang):
        raise Fallback("other_linker", f"{program} is not an LLD that lies beside its clang")
    if (version := _version(program, invocation)) != modules.LLVM:
        reason = "old_linker" if 0 < version < modules.LLVM else "other_linker"
        raise Fallback(reason, f"{program} is not LLD {modules.LLVM}")
    if "LLD_REPRODUCE" in environment:
        raise Fallback("environment", "LLD_REPRODUCE")
    for word in _joined(arguments[1:]):
        option = word.lstrip("-")
        unknown = option.startswith(_OF_LTO) and not _HONOURED.fullmatch(option)
        if not option or (word != option and (unknown or _SEES_NAMES.fullmatch(option))):
            raise Fallback("lto_option", word)
        _check_not_a_stream(word.rpartition("=")[2], directory)
    _check_not_a_stream(link.output, directory)
    return link, warnings


def read(arguments: list[str], directory: str) -> Link:
    output, cpu, sysroot = "a.out", None, ""
    inputs, libraries, folders = [], [], []
    for word in (words := _joined(arguments[1:])):
        if not word.startswith("-"):
            inputs.append(word)
        elif found := re.fullmatch(r"(?:--?library-path=|-L)(.*)", word):
            folders.append(found[1])
        elif found := re.fullmatch(r"(?:--?library=|-l)(.*)", word):
            libraries += scripts.library_names(found[1])
        elif found := re.fullmatch(r"--?sysroot=(.*)", word):
            sysroot = found[1]
        elif found := re.fullmatch(r"--?plugin-opt=mcpu=(.*)", word):
            cpu = found[1]
        elif found := re.fullmatch(r"(?:--output=|-o(?!format|magic|rphan-|pt-))(.*)", word):
            output = found[1]
    folders = [sysroot + each[1:] if each.startswith("=") else each for each in folders]
    for library in dict.fromkeys(libraries):
        tried = (os.path.join(folder, library) for folder in folders)
        inputs += [path for path in tried if os.path.exists(os.path.join(directory, path))][:1]
    descriptors = any(word.endswith("plugin-opt=-enable-tlsdesc") for word in words)
    inputs = list(dict.fromkeys(inputs))
    scripted = scripts.reached(inputs, folders, sysroot, directory)
    return Link(arguments, output, cpu, descriptors, inputs, scripted)


def without_cache(arguments: list[str]) -> list[str]:
    """LLD hands over no job whose object is in its own cache."""
    return [*arguments, "--thinlto-cache-dir="]


def _check_not_a_stream(name: str, directory: str) -> None:
    """LLD does not get the command's own streams, and may have to run twice."""
    path = os.path.join(directory, name)
    is_special = os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))
    if is_special or name == "-" or name.startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/")):
        raise Fallback("unsupported_input", name)


def _joined(arguments: list[str]) -> list[str]:
    """The options that matter here, each in one word with its value."""
    joined, words = [], iter(arguments)
    for word in words:
        word = {"-o": "--output", "-l": "--library", "-L": "--library-path"}.get(word, word)
        if word.startswith("-") and word.lstrip("-") in _JOINED:
            joined.append(f"{word}={next(words, '')}")
        else:
            joined.append(word)
    return joined


def _version(program: str, invocation: Invocation) -> int:
    if (signature := digests.signature(os.stat(program))) not in _versions:
        _, printed = invocation.capture(program, [program, "--version"], messages=False)
        found = re.search(rb"LLD (\d+)\.", printed)
        _versions[signature] = int(found[1]) if found else 0
    return _versions[signature]
