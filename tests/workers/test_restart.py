"""A worker restarts Celery by forking, and a fork inherits the locks that other threads hold."""

from irforge_engine.installations import find_installations
from tests.service.samples import fresh
from tests.support import cluster, farm
from tests.support.cluster import until

SLOW_IMPORT = """
import pathlib, sys, threading, time

def slow_down(event, arguments):
    if event == "exec" and arguments[0].co_filename.endswith("celery/app/base.py"):
        if threading.current_thread() is not threading.main_thread():
            pathlib.Path(__file__).with_name("importing").touch()
            time.sleep(2)

sys.addaudithook(slow_down)
"""


def test_celery_comes_back_though_it_died_while_a_thread_was_importing(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SLOW_IMPORT)
    env = {"PYTHONPATH": tmp_path, "IRFORGE_TOOLCHAINS": find_installations()[0].name}
    with (
        farm.redis_server() as store,
        farm.worker(store.url, env) as worker,
        farm.api(store.url) as api,
    ):
        api.wait_for("/readyz")
        stuck = cluster.celery_workers(worker)
        for process in stuck:
            process.suspend()
        batch = api.http.post("/v1/batches", json={"jobs": [{"ir": fresh()}, {"ir": fresh()}]})
        with farm.paused(api):  # So it is the worker that asks the broker about the overdue task.
            until((tmp_path / "importing").exists)
        for process in stuck:
            process.kill()
        for job_id in batch.json()["jobs"]:
            assert "ret i32 42" in cluster.outcome(api.http, job_id)["result"]["outputs"]["ir"]
