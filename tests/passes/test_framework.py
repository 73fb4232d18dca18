from pathlib import Path

import orjson
import pytest

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge_engine.compiler import Compiler
from irforge_engine.installations import find_installations
from irforge_farm.settings import Settings
from tests.support import plugins

PROBES = ("probe", "on_module", "on_function", "on_loop")
NEST = """
define i32 @f(ptr noalias align 16 %p, ptr %q, i32 %n) {
entry:
  %dead = mul i32 %n, 3
  %p8 = getelementptr i8, ptr %p, i64 8
  %even = shl i32 %n, 1
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i1, %latch ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %j1, %inner ]
  %a = load i32, ptr %p8
  %ratio = udiv i32 %a, %n
  store i32 %ratio, ptr %q
  %b = load i32, ptr %q
  %j1 = add i32 %j, 1
  %more = icmp ult i32 %j1, %n
  br i1 %more, label %inner, label %latch
latch:
  %i1 = add i32 %i, %b
  %again = icmp ne i32 %i1, %even
  br i1 %again, label %outer, label %done
done:
  ret i32 %i1
}
"""


@pytest.fixture(
    scope="module", params=[i for i in find_installations() if i.llvm], ids=lambda i: i.name
)
def run(request, tmp_path_factory):
    source = Path(__file__).with_name("probes.py")
    site = plugins.install(tmp_path_factory.mktemp("site"), source, PROBES)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(site), prepend=":")
        compiler = Compiler(request.param, Settings())
    with compiler:

        def run(pipeline):
            remarks = {"passes": [name.replace("_", "-") for name in PROBES]}
            result = compiler.compile(
                NEST.encode(), CompileOptions(pipeline=pipeline, remarks=remarks)
            )
            run.ir, run.report = result.outputs["ir"].decode(), orjson.loads(result.report)
            return [remark["message"] for remark in orjson.loads(result.remarks)]

        yield run


def probe(code):
    return f"probe<hex={code.encode().hex()}>"


def failure(run, pipeline):
    with pytest.raises(IrforgeError) as caught:
        run(pipeline)
    return caught.value


@pytest.mark.parametrize(
    "template",
    [
        "{0},dce,{0}",
        "function({0},dce,{0})",
        "module(function({0}),function(dce),{0})",
        "function(loop({0},indvars),dce,loop-mssa(licm,{0}))",
        "{0},dce,licm,loop({0})",
    ],
)
@pytest.mark.parametrize("name", ["on-module", "on-function", "on-loop"])
def test_any_scope_stands_at_any_depth(run, template, name):
    expected = {
        "on-module": ["True 4 O1"] * 2,
        "on-function": ["1 mul", "0 mul"],
        "on-loop": ["inner True", "outer True"] * 2,
    }
    assert run(template.format(name)) == expected[name]
    assert run.report["stats"]["counters"] == {f"{name}.Saw": len(expected[name])}


def test_inside_cgscc(run):
    said = run("cgscc(devirt<2>(inline,on-function,function(dce,on-function,loop(on-loop))))")
    assert said == ["1 mul", "0 mul", "inner True", "outer True"]
    assert "module pass" in failure(run, "cgscc(on-module)").detail


def test_options(run):
    assert run("on-module<no-loud; max-width=16;O2>") == ["False 16 O2"]
    assert run("on-module<loud=false;level=O2>") == ["False 4 O2"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("<max-widht=4>", "did you mean 'max-width'"),
        ("<max-width=17>", "takes 2 to 16"),
        ("<max-width>", "needs a value"),
        ("<level=O7>", "takes O1 or O2"),
        ("<loud=3>", "'no-loud'"),
        ("<loud,O2>", "separated by ';'"),
        ("(dce)", "cannot hold"),
    ],
)
def test_bad_options(run, options, cause):
    error = failure(run, f"on-module{options}")
    assert error.code == "invalid_pipeline"
    assert cause in error.detail


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (
            "outer.dominates(latch), latch.dominates(inner), latch.immediate_dominator.name",
            "True False inner",
        ),
        ("[(len(x.blocks), x.preheader.name) for x in loops(f)]", "[(1, 'outer'), (3, 'entry')]"),
        ("inner.loop_is_bounded(), outer.loop_is_bounded()", "True False"),
        (
            "ratio.next.may_modify(a), ratio.next.may_modify(b), b.may_depend_on(b)",
            "False True True",
        ),
        ("a.clobbering_block(), b.clobbering_block().name", "None inner"),
        ("p8.split_address(a) == (p.split_address(a)[0], 8), p8.known_alignment(a)", "True 8"),
        (
            "even.known_bits(a), ratio.is_speculatable(even), dead.is_speculatable(even)",
            "(1, 0) False True",
        ),
        (
            "f.has_attribute('noalias', 0), f.attribute('align', 0), f.attribute('align', 1)",
            "True 16 None",
        ),
        (
            "n.type.integer(-1).unsigned, n.type.integer(2**32 - 2).signed, p.type is q.type",
            "4294967295 -2 True",
        ),
        ("[(u.name, k) for u, k in a.uses], a.users[0] is ratio", "[('ratio', 0)] True"),
        ("a.comes_before(b), b.comes_before(a), a.may_throw", "True False False"),
        ("more.predicate, again.predicate, n.type.poison.is_poison", "ult ne True"),
    ],
)
def test_analyses(run, question, answer):
    assert run(probe(f"say({question})")) == [answer]


