import hashlib
import shutil

import pytest

from tests.service.samples import many_loops
from tests.support import cluster, farm
from tests.support.programs import Clang, lua, run


@pytest.mark.skipif(not all(map(shutil.which, ("clang-19", "clang-22"))), reason="needs both LLVMs")
def test_two_apis_and_two_llvms_serve_one_client():
    (source,) = (path for path in lua().sources if path.name == "lstring.c")
    with cluster.cluster() as machines:
        machines.add_worker("llvm-22")
        older = machines.add_worker("llvm-19")
        first, second = machines.add_api().http, machines.add_api().http
        machines.wait_for_workers(2)

        for clang in (Clang(19), Clang(22)):
            bitcode = clang.bitcode(source, *lua().flags)
            expected = clang.reference_object(bitcode).read_bytes()
            digest = hashlib.sha256(bitcode.read_bytes()).hexdigest()
            request = {"module": digest, "toolchain": f"llvm-{clang.version}"}
            assert first.put(f"/v1/modules/{digest}", content=bitcode.read_bytes()).is_success
            job_id = second.post("/v1/jobs", json=request | {"emit": ["object"]}).json()["id"]
            assert cluster.outcome(first, job_id)["result"]["toolchain"] == request["toolchain"]
            assert second.get(f"/v1/jobs/{job_id}/artifacts/object").content == expected
            hit = first.post("/v1/compile/object", params=request)
            assert (hit.headers["X-Irforge-Cached"], hit.content) == ("true", expected)

        older.process.terminate()
        older.process.wait()
        request = {"ir": many_loops(1), "toolchain": "llvm-19"}
        for route in ("/v1/compile", "/v1/jobs"):
            answer = first.post(route, json=request)
            assert (answer.status_code, answer.json()["code"]) == (503, "no_worker")


def test_one_tenants_flood_does_not_starve_another():
    with cluster.cluster() as machines:
        machines.add_worker("")
        http = machines.add_api().http
        machines.wait_for_workers(1)
        redis_url = f"IRFORGE_REDIS_URL={machines.redis.url}"
        flooder, other = (
            {"Authorization": f"Bearer {key.decode().strip()}"}
            for name in ("flooder", "other")
            for key in [run("env", redis_url, farm.IRFORGE, "keys", "create", "--tenant", name)]
        )
        flood = [{"ir": f"{many_loops(25)}; {number}"} for number in range(200)]
        ids = http.post("/v1/batches", json={"jobs": flood}, headers=flooder).json()["jobs"]
        own = http.post("/v1/jobs", json=flood[0], headers=other).json()["id"]

        assert cluster.outcome(http, own, other)["status"] == "succeeded"
        assert http.get(f"/v1/jobs/{ids[100]}", headers=flooder).json()["status"] == "queued"
        for job_id in ids:
            http.delete(f"/v1/jobs/{job_id}", headers=flooder)
