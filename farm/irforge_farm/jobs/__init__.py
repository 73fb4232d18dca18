"""Jobs, and the work that answers them.

    job ──┐                 in its line ──send──> in Celery ──claim──> running ──finish──> gone
    job ──┼──> work              ^                                        │
    job ──┘                      └─────── retry, or a round ends ─────────┘

A *job* is one party's wish for an outcome. An accepted job is retained after it ends. The job of a
request that waits has a lease instead, and ends with its caller. *Work* is what a worker does, and
lasts while it has a job; identical jobs of one tenant share it. A *batch* is jobs that end
together. Work may start a *round*: a batch of children, at whose end it is queued again.

Records, and the blobs that they hold, have no TTL, so a full Redis cannot evict them.
"""