def test_a_block_merges_only_into_its_only_neighbour(run):
    code = """
tail = latch.split_before(again)
say(latch.merge_into_predecessor(), tail.merge_into_predecessor(), again.block.name)
"""
    assert run(probe(code)) == ["False True latch"]


def test_analyses_follow_edits(run):
    code = """
say(len(loops(f)), latch.immediate_dominator.name)
inner.split_edge(latch).name = "middle"
say(latch.immediate_dominator.name)
Builder.before(inner.terminator).jump(inner.successors[1])
inner.terminator.erase()
inner.remove_predecessor(inner)
say(len(loops(f)))
"""
    assert run(f"{probe(code)},verify<domtree>,licm") == ["2 inner", "middle", "1"]


def test_atomic_updates(run):
    code = """
update = Builder.before(b).atomic_rmw("umax", q, a, 4, "acq_rel", "agent", "old")
say(update.operation, update.pointer.name, update.value.name, update.alignment)
say(update.ordering, update.scope, type(update).__name__, a.ordering)
"""
    assert run(probe(code)) == ["umax q a 4", "acq_rel agent AtomicRmw not_atomic"]
    assert '%old = atomicrmw umax ptr %q, i32 %a syncscope("agent") acq_rel, align 4' in run.ir


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("Builder.before(b).atomic_rmw('mul', q, a, 4, 'seq_cst')", "no such atomic operation"),
        ("Builder.before(b).atomic_rmw('fadd', q, a, 4, 'seq_cst')", "on that type"),
        ("Builder.before(b).atomic_rmw('add', q, a, 4, 'unordered')", "no such ordering"),
        ("n.type.floating(1.0)", "not a floating-point type"),
        ("f.set_type_attribute('align', n.type, 1)", "takes no type"),
    ],
)
def test_ill_typed_requests_raise(run, code, cause):
    assert cause in failure(run, probe(code)).detail


def test_float_constants_round_to_their_type(run):
    code = """
half, single, double = map(f.module.type, ["half", "float", "double"])
say(half.floating(2049).value, half.floating(1e6).value, single.floating(0.1).value)
say(double.floating(0.1).value, double.floating(-0.0), double.zero is double.floating(0))
"""
    assert run(probe(code)) == ["2048.0 inf 0.10000000149011612", "0.1 double -0.000000e+00 True"]


def test_an_attribute_with_a_type(run):
    run(probe("f.set_type_attribute('byval', f.module.type('[2 x i64]'), 1)"))
    assert "ptr byval([2 x i64]) %q" in run.ir


def test_metadata_and_attributes(run):
    code = """
a.set_metadata("range", f.module.metadata([n.type.integer(0), n.type.integer(9)]))
f.set_attribute("cold"); f.set_attribute("note", "hello"); f.remove_attribute("noalias", 0)
say([item.unsigned for item in a.metadata("range").items], b.metadata("range"))
"""
    assert run(probe(code)) == ["[0, 9] None"]
    assert '{ cold "note"="hello" }' in run.ir
    assert "@f(ptr align 16 %p" in run.ir


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("dead.erase(); dead.opcode", "ErasedError"),
        ("dead.erase(); ratio.set_operand(1, dead)", "ErasedError"),
        ("at = Builder.before(dead); dead.erase(); at.freeze(n)", "ErasedError"),
        ("dead.erase(); Builder.before(a).gep(n.type, p, [dead])", "TypeError"),
        ("x = f.add_block(); x.erase(); x.instructions", "ErasedError"),
        ("f.erase(); a.name", "ErasedError"),
        ("a.erase()", "still used"),
        ("inner.erase()", "still be reached"),
        ("a.replace_uses_with(p)", "another type"),
        ("a.set_operand(7, p)", "no such operand"),
        ("ratio.set_operand(0, None)", "TypeError"),
        ("Builder.before(a).binary('fadd', n, n)", "not a binary operation"),
        ("Builder.before(a).cast('zext', p, n.type)", "not valid"),
        ("Builder.before(a).call(f, [p])", "number of arguments"),
        ("done.terminator.erase(); loops(f)", "no terminator"),
        ("1 / 0", "ZeroDivisionError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("ratio.move_before(dead)", "left invalid IR: Instruction does not dominate"),
        ("done.terminator.erase()", "left invalid IR"),
    ],
)
def test_a_faulty_pass_is_named_and_never_crashes(run, code, cause):
    error = failure(run, f"{probe(code)},default<O2>")
    assert (error.code, error.members) == ("pass_failed", {"pass": "probe", "function": "f"})
    assert cause in error.detail


def test_a_pass_can_refuse(run):
    error = failure(run, probe("raise RefusedError('cannot divide', ratio)"))
    assert (error.code, error.detail) == ("pass_refused", "probe in function 'f': cannot divide")
