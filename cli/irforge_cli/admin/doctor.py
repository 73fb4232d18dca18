"""`irforge doctor`: what is installed, what is missing, and how to get it."""

import platform
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from importlib.metadata import version
from typing import TYPE_CHECKING, Literal, NamedTuple

from irforge.errors import IrforgeError
from irforge.julia import JULIA_RELEASE, JULIA_TOOLCHAIN
from irforge.models import CompileOptions
from irforge_cli.environment import configured_client, load_settings

if TYPE_CHECKING:
    from irforge_engine.installations import Installation
    from irforge_passes.bridge.build import Llvm

_PROBE = b"define i32 @probe() {\n  ret i32 0\n}\n"
_NEEDS_CLANG = "C and C++ input needs it"
_NEEDS_LINKER = "split compilation needs it"


class Finding(NamedTuple):
    state: Literal["ok", "missing", "FAILED"]
    """What is missing costs a feature. What has failed stops compiles."""
    subject: str
    detail: str


def run(_: Namespace) -> int:
    failed = False
    for state, subject, detail in _findings():
        print(f"{state:<8} {subject:<13} {detail}", flush=True)
        failed |= state == "FAILED"
    return int(failed)


def _findings() -> Iterator[Finding]:
    host = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    yield Finding("ok", "irforge", f"{version('irforge')} on {host}")
    yield from _service()
    if sys.platform != "linux":
        yield Finding("missing", "Linux", "workers need it; set IRFORGE_URL to use a service")
        return
    yield from _toolchains()
    yield from _helpers()


def _service() -> Iterator[Finding]:
    client = configured_client(timeout=10)
    if client is None:
        return
    try:
        with client:
            names = ", ".join(toolchain.name for toolchain in client.toolchains())
    except IrforgeError as error:
        yield Finding("FAILED", "IRFORGE_URL", error.detail)
    else:
        state: Literal["ok", "FAILED"] = "ok" if names else "FAILED"
        yield Finding(state, "IRFORGE_URL", f"{client.url} offers {names or 'no worker'}")


def _toolchains() -> Iterator[Finding]:
    from irforge_engine.installations import select_installations
    from irforge_passes.bridge.build import SUPPORTED_MAJORS, find_llvms, missing_build_tools

    if not (llvms := find_llvms()):
        newest, oldest = max(SUPPORTED_MAJORS), min(SUPPORTED_MAJORS)
        need = f"any pipeline, remarks and Python passes need LLVM {oldest} to {newest}"
        yield _missing("LLVM", need, f"llvm-{newest}-dev")
        yield _missing("clang", _NEEDS_CLANG, f"clang-{newest}")
        yield _missing("lld", _NEEDS_LINKER, f"lld-{newest}")
    if tools := missing_build_tools():
        yield _missing("build tools", "the bridge to LLVM is built with them", " ".join(tools))

    default, *others = select_installations(load_settings().toolchains)
    yield Finding("ok", default.name, f"{default.library} (the default)")
    for installation in others:
        if not installation.julia:
            yield Finding("ok", installation.name, str(installation.library))
    for llvm in llvms:
        yield from _programs(llvm)
    if default.llvm and not default.julia:
        yield from _headers(default.llvm)
        yield _acceleration(default.llvm)
    yield from (_acceleration(each.llvm) for each in others if each.llvm and each.faster)
    yield _try_sandbox(default)
    yield _julia([default, *others])
    yield from _whole_compiles([default, *others])


def _programs(llvm: "Llvm") -> Iterator[Finding]:
    from irforge_engine.installations import CLANG, LINKER, OBJCOPY

    for name, need, package in [
        (CLANG, _NEEDS_CLANG, "clang"),
        (LINKER, _NEEDS_LINKER, "lld"),
        (OBJCOPY, _NEEDS_LINKER, "llvm"),
    ]:
        subject, path = f"{name.removeprefix('llvm-')}-{llvm.major}", llvm.bin_dir / name
        if path.exists():
            yield Finding("ok", subject, str(path))
        else:
            yield _missing(subject, need, f"{package}-{llvm.major}")


def _headers(llvm: "Llvm") -> Iterator[Finding]:
    from irforge_engine.clang import libraries

    complete = []
    for triple in libraries.PROMISED:
        if (library := libraries.of(triple, llvm.major)) and library.missing:
            need = f"<stdio.h> and <vector> for {triple} need them"
            yield _missing("headers", need, " ".join(library.missing))
        else:
            complete.append(triple)
    if complete:
        yield Finding("ok", "headers", f"C and C++ for {', '.join(complete)}")


