"""A Celery task message (protocol 2) as it lies in a Redis list.

Celery's own sender blocks the event loop, and could not enqueue in the same atomic step that
queues the work.
"""

from base64 import b64encode

import orjson

TASK = "irforge.compile"
ID_PLACEHOLDER = "@id@"


def wake_up(queue: str) -> bytes:
    """Whoever sends it puts a new id in place of `ID_PLACEHOLDER`."""
    arguments = orjson.dumps([[], {}, {}])
    return orjson.dumps(
        {
            "body": b64encode(arguments).decode(),
            "content-type": "application/json",
            "content-encoding": "utf-8",
            "headers": {"lang": "py", "task": TASK, "id": ID_PLACEHOLDER},
            "properties": {
                "correlation_id": ID_PLACEHOLDER,
                "body_encoding": "base64",
                "delivery_tag": ID_PLACEHOLDER,
                "delivery_info": {"exchange": "", "routing_key": queue},
            },
        }
    )
