"""`irforge bisect`. Its manual's examples cover working without a service."""

import json

ALIASING = """\
int set(int *i, float *f) {
  *i = 1;
  *f = 0;
  return *i;
}
void both(int *cell) { cell[1] = set(cell, (float *)cell); }
"""


def test_it_shows_the_step_its_diff_and_the_usual_cause(irforge, remote, tmp_path):
    (tmp_path / "alias.c").write_text(ALIASING)
    done = irforge("bisect", "alias.c", "--function=both", "--arg=[9, 9]", env=remote)
    printed = " ".join(done.stdout.decode().split())
    assert done.returncode == 0, done.stderr
    assert "on `set`" in printed and "alias.c:4" in printed and "+ ret i32 1" in printed
    assert "before: It leaves 0 in element 1 of `cell`. after: It leaves 1" in printed
    assert "The usual cause is undefined behaviour in the input" in printed


def test_without_a_fault_or_a_main(irforge, remote):
    module = b"define void @f() { ret void }"
    done = irforge("bisect", "-", "--no-run", "--json", env=remote, stdin=module)
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (3, "no_fault")
    done = irforge("bisect", "-", env=remote, stdin=module)
    assert done.returncode == 1
    assert "The compile does not fail" in done.stderr and "--function" in done.stderr


def test_it_gives_a_cpp_function_the_name_of_the_source(irforge, remote, tmp_path):
    (tmp_path / "grows.cpp").write_text(
        "int grows(int x) { return x + 1 > x; } int main() { return grows(2147483647); }"
    )
    printed = irforge("bisect", "grows.cpp", env=remote).stdout.decode()
    assert "on `grows(int)`." in printed and "--- grows(int), before" in printed
