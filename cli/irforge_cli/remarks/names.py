"""Turn linker names into the names of the source."""

import re
import shutil
import subprocess
from collections.abc import Iterable

from irforge_cli.failure import CommandError

_MANGLED = re.compile(r"(?<![\w$])_[ZR][\w$]+(?:\.[\w$]+)*", re.ASCII)
_TOOLS = ("llvm-cxxfilt", *(f"llvm-cxxfilt-{version}" for version in range(22, 18, -1)), "c++filt")


def demangle(texts: Iterable[str]) -> dict[str, str]:
    """Maps each text to its readable form, which is itself where no demangler is installed."""
    distinct = set(texts)
    names = list({name for text in distinct for name in _MANGLED.findall(text)})
    tool = next(filter(shutil.which, _TOOLS), None)
    if not names or not tool:
        return {text: text for text in distinct}
    done = subprocess.run([tool], input="\n".join(names).encode() + b"\n", stdout=subprocess.PIPE)
    lines = done.stdout.decode(errors="replace").split("\n")[:-1]
    if done.returncode or len(lines) != len(names):
        raise CommandError(f"{tool} failed to demangle the names")
    readable = dict(zip(names, lines, strict=True))
    return {text: _MANGLED.sub(lambda name: readable[name[0]], text) for text in distinct}


def without_parameters(name: str) -> str:
    """`ns::f(int) const` is `ns::f`."""
    depth = 0
    for position in range(name.rfind(")"), -1, -1):
        depth += {")": 1, "(": -1}.get(name[position], 0)
        if depth == 0:
            return name[:position]
    return name
