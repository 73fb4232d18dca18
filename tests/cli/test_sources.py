import pytest

SOURCE = "static int one(void) { return N; }\nint f(void) {\n  int unused;\n  return one();\n}\n"


@pytest.fixture(params=["local", "remote"])
def env(request):
    return request.getfixturevalue("remote") if request.param == "remote" else None


def test_the_suffix_chooses_the_language(irforge, env, tmp_path):
    for name in ("a.c", "b.cc"):
        (tmp_path / name).write_text(SOURCE)
    assert irforge("compile", "a.c", "b.cc", "--clang-option=-DN=7", env=env).returncode == 0
    assert "@f(" in (tmp_path / "a.opt.ll").read_text()
    assert "@_Z1fv(" in (tmp_path / "b.opt.ll").read_text()
    assert b"@_Z1fv(" in irforge("compile", "a.c", "-xc++", "--clang-option=-DN=7", env=env).stdout


def test_messages_name_the_file(irforge, env, tmp_path):
    (tmp_path / "a.c").write_text(SOURCE)
    failed = irforge("compile", "a.c", env=env)
    assert failed.returncode == 1
    assert failed.stderr.startswith("a.c:1:31: error: use of undeclared identifier 'N'")
    options = ["--clang-option=-DN=7", "--clang-option=-Wall", "--remarks", "--source-lines"]
    notes = irforge("compile", "a.c", *options, env=env).stderr
    assert notes.startswith("a.c:3:7: warning: unused variable")
    assert "a.c:4:10: remark: 'one' inlined into 'f'" in notes
