"""A real MinIO on loopback."""

import shutil
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.support import farm

MINIO = shutil.which("minio") or shutil.which("minio", path=Path(sys.executable).parent)
NO_MINIO = "minio is not installed; `make test` installs it where micromamba is on PATH"
BUCKET = "irforge"
_USER, _PASSWORD = "tester", "only-for-tests"


@contextmanager
def minio():
    """Yields a client's environment. With all of it given, a client asks no other address."""
    address = f"127.0.0.1:{farm.free_port()}"
    settings = {
        "MINIO_ROOT_USER": _USER,
        "MINIO_ROOT_PASSWORD": _PASSWORD,
        "MINIO_BROWSER": "off",
        "MINIO_UPDATE": "off",
    }
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "data", BUCKET).mkdir(parents=True)
        options = ["--quiet", f"--address={address}", f"--certs-dir={folder}/certs"]

        def ready():
            with suppress(httpx.TransportError):
                url = f"http://{address}/minio/health/cluster"
                return httpx.get(url, trust_env=False, verify=False).is_success

        with farm.running([MINIO, "server", *options, f"{folder}/data"], settings) as server:
            server.wait_until(ready)
            yield {
                "AWS_ENDPOINT": f"http://{address}",
                "AWS_ENDPOINT_URL": f"http://{address}",
                "AWS_ENDPOINT_URL_S3": f"http://{address}",
                "AWS_ALLOW_HTTP": "true",
                "AWS_REGION": "us-east-1",
                "AWS_ACCESS_KEY_ID": _USER,
                "AWS_SECRET_ACCESS_KEY": _PASSWORD,
                "NO_PROXY": "127.0.0.1",
            }
