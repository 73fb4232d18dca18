"""Ask the driver, once for a set of flags, where it searches and what it consists of."""

import os
import time

from . import facts, store
from .facts import DoubtError, Stamp
from .scan import CLOCKS

# The -cc1 arguments, the search folders (missing ones too), and the toolchain's stamps.
Survey = tuple[list[str], list[str], dict[str, Stamp]]

# Flags with which clang reads or writes files that it does not list, searches by other rules,
# reports on its own run, or copies its command line into the output.
UNTRACEABLE = (
    *("-fmodules", "-fmodule-", "-fcxx-modules", "-fprebuilt-", "-fimplicit-module", "-emit-pch"),
    *("-include-pch", "-chain-include", "-ivfsoverlay", "-vfsoverlay", "-remap-file", "-load"),
    *("-fplugin", "-fpass-plugin", "-fprofile-", "-fsanitize", "-fms-compat", "-fms-extensions"),
    *("-working-directory", "-save-", "--save-", "-ftime-", "-serialize-", "--serialize-", "-MJ"),
    *("-frecord-", "-grecord-", "-record-command-line", "-dwarf-debug-flags", "-fembed-"),
    *("-dependency-dot", "-traditional", "-fapinotes", "-iapinotes", "-gen-", "-fcuda", "@"),
)
OVERRIDES = ("CCC_OVERRIDE_OPTIONS", "CC_PRINT_", "CC_LOG_")
# Flags that say only what to write and where.
OUTPUT_FLAGS = ("-c", "-S", "-MD", "-MMD", "-MP")
OUTPUT_OPTIONS = ("-o", "-MF", "-MT", "-MQ")


def survey(compiler: str, arguments: list[str], source: int, surroundings: bytes) -> Survey:
    _refuse_untraceable(arguments)
    if any(name.startswith(OVERRIDES) for name in os.environ):
        raise DoubtError
    before, after = _without_outputs(arguments[:source]), _without_outputs(arguments[source + 1 :])
    suffix = os.path.splitext(arguments[source])[1]
    key = store.key("survey", surroundings, before, suffix, after, facts.place())
    known: Survey | None = store.read(key)
    if known and all(facts.stamp(facts.status(path)) == was for path, was in known[2].items()):
        return known
    started = time.time_ns()
    empty = store.scratch(key) + suffix
    with open(empty, "xb"):
        pass
    try:
        report = _run([compiler, *before, empty, *after, "-E", "-v", "-w", "-o", os.devnull])
    finally:
        os.unlink(empty)
    lines = report.splitlines()
    commands = [_words(line) for line in _run_lines(lines)]
    # A script in the compiler's place could do anything.
    if len(commands) != 1 or not os.path.samefile(commands[0][0], compiler):
        raise DoubtError
    cc1 = [word for word in commands[0][1:] if word != empty]
    _refuse_untraceable(cc1)
    toolchain = {}
    for path in _toolchain_paths(compiler, cc1, lines):
        found = facts.status(path)
        if found and not facts.settled(found, started):
            raise DoubtError
        toolchain[path] = facts.stamp(found)
    known = (cc1, _search_folders(lines), toolchain)
    store.write(key, known)
    return known


def require_no_clock(compiler: str, arguments: list[str]) -> None:
    """Preprocess again, with each of the clock's macros an error wherever it is expanded."""
    traps = [f"-D{clock}=__has_feature(+)" for clock in CLOCKS]
    _run([compiler, *traps, *_without_outputs(arguments), "-w", "-M", "-o", os.devnull])


def values(words: list[str], *flags: str) -> list[str]:
    """The word after each use of these flags."""
    return [value for flag, value in zip(words, words[1:], strict=False) if flag in flags]  # noqa: RUF007


def _refuse_untraceable(words: list[str]) -> None:
    if any(word.startswith(UNTRACEABLE) for word in words):
        raise DoubtError


def _without_outputs(arguments: list[str]) -> list[str]:
    kept = []
    words = iter(arguments)
    for word in words:
        if word in OUTPUT_OPTIONS:
            next(words, None)
        elif word in ("-Xclang", "-Xpreprocessor", "-mllvm"):
            kept += [word, next(words, "")]
        elif word.startswith(("-Wp,-MD,", "-Wp,-MMD,")) and word.count(",") == 2:
            continue
        elif word.startswith("-Wp,") and ",-M" in word:
            raise DoubtError
        elif word not in OUTPUT_FLAGS and not word.startswith(OUTPUT_OPTIONS[1:]):
            kept.append(word)
    if any(word.startswith(("-M", "--write-", "-dependency-file")) for word in kept):
        raise DoubtError  # The survey would overwrite a dependency file.
    return kept


def _run(command: list[str], **variables: str) -> str:
    import subprocess

    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env={**os.environ, **variables},
        check=False,
    )
    if done.returncode:
        raise DoubtError
    return os.fsdecode(done.stdout + done.stderr)


def _run_lines(lines: list[str]) -> list[str]:
    return [line for line in lines if line.startswith(" ") and " -cc1 " in line]


def _words(line: str) -> list[str]:
    """Split a command as the driver prints it: a word with a space or quote is in quotes."""
    import re

    found = re.findall(r'"((?:[^"\\]|\\.)*)"|(\S+)', line)
    return [bare or re.sub(r"\\(.)", r"\1", quoted) for quoted, bare in found]


def _after(lines: list[str], *labels: str) -> list[str]:
    return [line[len(label) :] for line in lines for label in labels if line.startswith(label)]


def _search_folders(lines: list[str]) -> list[str]:
    try:
        first = lines.index('#include "..." search starts here:')
        listed = lines[first : lines.index("End of search list.")]
    except ValueError:
        raise DoubtError from None
    if any(line.endswith(("(headermap)", "(framework directory)")) for line in listed):
        raise DoubtError
    ignored = _after(lines, 'ignoring nonexistent directory "', 'ignoring duplicate directory "')
    return list(dict.fromkeys(_after(listed, " ") + [name[:-1] for name in ignored]))


def _toolchain_paths(compiler: str, cc1: list[str], lines: list[str]) -> list[str]:
    """The files that make the driver's answer, and the folders where a new one would change it."""
    loaded = _run([compiler, "--version"], LD_TRACE_LOADED_OBJECTS="1").splitlines()
    paths = [compiler]
    paths += [line.partition(" => ")[2].rpartition(" (")[0] for line in loaded if " => /" in line]
    for configuration in _after(lines, "Configuration file: "):
        text = store.contents(configuration)
        if b"@" in text or b"--config" in text or b"=native" in text:
            raise DoubtError
        paths.append(configuration)
    paths += _after(
        lines, "System configuration file directory: ", "User configuration file directory: "
    )
    root = "".join(values(cc1, "-isysroot")[-1:])
    prefixes = [f"{root}/usr"]
    for folder in _after(lines, "InstalledDir: "):
        paths.append(folder)
        prefixes.append(f"{folder}/..")
    for prefix in prefixes:
        paths += [f"{prefix}/{name}" for name in ("lib/gcc", "lib/gcc-cross", "include/c++")]
    paths += map(os.path.dirname, _after(lines, "Found candidate GCC installation: "))
    # The driver names some folders only if they exist.
    paths += [f"{root}/usr/include"]
    for header in values(cc1, "-include"):
        paths += [f"{header}.pch", f"{header}.gch"]
    return paths
