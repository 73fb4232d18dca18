"""Turn the debug locations in a trace's text into lines of the source."""

import re
from collections.abc import Sequence

from irforge.formats import snapshots

# Each starts with plain text, which is quick to find. Those of IR reach the end of the line, so
# that no string's contents can pass for one.
_IR_LOCATION = re.compile(rb', !dbg !\d+([^\n"]*)$', re.M)
_IR_REST = (
    re.compile(rb"\n +#dbg_.*"),
    re.compile(rb' !dbg !\d+(?=[^\n"]*$)', re.M),
    re.compile(rb', !DIAssignID !\d+(?=[^\n"]*$)', re.M),
)
_MACHINE_LOCATION = re.compile(rb" debug-location [^\s;]+(.*); [^\n;]*$", re.M)
_MACHINE_REST = (re.compile(rb"\n +DBG_.*"),)


def marked(text: bytes, lines: Sequence[int], is_machine_code: bool) -> bytes:
    """`text` without its debug info. `lines` has an entry for each location, in order."""
    if is_machine_code:
        pieces = _MACHINE_LOCATION.split(text.replace(b", debug-location ", b" debug-location "))
    else:
        pieces = _IR_LOCATION.split(text)
    # Every other piece is the end of a line, after its location. A variable has no entry.
    for index, line in zip(range(1, len(pieces), 2), lines, strict=False):
        pieces[index] += snapshots.line_mark(line)
    text = b"".join(pieces)
    for pattern in _MACHINE_REST if is_machine_code else _IR_REST:
        text = pattern.sub(b"", text)
    return text
