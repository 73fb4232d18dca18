"""Prometheus metrics: this process's own, and the farm's. No label holds a user's text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, ProcessCollector
from prometheus_client import generate_latest as _as_text
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from irforge.status import FarmStatus

_registry = CollectorRegistry()
ProcessCollector(registry=_registry)

_REQUESTS = Counter(
    "irforge_http_requests", "Requests answered.", ["method", "route", "status"], registry=_registry
)
_LATENCY = Histogram(
    "irforge_http_request_duration_seconds",
    "From a request's headers to the end of its answer.",
    ["method", "route"],
    buckets=(0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300),
    registry=_registry,
)
_HITS = Counter("irforge_cache_hits", "Answers that took no compile.", registry=_registry)
_MISSES = Counter("irforge_cache_misses", "Answers that took a compile.", registry=_registry)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    requests, latency = _series(method, route, status)
    requests.inc()
    latency.observe(seconds)


def count_lookup(cached: bool) -> None:
    (_HITS if cached else _MISSES).inc()


def render(status: FarmStatus) -> bytes:
    return _as_text(_registry) + _as_text(_Farm(status))


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    """Finding a series by its labels costs more than updating it."""
    return _REQUESTS.labels(method, route, status), _LATENCY.labels(method, route)


@dataclass(frozen=True)
class _Farm(Collector):
    status: FarmStatus

    def collect(self) -> Iterator[Metric]:
        farm = self.status
        for name, meaning, value in [
            ("workers", "Workers with a heartbeat.", len(farm.workers)),
            ("worker_slots", "The workers' concurrency.", sum(w.slots for w in farm.workers)),
            ("jobs_running", "Jobs that a worker holds.", farm.running),
            ("queued_bytes", "What unfinished jobs hold.", farm.queued_bytes),
            ("retained_bytes", "What finished jobs hold.", farm.retained_bytes),
            ("stored_bytes", "All blobs in the store.", farm.stored_bytes),
            ("redis_used_bytes", "Redis's memory.", farm.used_memory),
            ("redis_max_bytes", "Redis's limit, or 0.", farm.max_memory),
        ]:
            yield GaugeMetricFamily(f"irforge_{name}", meaning, value)
        yield CounterMetricFamily("irforge_redis_evictions", "Keys evicted.", farm.evicted_keys)
        yield CounterMetricFamily("irforge_compile_seconds", "Slots' time.", farm.compile_seconds)

        compiles = CounterMetricFamily("irforge_compiles", "Compiles ended.", labels=["outcome"])
        for outcome, count in ({"succeeded": 0} | farm.compiles).items():
            compiles.add_metric([outcome], count)
        yield compiles

        labels = ["toolchain", "build", "priority"]
        depths = GaugeMetricFamily("irforge_queue_depth", "Jobs that wait.", labels=labels)
        for queue in farm.queues:
            depths.add_metric([queue.toolchain, queue.build, queue.priority], queue.depth)
        yield depths
