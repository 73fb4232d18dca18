import subprocess

import pytest

from tests.support import farm


@pytest.fixture
def irforge(tmp_path):
    """Runs the command in an empty folder. Whatever happens, it must print no traceback."""

    def run(*arguments, env=None, stdin=b"", stdout=subprocess.PIPE):
        done = subprocess.run(
            [farm.IRFORGE, *map(str, arguments)],
            env=farm.environment(env),
            cwd=tmp_path,
            input=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
        )
        done.stderr = done.stderr.decode()
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture
def remote(service):
    return {"IRFORGE_URL": service.base_url}
