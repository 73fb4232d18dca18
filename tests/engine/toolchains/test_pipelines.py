import pytest

MULADD = """
define double @f(double %a, double %b, double %c) {
  %m = fmul nnan double %a, %b
  %s = fadd contract double %m, %c
  ret double %s
}
"""
LOOP = """
static int twice(int x) { return 2 * x; }
void scale(int *restrict a, int n) {
  for (int i = 0; i < n; i++)
    a[i] = twice(a[i]);
}
"""


@pytest.mark.parametrize(
    "pipeline",
    [
        "combine-muladd",
        "sroa, combine-muladd",
        "default<O2>,combine-muladd",
        "cgscc(inline,function(combine-muladd)),globaldce",
    ],
)
def test_a_python_pass_runs_anywhere_in_a_pipeline(each_forge, pipeline):
    result = each_forge.compile(
        MULADD, pipeline=pipeline, emit=["ir", "asm"], target={"cpu": "haswell"}, remarks=True
    )
    assert "fmul nnan contract" in result["outputs"]["ir"]
    assert "vfmadd" in result["outputs"]["asm"]
    assert [r["kind"] for r in result["remarks"] if r["pass"] == "combine-muladd"] == ["passed"]


def test_default_pipelines_do_not_fuse(forge):
    assert "vfmadd" not in forge.output("asm", MULADD, pipeline="O3", target={"cpu": "haswell"})


def test_empty_pipeline_runs_nothing(forge):
    stats = forge.compile(forge.bitcode(LOOP), pipeline="")["stats"]
    assert stats["before"] == stats["after"]
    assert stats["before"]["functions"] == 2


@pytest.mark.parametrize(
    ("pipeline", "code", "cause"),
    [
        ("instcombin", "unknown_pass", "did you mean 'instcombine'"),
        ("function(sroa,combine-mulad)", "unknown_pass", "did you mean 'combine-muladd'"),
        ("function(globaldce)", "invalid_pipeline", "is a module pass"),
        ("function(sroa", "invalid_pipeline", "invalid pipeline"),
        ("sroa<nonsense>", "invalid_pipeline", "nonsense"),
        ("default<O9>", "invalid_pipeline", "O9"),
    ],
)
def test_bad_pipelines(each_forge, pipeline, code, cause):
    assert cause in each_forge.refusal(MULADD, code, pipeline=pipeline)["detail"]


def test_a_crash_of_llvm_harms_no_later_job(forge):
    response = forge.post(MULADD, pipeline="trigger-crash-module")
    assert (response.status_code, response.json()["code"]) == (422, "llvm_crash")
    assert "fadd" in forge.output("ir", MULADD, cache=False)


def test_llvm_options_apply_to_their_job_alone(each_forge):
    module = each_forge.bitcode(LOOP)
    assert "<16 x i32>" in each_forge.output("ir", module, llvm_options=["-force-vector-width=16"])
    assert "<16 x i32>" not in each_forge.output("ir", module, cache=False)


@pytest.mark.parametrize(
    "option",
    ["-load=x.so", "-info-output-file=out", "@args", "-inline-threshold=1 -stats", "-help"],
)
def test_other_llvm_options_are_refused(forge, option):
    forge.refusal(MULADD, "option_not_allowed", llvm_options=[option])


def test_bad_option_value(each_forge):
    error = each_forge.refusal(MULADD, "invalid_request", llvm_options=["-inline-threshold=many"])
    assert "inline-threshold" in error["detail"]


def test_remarks_from_optimizer_and_back_end(each_forge):
    module = each_forge.bitcode(LOOP, "-gline-tables-only")
    remarks = each_forge.compile(module, emit=["asm", "object"], remarks=True)["remarks"]
    (vectorized,) = (r for r in remarks if r["name"] == "Vectorized")
    assert (vectorized["kind"], vectorized["pass"]) == ("passed", "loop-vectorize")
    assert vectorized["function"] == "scale"
    assert vectorized["location"] == {"file": "<stdin>", "line": 4, "column": 3}
    assert {"key": "VectorizationFactor", "value": "4"} in vectorized["args"]
    assert [r["pass"] for r in remarks if r["name"] == "StackSize"] == ["prologepilog"]


def test_remarks_without_debug_info_can_be_filtered(each_forge):
    module = each_forge.bitcode(LOOP)
    (inlined,) = each_forge.compile(module, remarks={"passes": ["inline"]})["remarks"]
    assert inlined["location"] is None
    assert inlined["message"].startswith("'twice' inlined into 'scale'")
    kinds = each_forge.compile(module, emit=["asm"], remarks={"kinds": ["analysis"]})["remarks"]
    assert {remark["kind"] for remark in kinds} == {"analysis"}
    assert each_forge.compile(module)["remarks"] == []


def test_a_forced_transformation_that_fails_is_a_warning(forge):
    source = """
    void g(void);
    void f(int n) {
    #pragma clang loop vectorize(enable)
      while (n--) g();
    }"""
    result = forge.compile(forge.bitcode(source), remarks={"kinds": ["failure"]})
    assert [remark["name"] for remark in result["remarks"]] == ["FailedRequestedVectorization"]
    assert "loop not vectorized" in result["diagnostics"][0]["message"]
