"""Runs clang confined: its driver once for each set of options, and `-cc1` for each source."""

import codecs
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import orjson

from irforge.errors import problem
from irforge.formats.source_name import SOURCE_NAME
from irforge.models import CompileOptions, Diagnostic, Target

from ..file_digests import stamp
from ..installations import CLANG
from ..programs import Programs
from ..sandbox import tools
from ..toolchains.source import is_bitcode
from . import allowed, command, messages
from .headers import GCC_FOLDERS, for_search, gcc_installations

AS_IR = {"language": "llvm", "clang_options": ()}
"""The options of a request whose source has become a module."""


class Translation(NamedTuple):
    module: bytes
    options: CompileOptions
    diagnostics: list[Diagnostic]
    timings: dict[str, float]


class _Plan(NamedTuple):
    cc1: command.Command
    headers: tuple[Path, ...]
    overlay: bytes


class FrontEnd:
    def __init__(
        self,
        programs: Programs,
        default_triple: str,
        check_identity: Callable[[], None] | None,
    ) -> None:
        self._installation = programs.installation
        self._programs = programs
        self._default_triple = default_triple
        self._check_identity = check_identity
        self._command = lru_cache(maxsize=256)(self._ask_driver)
        self._checked = self._stamp() if check_identity else None

    @property
    def works(self) -> bool:
        return not (self._lack() or tools.unavailable())

    def _lack(self) -> str | None:
        """Why this build takes no C or C++. Not the kernel's lack, for the answer is cached."""
        name, llvm = self._installation.name, self._installation.llvm
        if not llvm or llvm.julia:
            return f"{name} has no clang; choose a toolchain with the ability `c`"
        if not self._installation.clang_code:
            return f"C and C++ on {name} need the package clang-{llvm.major}"
        return None

    def translate(
        self,
        source: bytes,
        options: CompileOptions,
        cancelled: Callable[[], bool] | None,
        background: bool,
    ) -> Translation:
        """IR passes through as it is."""
        if options.language == "llvm":
            if options.clang_options:
                detail = "`clang_options`: these need a `language` of c or c++"
                raise problem("invalid_request", detail, field="clang_options")
            return Translation(source, options, [], {})
        start = perf_counter()
        if reason := self._lack():
            raise problem("unsupported", reason)
        if is_bitcode(source):
            detail = f"`language`: the input is bitcode, not {options.language}"
            raise problem("invalid_request", detail, field="language")
        allowed.check(options.clang_options)
        self._notice_upgrade()
        arguments = command.driver_arguments(options, self._default_triple)
        cc1, headers, overlay = self._command(arguments, options.target)
        source = source.removeprefix(codecs.BOM_UTF8)
        inputs = {SOURCE_NAME: source, command.OVERLAY: overlay}
        outcome = self._programs.run(
            CLANG,
            cc1.arguments,
            inputs,
            [command.MODULE],
            cancelled,
            background=background,
            readable=headers,
        )
        if outcome.status or command.MODULE not in outcome.files:
            if target := command.with_missing_feature(options.target, outcome.log):
                again = options.model_copy(update={"target": target})
                return self.translate(source, again, cancelled, background)
            raise messages.source_error(outcome.log, source, cc1.advice)
        return Translation(
            outcome.files[command.MODULE],
            options.model_copy(update={**AS_IR, "target": cc1.target}),
            messages.diagnostics(cc1.warnings + outcome.log),
            {"front_end": round((perf_counter() - start) * 1000, 3)},
        )

    def _ask_driver(self, arguments: Sequence[str], target: Target) -> _Plan:
        readable = tuple(filter(Path.exists, GCC_FOLDERS))
        outcome = self._programs.run(CLANG, arguments, {SOURCE_NAME: b""}, [], readable=readable)
        if outcome.status:
            raise messages.command_error(outcome.log)
        assert self._installation.llvm
        cc1 = command.from_plan(outcome.log, target, self._installation.llvm.major)
        headers = for_search(self._installation.headers, cc1.folders)
        return _Plan(cc1, headers, _overlay(headers))

    @cached_property
    def _watched(self) -> list[str]:
        """An upgrade replaces files, which shows in their folders."""
        return sorted({file.rpartition("/")[0] for file in self._installation.clang_files})

    def _stamp(self) -> bytes | None:
        with suppress(OSError):
            return stamp([*self._installation.clang_code, *self._watched, *gcc_installations()])
        return None

    def _notice_upgrade(self) -> None:
        """Unlike LLVM in a fork server, clang and its headers are read anew for each job."""
        if self._check_identity and (now := self._stamp()) != self._checked:
            self._check_identity()
            self._checked = now


def _overlay(headers: Sequence[Path]) -> bytes:
    """All the files that clang sees. Landlock alone would let it tell which others exist."""
    roots = [
        {
            "name": str(path),
            "type": "directory-remap" if path.is_dir() else "file",
            "external-contents": str(path),
        }
        for path in headers
    ]
    roots.append({"name": SOURCE_NAME, "type": "file", "external-contents": SOURCE_NAME})
    settings = {"version": 0, "redirecting-with": "redirect-only", "use-external-names": False}
    return orjson.dumps({**settings, "roots": roots})