def _acceleration(llvm: "Llvm") -> Finding:
    from irforge_engine.accelerate import installed

    if reason := installed.why_unused(llvm):
        return Finding("missing", "accelerated", f"{llvm.name} is the stock build: {reason}")
    return Finding(
        "ok", "accelerated", f"{llvm.name} is the faster build, in {installed.folder(llvm)}"
    )


def _try_sandbox(installation: "Installation") -> Finding:
    from irforge_engine.compiler import Compiler

    try:
        with Compiler(installation, load_settings(), many_jobs=False) as compiler:
            compiler.compile(_PROBE, CompileOptions(emit=("object",)))
            _ = compiler.catalog  # What clang says of each target is then known to every worker.
    except IrforgeError as error:
        return Finding("FAILED", "sandbox", error.detail)
    denied = "files, sockets, new processes and signals are denied"
    return Finding("ok", "sandbox", f"{denied}; {installation.name} compiled a module in it")


def _julia(installations: "list[Installation]") -> Finding:
    from irforge_engine.compiler import Compiler
    from irforge_passes.bridge.build import missing_build_tools
    from irforge_passes.bridge.julia import LLVM_MAJOR, find_julia, find_julia_llvm

    def lacks(what: str) -> Finding:
        return Finding("missing", JULIA_TOOLCHAIN, f"`julia-gpu<runtime>` needs it: {what}")

    headers = f"LLVM {LLVM_MAJOR}'s headers (llvm-{LLVM_MAJOR}-dev, or conda-forge's llvmdev)"
    in_a_checkout = "or run `make julia` in a checkout"
    if not (julia := find_julia()):
        return lacks(f"put Julia {JULIA_RELEASE} on PATH and install {headers}, {in_a_checkout}")
    found = f"Julia {julia.version} in {julia.prefix}"
    if not find_julia_llvm():
        return lacks(f"beside {found}, install {headers}, {in_a_checkout}")
    if not (installation := next((each for each in installations if each.julia), None)):
        tools = " ".join(missing_build_tools())
        return lacks(f"install {tools}" if tools else "add it to IRFORGE_TOOLCHAINS")
    try:
        with Compiler(installation, load_settings(), many_jobs=False) as compiler:
            options = CompileOptions(pipeline="julia-gpu<runtime>", emit=("object",))
            compiler.compile(_PROBE, options)
    except IrforgeError as error:
        return lacks(f"{found} does not work: {error.detail}")
    return Finding("ok", JULIA_TOOLCHAIN, f"{found}; its passes ran in the sandbox")


def _whole_compiles(installations: "list[Installation]") -> Iterator[Finding]:
    from irforge_engine.installations import CLANG
    from irforge_engine.whole.clangs import describe
    from irforge_engine.whole.compiler import WholeCompiler

    settings = load_settings()
    own = [(program, each.llvm) for each in installations if (program := each.program(CLANG))]
    for program, llvm in [*own, *((program, None) for program in settings.clangs)]:
        try:
            with closing(WholeCompiler(clang := describe(program, llvm), settings)) as compiler:
                compiler.start()
            yield Finding("ok", "irforge-cc", f"{program} is {clang.identity[:16]}")
        except IrforgeError as error:
            yield Finding("missing" if llvm else "FAILED", "irforge-cc", error.detail)


def _helpers() -> Iterator[Finding]:
    from ctypes.util import find_library

    from irforge_engine.sandbox import tools

    if reason := tools.unavailable():
        yield Finding("missing", "Landlock", f"C and C++ input and split need it. {reason}")
    else:
        yield Finding("ok", "Landlock", "it confines clang and the linker")
    for subject, found, need, package in [
        ("redis-server", shutil.which("redis-server"), "`irforge serve` needs it", "redis-server"),
        ("libseccomp", find_library("seccomp"), "the sandbox needs it", "libseccomp2"),
        ("mimalloc", find_library("mimalloc"), "it speeds LLVM up", "libmimalloc2.0"),
    ]:
        yield Finding("ok", subject, found) if found else _missing(subject, need, package)


def _missing(subject: str, need: str, packages: str) -> Finding:
    return Finding("missing", subject, f"{need}; on Debian: sudo apt-get install {packages}")
