"""Celery, set up to hand each message to a free pool process and do nothing else."""

from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from celery import Celery
from redis.connection import parse_url


def broker_url(redis_url: str) -> str:
    """Celery's spelling of a redis-py URL, without the options that only redis-py reads there."""
    url = urlsplit(redis_url)
    given = parse_url(redis_url)  # type: ignore[no-untyped-call]
    query = {name: value for name, value in parse_qsl(url.query) if name.startswith("ssl_")}
    user, password = (quote(given.get(name, ""), safe="") for name in ("username", "password"))
    login = f"{user}:{password}@" if user or password else ""
    if url.scheme == "unix":
        return f"redis+socket://{login}{url.path}?virtual_host={given.get('db', 0)}"
    if url.scheme == "rediss":
        query.setdefault("ssl_cert_reqs", "required")  # Celery's default is not to verify.
    host = url.netloc.rpartition("@")[2]
    return f"{url.scheme}://{login}{host}/{given.get('db', 0)}?{urlencode(query)}".removesuffix("?")


def create_app(redis_url: str) -> Celery:
    app = Celery("irforge")
    app.conf.update(
        # Unlike `broker_url`, these do not yield to another program's CELERY_BROKER_URL.
        broker_read_url=broker_url(redis_url),
        broker_write_url=broker_url(redis_url),
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        # A message is only a wake-up, and heartbeats replace lost ones.
        broker_transport_options={"ack_emulation": False, "priority_steps": [0]},
        accept_content=["json"],
        task_ignore_result=True,
        # Together: take a message only when a pool process is free.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        worker_enable_prefetch_count_reduction=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_lost_wait=1,
        worker_proc_alive_timeout=60,
        worker_enable_remote_control=False,
        worker_disable_rate_limits=True,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
    )
    return app
