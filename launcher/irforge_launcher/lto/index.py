"""A ThinLTO index: modules, and a summary of each symbol with what the link has decided for it.

A job's index has its own module's symbols and those to import. The link's index has all.
"""

import os
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from . import bitstream
from .bitstream import NewBlock, Record
from .modules import MODULE_BLOCK

_MODULES, _SUMMARIES = 19, 20
_MODULE_NAME, _MODULE_HASH = 1, 2
_MODULE_VERSION = [1, 2]
_FUNCTION, _VARIABLE, _ALIAS, _ORIGINAL_NAME, _IDENTIFIER = 5, 6, 8, 9, 16
_VERSION, _FLAGS, _BLOCK_COUNT = 10, 20, 24
_KNOWN_VERSION = 12
_LIVE, _LOCAL_TO_THE_PROGRAM = 1 << 5, 1 << 6


class Summary(NamedTuple):
    identifier: int
    module: str
    record: Record
    """Its code, its own number, its module's, its flags, and what its kind adds."""


def module_names(content: bytes) -> list[str]:
    return [name for name, _ in _modules(_blocks(content)).values()]


class Index:
    """Raises `ValueError` for one that says more than symbols' summaries do."""

    def __init__(self, content: bytes) -> None:
        blocks = _blocks(content)
        modules = _modules(blocks)
        self.hashes = dict(modules.values())
        self.summaries: list[Summary] = []
        self._settings: list[Record] = []
        self._identifiers: dict[int, int] = {}
        for record in blocks[_SUMMARIES].records():
            if (code := record[0]) == _IDENTIFIER:
                self._identifiers[record[1]] = record[2] << 32 | record[3]
            elif code in (_FUNCTION, _VARIABLE, _ALIAS):
                identifier, module = self._identifiers[record[1]], modules[record[2]][0]
                self.summaries.append(Summary(identifier, module, record))
            elif code in (_FLAGS, _BLOCK_COUNT) or record == [_VERSION, _KNOWN_VERSION]:
                self._settings.append(record)
            elif code != _ORIGINAL_NAME:
                raise ValueError(
                    "it holds whole-program facts, as for -fwhole-program-vtables, CFI or a"
                    f" memory profile (record {code})"
                )

    def named_by(self, summary: Summary) -> list[int]:
        """What a function calls or refers to, a variable holds, or an alias stands for."""
        record = summary.record
        if record[0] == _FUNCTION:  # Each call has its hotness after it.
            calls_at = 10 + record[7]
            numbers = record[10:calls_at] + record[calls_at::2]
        else:
            numbers = record[5 if record[0] == _VARIABLE else 4 :]
        return [self._identifiers[number] for number in numbers]

    def rewritten(self, names: Mapping[str, str], own: str, local: Iterable[int]) -> bytes:
        """With new `names`, in a fixed order, and with only what a back end reads.

        A back end marks a declaration as local to the program if it finds a summary that says so.
        Each of `local` gets one, in the job's `own` module, so that nothing is imported for it.
        """
        numbers = {name: at for at, name in enumerate(sorted(self.hashes, key=names.__getitem__))}
        modules = []
        for name, number in numbers.items():
            modules.append([_MODULE_NAME, number, *names[name].encode()])
            modules += filter(None, [self.hashes[name]])
        kept = [(each.identifier, numbers[each.module], each) for each in self.summaries]
        mark = Summary(0, own, [_VARIABLE, 0, 0, _LIVE | _LOCAL_TO_THE_PROGRAM, 0])
        kept += [(each, numbers[own], mark) for each in set(local).difference(k[0] for k in kept)]
        kept.sort(key=lambda each: (each[2].record[0], each[0], each[1]))  # Aliases must be last.
        records = list(self._settings)
        for identifier, module, summary in kept:
            code, _, _, flags, *rest = summary.record[:6]
            # A number may be given a new meaning, so two are enough.
            records.append([_IDENTIFIER, 1, identifier >> 32, identifier & 0xFFFFFFFF])
            if code == _ALIAS:
                records.append([_IDENTIFIER, 2, *divmod(self._identifiers[rest[0]], 1 << 32)])
                rest = [2]
            else:
                rest = [0, rest[1], 0, 0, 0, 0] if code == _FUNCTION else rest[:1]
            records.append([code, 1, module, flags, *rest])
        blocks = [NewBlock(_MODULES, modules), NewBlock(_SUMMARIES, records)]
        return bitstream.write(NewBlock(MODULE_BLOCK, [_MODULE_VERSION], blocks))


class LinkIndex:
    """What a back end in process learns from the link's index, and a job's own index lacks."""

    def __init__(self, content: bytes) -> None:
        self._index = Index(content)
        summaries = self._index.summaries
        self._by_place = {(each.identifier, each.module): each for each in summaries}
        self._local = {each.identifier for each in summaries} - {
            each.identifier for each in summaries if not each.record[3] & _LOCAL_TO_THE_PROGRAM
        }

    def local_among(self, declared: Iterable[int], imported: Iterable[Summary]) -> set[int]:
        """Of a module's `declared` symbols, and those that its imports bring with them."""
        named = set(declared)
        for identifier, module, record in imported:
            direct = self._index.named_by(self._by_place[identifier, module])
            named.update(direct)
            if record[0] == _ALIAS:  # It is imported as a copy of what it stands for.
                named.update(self._index.named_by(self._by_place[direct[0], module]))
        return named & self._local


def _blocks(content: bytes) -> dict[int, bitstream.Block]:
    outer = {block.kind: block for block in bitstream.blocks(content)}
    return {block.kind: block for block in outer[MODULE_BLOCK].blocks()}


def _modules(blocks: Mapping[int, bitstream.Block]) -> dict[int, tuple[str, Record]]:
    """Each one's name and the record of its hash, by its number."""
    modules: dict[int, tuple[str, Record]] = {}
    number = 0
    for record in blocks[_MODULES].records():
        if record[0] == _MODULE_NAME:
            modules[number := record[1]] = os.fsdecode(bytes(record[2:])), []
        elif record[0] == _MODULE_HASH:
            modules[number][1].extend(record)
    return modules
