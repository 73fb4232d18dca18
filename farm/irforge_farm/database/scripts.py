"""Lua programs, put together from the files in `lua/`."""

from hashlib import sha1
from importlib import resources
from typing import NamedTuple

_FILES = resources.files("irforge_farm") / "lua"

# Redis has no `require`. The last module's functions are the steps, and take one JSON object.
_LOADER = "local modules = {}\nlocal function require(name) return modules[name] end\n"
_MODULE = "modules['{name}'] = (function()\n{source}\nend)()\n"
_DISPATCH = "return cjson.encode(modules['{name}'][ARGV[1]](cjson.decode(ARGV[2])) or false)"


class Script(NamedTuple):
    source: str
    digest: str

    @classmethod
    def of(cls, body: str, *, even_when_full: bool) -> "Script":
        source = f"#!lua{' flags=allow-oom' if even_when_full else ''}\n{body}"
        return cls(source, sha1(source.encode(), usedforsecurity=False).hexdigest())


class Program:
    def __init__(self, *modules: str) -> None:
        """Each module may require those before it."""
        wrapped = [_MODULE.format(name=name, source=read(name)) for name in modules]
        body = "".join([_LOADER, *wrapped, _DISPATCH.format(name=modules[-1])])
        self.scripts = {full: Script.of(body, even_when_full=full) for full in (False, True)}


def read(name: str) -> str:
    return (_FILES / f"{name}.lua").read_text()
