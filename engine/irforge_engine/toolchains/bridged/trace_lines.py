"""Turn the debug locations in a trace's text into lines of the source."""

import re
from collections.abc import Sequence

from irforge.formats import snapshots

# Each is tied to the end of a line, so that no string's contents can pass for one.
_IR_LOCATION = re.compile(rb", !dbg ![^\s,\"]+([^\n\"]*)$", re.M)
_MACHINE_LOCATION = re.compile(rb",? debug-location [^\s;]+([^\n]*?); [^\n;]*$", re.M)
_ATTACHMENT = re.compile(rb"(?:,? !dbg|, !DIAssignID) !\d+(?=[^\n\"]*$)", re.M)
_RECORD = re.compile(rb"\n +(?:#dbg_|DBG_)[^\n]*")


def marked(text: bytes, lines: Sequence[int], is_machine_code: bool) -> bytes:
    """`text` without its debug info. `lines` has an entry for each location, in order."""
    marks = map(snapshots.line_mark, lines)
    location = _MACHINE_LOCATION if is_machine_code else _IR_LOCATION
    text = location.sub(lambda found: found[1] + next(marks, b""), text)
    return _ATTACHMENT.sub(b"", _RECORD.sub(b"", text))
