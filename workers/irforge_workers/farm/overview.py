"""The whole farm at a glance, for `irforge status` and the metrics."""

from typing import NamedTuple

from irforge_workers.farm.link import Link
from irforge_workers.farm.states import Priority


class Worker(NamedTuple):
    name: str
    """host:pid:token"""
    slots: int
    """Its `--concurrency`. It has one more, which only interactive work may take."""
    running: int
    toolchains: list[str]


class Queue(NamedTuple):
    toolchain: str
    build: str
    priority: Priority
    depth: int


class Overview(NamedTuple):
    workers: list[Worker]
    queues: list[Queue]
    running: int
    queued_bytes: dict[str, int]
    """By tenant: what counts against its cap."""
    used_memory: int
    max_memory: int
    """0 if Redis has no limit."""
    evicted_keys: int


async def overview(link: Link) -> Overview:
    raise NotImplementedError
