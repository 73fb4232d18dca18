"""LLD's list of jobs, as whole compiles that are the same on every machine."""

import hashlib
import json
import os
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from .. import files
from ..cc1 import steps as cc1
from ..cc1.relocation import FOLDERS_OF_DEBUG_INFO
from ..cc1.steps import Steps
from ..driver import compilers, plan
from ..driver.invocation import Invocation
from ..fallback import Fallback
from . import archives, linker, modules
from .index import Index, LinkIndex

_FOLDER = "/irforge/link"
_INDEX, _OBJECT = "index", "object"
_PLATFORM = re.compile(r"(x86_64|aarch64)-\w+-linux-(gnu|musl)")
_PLAINEST_CPUS = (None, "x86-64", "generic")
_ALWAYS = ("-faddrsig", "-ffunction-sections", "-fdata-sections")
_EXPECTED = {"-c", "-O2", "-O3", "-fpic", "-Wno-unused-command-line-argument", *_ALWAYS}


class BackEnd(NamedTuple):
    source: str
    """What its module was compiled from."""
    output: str
    steps: Steps
    tree: dict[str, Any]
    new_index: bytes
    modules: dict[str, str]
    """Their digests, by their paths here."""

    @property
    def index_digest(self) -> str:
        return str(self.tree["files"][f"{_FOLDER}/{_INDEX}"])


class _File(NamedTuple):
    digest: str
    size: int
    rank: bytes
    """Imports come in this order."""
    module: modules.Module


class Jobs:
    """As LLD has asked for them, with clang's options. `invocation` is the distributor's."""

    def __init__(self, path: str, invocation: Invocation) -> None:
        self._invocation = invocation
        self._files: dict[str, _File] = {}
        self._planned: list[str] = []
        with _reading(path):
            listed = json.loads(self._read(path))
            self._common, self._jobs = listed["common"], listed["jobs"]
            self.output: str = self._common["linker_output"]
            self.compiler = compilers.find(self._common["args"][0], *invocation[1:3])
        if self._common["inputs"]:
            raise Fallback("lto_option", " ".join(self._common["inputs"]))

    def __iter__(self) -> Iterator[BackEnd]:
        """The largest first, so that none of them is left to run alone at the end."""
        for job in sorted(self._jobs, key=lambda job: -self._file(job["inputs"][0]).size):
            own, index_path = job["inputs"][:2]
            with _reading(own):
                index = Index(self._read(index_path))
                order = sorted(index.hashes.keys() - {own}, key=lambda name: self._file(name).rank)
                # No module is imported into itself, so its own place does not matter.
                names = {name: f"{number:05}.bc" for number, name in enumerate([own, *order])}
                content = index.rewritten(names, own, self._local(own, index))
            sent = {new: self._file(name).digest for name, new in names.items()}
            sent[_INDEX] = hashlib.sha256(content).hexdigest()
            yield BackEnd(
                self._file(own).module.source,
                self._here(job["outputs"][0]),
                [[*self._options(job), f"-fthinlto-index={_INDEX}", "-o", _OBJECT, names[own]]],
                {"directory": _FOLDER, "files": {f"{_FOLDER}/{n}": d for n, d in sent.items()}},
                content,
                {self._here(name): self._file(name).digest for name in names},
            )

    def _options(self, job: dict[str, Any]) -> list[str]:
        if not self._planned:
            arguments = [*self._common["args"], *job["args"]]
            steps = plan.make(self.compiler, self._invocation._replace(arguments=arguments)).steps
            if cc1.outputs(steps).keys() != {"object"}:
                raise Fallback("side_file", "a back end writes more than its object")
            words = iter(steps[0][:-1])
            for word in words:
                if word in ("-o", "-main-file-name"):
                    next(words)
                elif not word.startswith(("-fthinlto-index=", *FOLDERS_OF_DEBUG_INFO)):
                    self._planned.append(word)
        return self._planned

    def _local(self, own: str, index: Index) -> set[int]:
        return set()

    def _rank(self, name: str, content: bytes) -> str:
        return name

    def _check(self, name: str, content: bytes) -> None:
        modules.check_producer(name, content)

    def _file(self, name: str) -> _File:
        if name not in self._files:
            with _reading(name):
                if not name.isascii():
                    raise ValueError("LLVM garbles a path that is not ASCII in its index")
                self._check(name, content := self._read(name))
                module, rank = modules.describe(content), os.fsencode(self._rank(name, content))
            digest = hashlib.sha256(content).hexdigest()
            self._files[name] = _File(digest, len(content), rank, module)
        return self._files[name]

    def _read(self, path: str) -> bytes:
        return files.read(self._here(path))

    def _here(self, path: str) -> str:
        return os.path.join(self._invocation.directory, path)


class JobsAsInProcess(Jobs):
    """`invocation` is LLD's, and it has saved the link's index."""

    def __init__(self, path: str, invocation: Invocation) -> None:
        super().__init__(path, invocation)
        link = linker.read(invocation.arguments, invocation.directory)
        self._cpu = link.cpu
        self._ranked: set[str] = set()
        given = [word for word in self._common["args"][1:] if not word.startswith("--target=")]
        if odd := set(given) - _EXPECTED:
            raise Fallback("lto_option", " ".join(sorted(odd)))
        self._tuning = [
            *("-O3" if "-O3" in given else "-O2", *_ALWAYS),
            *("-mrelocation-model", "pic" if "-fpic" in given else "static"),
            *("-funroll-loops", "-vectorize-loops", "-vectorize-slp"),
            *(("-target-cpu", link.cpu) if link.cpu else ()),
            *["-enable-tlsdesc"] * link.tls_descriptors,
        ]
        with _reading(self.output):
            self._names = archives.Names(link.inputs, invocation.directory)
            self._scripted = archives.Names(link.scripted, invocation.directory)
            self._whole = LinkIndex(self._read(f"{self.output}.index.bc"))

    def _options(self, job: dict[str, Any]) -> list[str]:
        triple = self._file(job["inputs"][0]).module.triple
        if not _PLATFORM.fullmatch(triple):
            raise Fallback("lto_input", f"only links for x86-64 and AArch64 Linux go: {triple}")
        target = ["-triple", triple, *self._tuning]
        return ["-cc1", "-emit-obj", "-disable-free", "-discard-value-names", *target, "-x", "ir"]

    def _local(self, own: str, index: Index) -> set[int]:
        imported = (summary for summary in index.summaries if summary.module != own)
        return self._whole.local_among(self._file(own).module.declared, imported)

    def _rank(self, name: str, content: bytes) -> str:
        names = self._names.in_process(name, content)
        if len(names) != 1 or names & self._ranked or self._scripted.in_process(name, content):
            raise ValueError("the command does not name it, or its archive, exactly once")
        self._ranked |= names
        return names.pop()

    def _check(self, name: str, content: bytes) -> None:
        super()._check(name, content)
        # clang gives such functions the features of the link's CPU, and LLD does not.
        if self._cpu not in _PLAINEST_CPUS:
            for cpu in set(modules.cpus_without_features(content)) - {self._cpu}:
                raise ValueError(f"it is for the CPU {cpu}, and the link is for {self._cpu}")


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Fallback("lto_input", f"{name}: {error}") from None
    except (LookupError, struct.error):
        raise Fallback("lto_input", f"{name} is not as LLVM {modules.LLVM} writes it") from None
