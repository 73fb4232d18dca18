"""An error names the line, or the field, that is at fault."""

import pytest

SOUND = "define i32 @sound(i32 %x) {\n  %b = add i32 %x, 1\n  ret i32 %b\n}\n"
BROKEN = {
    "a use before its value": """define i32 @f(i32 %x) {
          %a = mul   i32 %b, 2 ; here
          %b = add i32 %x, 1
          ret i32 %a
        }""",
    "a store that its value does not reach": """define void @"f g"(i1 %c, ptr %p) {
          br i1 %c, label %yes, label %no
        yes:
          %v = load i32, ptr %p
          br label %no
        no:
          store i32 %v, ptr %p ; here
          ret void
        }""",
    "a phi that lacks an edge": """define i32 @f(i1 %c) {
        top:
          br i1 %c, label %side, label %end
        side:
          br label %end
        end:
          %r = phi i32 [1, %top] ; here
          ret i32 %r
        }""",
    "a function's attributes": """define void @f() noinline alwaysinline { ; here
          ret void
        }""",
    "a variable": "@g = common global i32 1 ; here",
}


@pytest.mark.parametrize("fault", BROKEN)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_verifier_names_a_line(each_forge, fault, line_end):
    lines = (SOUND + BROKEN[fault]).split("\n")
    error = each_forge.refusal(line_end.join(lines), "invalid_ir")
    assert lines[error["line"] - 1] == error["source_line"]
    assert error["source_line"].endswith("; here")


def test_the_verifier_does_not_show_the_locations_that_we_added(forge):
    module = BROKEN["a use before its value"]
    error = forge.refusal(module, "invalid_ir", source_lines=True)
    assert (error["line"], "!dbg" in error["detail"]) == (2, False)


@pytest.mark.parametrize(
    ("pipeline", "code"), [("sroa,instcombin", "unknown_pass"), ("function(", "invalid_pipeline")]
)
def test_a_pipelines_error_names_its_field(each_forge, pipeline, code):
    assert each_forge.refusal(SOUND, code, pipeline=pipeline)["field"] == "pipeline"
