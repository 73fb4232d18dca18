from tests.engine.clang.test_front_end import refusal


def test_an_error_comes_before_earlier_warnings(compiler):
    source = "int f(void) { }\nint g(void) { return missing; }\n"
    error = refusal(compiler, source, "source_error")
    assert error.detail.startswith("<source>:2:22: error: use of undeclared identifier")
    assert "<source>:1:15: warning: non-void function" in error.detail
    assert error.members["line"] == 2


def test_an_error_in_a_librarys_template_lands_where_it_is_used(compiler):
    source = """#include <algorithm>
    struct Point { int x; };
    void order(Point *first, Point *last) {
      std::sort(first, last);
    }"""
    error = refusal(compiler, source, "source_error", language="c++")
    assert "invalid operands to binary expression" in error.detail
    assert (error.members["line"], error.members["column"]) == (4, 12)
