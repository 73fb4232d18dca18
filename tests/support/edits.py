"""Random edits of one function in a C or C++ file, none of which changes what it prints."""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from .programs import Clang, run

_DEFINITION = re.compile(
    r'distinct !DISubprogram\(name: "(\w+)".*? file: (!\d+),.*? scopeLine: (\d+)'
)
_STATEMENTS = {
    "statement": "{ static volatile int edited; edited += NUMBER; }",
    "string": '{ static const char *volatile note; note = "edit NUMBER"; }',
    "function": "added_NUMBER();",
}
_ADDED = "static void added_NUMBER(void)"
_ITS_BODY = " { static volatile int left = NUMBER; while (left) left /= 2; }"


class Edit(NamedTuple):
    kind: str
    function: str
    text: str
    """The whole file after it."""


def random_edits(
    clang: Clang, source: Path, flags: Sequence[str], seed: int, *, shift_lines: bool
) -> Iterator[Edit]:
    """Each starts from the original file. The kinds take turns."""
    choose = random.Random(seed)
    lines = source.read_text().split("\n")
    bodies = _bodies(clang, source, flags, lines)
    gap = "\n" if shift_lines else " "
    for turn in count():
        kind = list(_STATEMENTS)[turn % len(_STATEMENTS)]
        function, first = choose.choice(bodies)
        number = str(choose.randrange(10**8))
        edited = list(lines)
        edited[first] += gap + _STATEMENTS[kind].replace("NUMBER", number)
        if kind == "function":
            added = _ADDED.replace("NUMBER", number)
            edited[0] = f"{added}; {edited[0]}"
            edited[lines.index("}", first)] += gap + added + _ITS_BODY.replace("NUMBER", number)
        yield Edit(kind, function, "\n".join(edited))


def _bodies(
    clang: Clang, source: Path, flags: Sequence[str], lines: list[str]
) -> list[tuple[str, int]]:
    """Each function that is compiled, with the index of the line that opens its body."""
    text = run(f"llvm-dis-{clang.version}", clang.bitcode(source, *flags, "-g"), "-o", "-").decode()
    own = re.findall(rf'^(!\d+) = !DIFile\(filename: "{re.escape(source.name)}"', text, re.M)
    return sorted(
        (name, int(line) - 1)
        for name, file, line in _DEFINITION.findall(text)
        if file in own and lines[int(line) - 1].endswith("{")
    )
