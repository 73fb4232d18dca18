"""A Celery task message (protocol 2) as it lies in a Redis list.

Celery's own sender blocks the event loop, and could not enqueue in the same atomic step that
writes the job's record.
"""

from base64 import b64encode

import orjson

TASK = "irforge.compile"


def task_message(job_id: str, job_key: str, queue: str) -> bytes:
    arguments = orjson.dumps([[job_key], {}, {}])
    return orjson.dumps(
        {
            "body": b64encode(arguments).decode(),
            "content-type": "application/json",
            "content-encoding": "utf-8",
            "headers": {"lang": "py", "task": TASK, "id": job_id, "root_id": job_id},
            "properties": {
                "correlation_id": job_id,
                "body_encoding": "base64",
                "delivery_tag": job_id,
                "delivery_info": {"exchange": "", "routing_key": queue},
            },
        }
    )
