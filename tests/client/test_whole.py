"""Whole compiles through both clients."""

import subprocess

import pytest

from irforge.errors import IrforgeError
from tests.support.programs import Clang


def test_the_outputs_are_clangs(client, tmp_path):
    (tmp_path / "value.h").write_text(f'#include <stdio.h>\nchar mark[] = "{tmp_path}";\n')
    (tmp_path / "a.c").write_text('#define H "value.h"\n#include H\nint f(void) {}\n')
    command = [Clang.newest().command, "-O2", "-g", "-MD", "-lm", "-c", "a.c"]
    result = client.compile_whole(command, tmp_path)
    assert not (tmp_path / "a.o").exists()
    local = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert result.output("object") == (tmp_path / "a.o").read_bytes()
    assert result.output("dependencies") == (tmp_path / "a.d").read_bytes()
    assert result.output("stderr") == local.stderr != b""


def test_an_error_in_the_source_is_a_result(client, tmp_path):
    (tmp_path / "a.c").write_text('#include "absent.h"')
    (tmp_path / "a.d").touch()
    result = client.compile_whole([Clang.newest().command, "-MD", "-c", "a.c"], tmp_path)
    assert result.exit_status == 1 and b"'absent.h' file not found" in result.output("stderr")


@pytest.mark.parametrize(("flag", "reason"), [("-c", "clock"), ("-O2", "link")])
def test_what_must_run_locally_is_refused(client, tmp_path, flag, reason):
    (tmp_path / "a.c").write_text("char *now = __TIME__;")
    with pytest.raises(IrforgeError, match=f"must run locally: {reason}") as raised:
        client.compile_whole([Clang.newest().command, flag, "a.c"], tmp_path)
    assert raised.value.code == "unsupported"
