"""What the farm remembers of whole compiles, beside their results. All of it is cache."""

from hashlib import sha256

import orjson
import zstandard

from irforge.whole import Command, Log, Lookup
from irforge_farm.database import names
from irforge_farm.store.cache import Cache
from irforge_farm.store.data import Data
from irforge_launcher.cc1 import relocation, steps

_CANDIDATES = 8
_CANDIDATE_BYTES = 8 << 20


class WholeIndex:
    """For one tenant and one build's code. Of two workers that add at once, one may be lost."""

    def __init__(self, cache: Cache, tenant: str, code: str) -> None:
        self._cache = cache
        self._tenant = tenant
        self._code = code

    async def candidates(self, lookup: Lookup) -> list[bytes]:
        """Each a `Candidate` as JSON."""
        roots = movable_roots(lookup)
        found = await self._read(self._logs(lookup, roots)) if roots else []
        return (found + await self._read(self._logs(lookup, [])))[:_CANDIDATES]

    async def add(self, lookup: Lookup, roots: list[str], log: Log, result_key: str) -> None:
        """With `roots`, the result holds for other checkouts too."""
        name = self._logs(lookup, roots)
        rest = orjson.dumps({"roots": roots, "log": log.as_json()})[1:]
        newest = b'{"id":"%s",%s' % (names.id_in(result_key).encode(), rest)
        kept = [newest, *(each for each in await self._read(name) if not each.endswith(rest))]
        del kept[_CANDIDATES:]
        while len(kept) > 1 and sum(map(len, kept)) > _CANDIDATE_BYTES:
            kept.pop()
        await self._write(name, kept)

    async def latest(self, command: Command) -> bytes | None:
        """The `Lookup`, as JSON, of the last compile of a source of this name."""
        return next(iter(await self._read(self._latest(command))), None)

    async def set_latest(self, lookup: Lookup) -> None:
        await self._write(self._latest(lookup), [lookup.model_dump_json().encode()])

    async def result(self, result_id: str) -> Data | None:
        return await self._cache.get(self._tenant, names.key("result", self._tenant, result_id))

    async def back_end(self, compiler: str, module: str) -> Data | None:
        """The packed result of a compile whose front end made the same module."""
        found = await self._read(self._name("back end", self._code, compiler, module))
        return await self.result(found[0].decode()) if found else None

    async def set_back_end(self, compiler: str, module: str, result_key: str) -> None:
        name = self._name("back end", self._code, compiler, module)
        await self._write(name, [names.id_in(result_key).encode()])

    def _logs(self, lookup: Lookup, roots: list[str]) -> str:
        # Remarks name files by the working folder, which the usual form may leave out.
        form = lookup.steps if lookup.remarks else relocation.key_form(lookup.steps, roots)
        asked = lookup.model_dump(exclude={"steps"})
        return self._name("logs", self._code, asked, form)

    def _latest(self, command: Command) -> str:
        source = steps.source(command.steps)
        root = next((r for r in relocation.roots(command.steps) if source.startswith(r)), "")
        return self._name("latest", source.removeprefix(root))

    def _name(self, *parts: object) -> str:
        digest = sha256(orjson.dumps(parts, default=list)).hexdigest()
        return names.key("result", self._tenant, f"index-{digest}")

    async def _read(self, name: str) -> list[bytes]:
        packed = await self._cache.get(self._tenant, name)
        return zstandard.decompress(bytes(packed)).split(b"\n") if packed else []

    async def _write(self, name: str, lines: list[bytes]) -> None:
        await self._cache.put(self._tenant, name, zstandard.compress(b"\n".join(lines), 1))


def movable_roots(command: Command) -> list[str]:
    """Remarks and the parts of a split compile hold paths that no prefix map changes."""
    return [] if command.remarks or command.split else relocation.roots(command.steps)
