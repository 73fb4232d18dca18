import re
from pathlib import Path

import pytest

from irforge_cli.environment import load_settings
from irforge_cli.failure import CommandError
from irforge_farm.settings import Settings

MANUAL = (Path(__file__).parents[2] / "docs/operating.md").read_text()
TABLE = dict(re.findall(r"^\| `IRFORGE_(\w+)` \| (.*?) \|", MANUAL, re.MULTILINE))


def test_the_manual_lists_every_setting_and_no_other():
    assert {name.lower() for name in TABLE} == set(Settings.model_fields)


@pytest.mark.parametrize("name", [name for name, default in TABLE.items() if default[0] == "`"])
def test_the_manual_gives_the_real_default(name, monkeypatch):
    monkeypatch.setenv(f"IRFORGE_{name}", TABLE[name].strip("`"))
    assert getattr(Settings(), name.lower()) == Settings.model_fields[name.lower()].default


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("JOB_TIMEOUT_SECONDS", "soon", "valid number"),
        ("JOB_TIMEOUT_SECONDS", "0", "greater than 0"),
        ("MAX_MODULE_BYTES", "12 parsecs", "byte unit"),
        ("LOG_LEVEL", "loud", "'debug', 'info', 'warning' or 'error'"),
        ("REDIS_URL", "localhost:6379", "must be like redis://"),
        ("REDIS_URL", "redis://:hunter2/x@localhost", "percent-encoded"),
    ],
)
def test_a_bad_value_is_named(name, value, advice, monkeypatch):
    monkeypatch.setenv(f"IRFORGE_{name}", value)
    with pytest.raises(CommandError, match=f"^IRFORGE_{name}: .*{advice}") as caught:
        load_settings()
    assert "hunter2" not in str(caught.value)


def test_a_misspelt_name_gets_a_warning_and_a_foreign_one_none(monkeypatch, capsys):
    monkeypatch.setenv("IRFORGE_JOB_TIMEOUT", "5")
    monkeypatch.setenv("IRFORGE_SERVICE_PORT", "80")
    assert load_settings().job_timeout_seconds == 300
    assert capsys.readouterr().err == (
        "irforge: warning: IRFORGE_JOB_TIMEOUT is no setting; "
        "did you mean IRFORGE_JOB_TIMEOUT_SECONDS?\n"
    )
