"""POST /v1/run against Python, and against the same C built natively."""

import asyncio
import ctypes
import math
import random
import struct
import subprocess
import sys
from contextlib import closing

import llvmlite.binding
import pytest

from irforge import AsyncClient, Client
from irforge.errors import IrforgeError
from irforge.runs import Buffer
from irforge_engine.execute import executor
from irforge_engine.execute.protocol import Order
from irforge_farm.settings import Settings
from tests.service.samples import problem

PROGRAM = r"""
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
float axpy(float a, float *x, double *y, short *z, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) { y[i] += sqrt(fabs(x[i])) * sin(a); z[i] *= 3; sum += x[i]; }
  return sum;
}
long widen(signed char a, unsigned char b, short c, _Bool d, long e, int f, int g, signed char h) {
  return a * 3 + b * 5 + c * 7 + d + e / 3 + f + g + h;
}
static int start;
__attribute__((constructor(200))) static void second(void) { start = start * 10 + getchar(); }
__attribute__((constructor(101))) static void first(void) { start = atoi("4"); }
int started(void) { return start; }
int heap(int n) {
  char *p = malloc(n + 1); memset(p, 'x', n); p[n] = 0;
  printf("%s %d\n", p, n);
  n = strlen(p); free(p); return n;
}
int once(void) { static int calls; if (calls++) abort(); return 7; }
char *find(char *text, int c) { return strchr(text, c); }
void fill(int *p, int from, int to) { for (int i = from; i < to; i++) p[i] = i; }
int elsewhere(void), nowhere(void);
int incomplete(void) { return elsewhere() + nowhere(); }
int divide(int a, int b) { return a / b; }
int deep(int n) { volatile char pad[4096]; pad[0] = n; return deep(n + 1) + pad[0]; }
void spin(void) { for (;;); }
void leave(int status) { syscall(SYS_exit_group, status); }
void give_up(void) { fputs("why", stderr); abort(); }
int peek(void) { return fopen("no-such-file", "r") != 0; }
static void *idle(void *p) { return p; }
int thread(void) { pthread_t t; return pthread_create(&t, 0, idle, 0); }
long scribble(void) { return write(0, "\1\0\1\0\0\0\0\0\0\0R", 11); }
int shared(void) { return mmap(0, 4096, 3, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED; }
"""
ADD = "define i8 @f(i8 %a, float %x, ptr nonnull %p) { ret i8 %a }"
ONE = {"type": "i32", "length": 1}


def clang(source, *arguments, language="c"):
    command = ["clang-22", "-O2", "-w", "-x", language, "-", *arguments]
    return subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout


def front_end(source, language="c"):
    flags = ("-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o-")
    return clang(source, *flags, language=language)


@pytest.fixture(scope="module")
def program():
    return front_end(PROGRAM)


@pytest.fixture(scope="module")
def native(tmp_path_factory):
    library = tmp_path_factory.mktemp("native") / "program.so"
    clang(PROGRAM.partition("static int start")[0], "-shared", "-fPIC", "-lm", "-o", library)
    return ctypes.CDLL(library)


@pytest.fixture
def run(service):
    def post(ir, function, *arguments, **fields):
        request = {"ir": ir, "function": function, "arguments": arguments, **fields}
        return service.post("/v1/run", json=request)

    return post


def agreed(response):
    assert response.status_code == 200, response.text
    answer = response.json()
    assert answer["agree"]
    assert answer["before"]["nanoseconds"] > 0 < answer["after"]["nanoseconds"]
    return answer["after"]


def single(text):
    return struct.unpack("f", struct.pack("f", float(text)))[0]


def test_buffers_and_libm_match_native_code(run, program, native):
    seeded, n = random.Random(8), 37
    x = (ctypes.c_float * n)(*(seeded.uniform(-1e3, 1e3) for _ in range(n)))
    y = (ctypes.c_double * n)(*(seeded.random() for _ in range(n)))
    z = (ctypes.c_short * n)(*(seeded.randrange(-(2**15), 2**15) for _ in range(n)))
    kinds = {"f32": x, "f64": y, "i16": z}
    buffers = [{"type": kind, "values": list(array)} for kind, array in kinds.items()]
    side = agreed(run(program, "axpy", 0.3, *buffers, n))
    native.axpy.restype = ctypes.c_float
    assert single(side["value"]) == native.axpy(ctypes.c_float(0.3), x, y, z, n)
    assert list(map(single, side["buffers"][0])) == list(x)
    assert list(map(float, side["buffers"][1])) == list(y)
    assert list(map(int, side["buffers"][2])) == list(z)


def test_narrow_and_stack_arguments_are_extended(run, program):
    big = 3 * (2**61 + 1)
    side = agreed(run(program, "widen", -128, 255, -300, 1, str(big), -1, "0x10", -7))
    assert int(side["value"]) == -128 * 3 + 255 * 5 - 300 * 7 + 1 + big // 3 - 1 + 16 - 7


@pytest.mark.parametrize("convention", ["fastcc", "win64cc", "preserve_mostcc", "x86_regcallcc"])
@pytest.mark.parametrize("toolchain", [None, "llvmlite"])
def test_an_internal_function_outlives_optimization(run, convention, toolchain):
    ir = f"""define internal {convention} i64 @"a b"(i64 %unused, i64 %x, i64 %y) {{
      %r = sub i64 %x, %y
      ret i64 %r
    }}"""
    assert agreed(run(ir, "a b", 1, 2, 9, toolchain=toolchain))["value"] == "-7"


@pytest.mark.parametrize(
    ("kind", "given", "shown"),
    [
        ("double", "nan", "nan"),
        ("double", "-0.0", "-0.0"),
        ("float", "-inf", "-inf"),
        ("float", 0.1, "0.1"),
        ("float", 3.4028234e38, "3.4028235e+38"),
        ("i1", 1, "1"),
        ("i7", 127, "-1"),
        ("i64", str(2**64 - 1), "-1"),
        ("i128", str(-(2**100)), str(-(2**100))),
        ("ptr", None, "null"),
    ],
)
def test_values_come_back_exactly(run, kind, given, shown):
    ir = f"define {kind} @sin({kind} %x) {{ ret {kind} %x }}"
    assert agreed(run(ir, "sin", given))["value"] == shown


def test_a_function_that_is_merged_into_its_twin(run):
    body = "(i32 %x) unnamed_addr { %y = mul i32 %x, %x  %z = add i32 %y, 3  ret i32 %z }"
    ir = f"define internal i32 @f{body} define internal i32 @g{body}"
    assert agreed(run(ir, "g", 5, pipeline="mergefunc"))["value"] == "28"


def test_constructors_run_in_order_and_input_is_empty(run, program):
    assert agreed(run(program, "started"))["value"] == "39"


def test_what_is_printed_comes_back_once(run, program):
    side = agreed(run(program, "heap", 3))
    assert (side["value"], side["printed"]) == ("3", "xxx 3\n")


def test_a_function_that_cannot_be_repeated_still_answers(run, program):
    assert agreed(run(program, "once"))["value"] == "7"


def test_a_pointer_is_told_by_its_buffer(run, program):
    text = {"type": "i8", "values": [*b"abc", 0]}
    assert agreed(run(program, "find", text, ord("c")))["value"] == "arguments.0+2"


def test_cxx_with_statics_and_exceptions(run):
    source = """#include <stdexcept>
    #include <vector>
    static std::vector<int> table{1, 2, 3};
    extern "C" int at(int i) {
      try { return table.at(i); } catch (const std::out_of_range &) { return -1; }
    }"""
    ir = front_end(source, "c++")
    assert [agreed(run(ir, "at", index))["value"] for index in (2, 3)] == ["3", "-1"]


@pytest.mark.parametrize("pipeline", ["O0", "Oz", "function(sroa,combine-muladd,swift-licm)"])
def test_c_source_with_the_fields_of_a_compile(run, pipeline):
    source = "int sum(int *p, int n) { int s = BASE; while (n--) s += p[n]; return s; }"
    fields = {"language": "c", "clang_options": ["-DBASE=100"], "source_lines": True, "trace": True}
    numbers = {"type": "i32", "values": [1, 2, 3]}
    response = run(None, "sum", numbers, 3, source=source, pipeline=pipeline, **fields)
    assert agreed(response)["value"] == "106"


def test_a_changed_result_disagrees(run):
    ir = """define i1 @f(i32 %x) {
      %y = add nsw i32 %x, 1
      %r = icmp sgt i32 %y, %x
      ret i1 %r
    }"""
    answer = run(ir, "f", 2**31 - 1, target={"opt_level": 0}).json()
    assert (answer["agree"], answer["before"]["value"], answer["after"]["value"]) == (
        False,
        "0",
        "1",
    )


def test_a_crash_names_its_side(run):
    ir = """define i32 @f(i32 %x, ptr %p) {
      %y = add nsw i32 %x, 1
      %grew = icmp sgt i32 %y, %x
      br i1 %grew, label %write, label %done
    write:
      store i32 1, ptr %p
      br label %done
    done:
      ret i32 0
    }"""
    response = run(ir, "f", 2**31 - 1, None, target={"opt_level": 0})
    document = problem(response, 422, "run_failed")
    assert document["side"] == "after"
    assert document["detail"].startswith("After optimization: `f` crashed with SIGSEGV")


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        (("fill", {"type": "i32", "length": 3}, 0, 4), "run_failed", "end of the buffer"),
        (("fill", {"type": "i32", "length": 3}, -1, 3), "run_failed", "start of the buffer"),
        (("fill", None, 0, 1), "run_failed", "SIGSEGV"),
        (("divide", 1, 0), "run_failed", "SIGFPE"),
        (("deep", 0), "run_failed", "stack overflow"),
        (("give_up",), "run_failed", "SIGABRT"),
        (("leave", 72), "run_failed", "exit status 72"),
        (("peek",), "run_failed", "tried to open a file"),
        (("thread",), "run_failed", "tried to start a process or a thread"),
        (("scribble",), "run_failed", "corrupted its own answer"),
        (("spin",), "timeout", "did not return within 3 seconds"),
    ],
)
def test_a_run_that_goes_wrong_says_how(run, program, call, code, words):
    document = problem(run(program, *call), 422, code)
    assert words in document["detail"]
    assert document["side"] == "before"


def test_missing_symbols_are_named(run, program):
    detail = problem(run(program, "incomplete"), 422, "link_error")["detail"]
    assert "`elsewhere`, `nowhere`" in detail


def test_shared_memory_is_denied(run, program):
    assert agreed(run(program, "shared"))["value"] == "0"


@pytest.mark.parametrize(
    ("arguments", "field", "words"),
    [
        ([1], "arguments", "takes 3, not 1"),
        ([256, 0, ONE], "arguments.0", "-128 to 255"),
        ([1.5, 0, ONE], "arguments.0", "takes an integer"),
        ([True, 0, ONE], "arguments.0", "must be a number"),
        ([ONE, 0, ONE], "arguments.0", "not a buffer"),
        ([1, 1e39, ONE], "arguments.1", "does not fit float"),
        ([1, "one", ONE], "arguments.1", "takes a number"),
        ([1, 0, 4096], "arguments.2", "takes a buffer or null"),
        ([1, 0, None], "arguments.2", "never null"),
        ([1, 0, [1]], "arguments.2", "a buffer looks like"),
        ([1, 0, {"type": "i8"}], "arguments.2", "exactly one of"),
        ([1, 0, {"type": "u7", "length": 1}], "arguments.2.type", "'i8'"),
        ([1, 0, {"type": "i8", "values": [0, 300]}], "arguments.2.values.1", "does not fit i8"),
        ([1, 0, {"type": "i8", "length": 10**12}], "arguments", "elements in all"),
    ],
)
def test_arguments_must_fit_the_signature(run, arguments, field, words):
    document = problem(run(ADD, "f", *arguments), 422, "invalid_request")
    assert document["field"] == field
    assert words in document["detail"]


def test_what_cannot_run_here_is_refused(run):
    assert "it has `f`" in problem(run(ADD, "g"), 422, "invalid_request")["detail"]
    problem(run("define void @f(<4 x i32> %v) { ret void }", "f", 1), 422, "unsupported")
    problem(
        run(ADD, "f", 1, 0, ONE, target={"triple": "riscv64-linux-gnu"}), 422, "target_mismatch"
    )
    foreign = f'target triple = "riscv64-unknown-linux-gnu"\n{ADD}'
    assert "can run only" in problem(run(foreign, "f", 1, 0, ONE), 422, "target_mismatch")["detail"]


@pytest.mark.parametrize("target", [{"cpu": "bdver2"}, {"features": "+xop"}])
def test_features_that_the_cpu_lacks_are_refused(run, target):
    if llvmlite.binding.get_host_cpu_features()["xop"]:
        pytest.skip("this CPU has XOP")
    refusal = problem(run(ADD, "f", 1, 0, ONE, target=target), 422, "target_mismatch")
    assert "xop" in refusal["detail"]
    agreed(run(ADD, "f", 1, 0, ONE, target={"cpu": "x86-64-v2"}))


@pytest.mark.parametrize(
    ("ir", "code", "words"),
    [
        ("@x = thread_local global i8 0 define ptr @f() { ret ptr @x }", "unsupported", "thread"),
        ("@x = global i8 0 define ptr @f() { ret ptr @x }", "unsupported", "outside its buffers"),
        ('@"\\ff" = global i8 0 define void @f() { ret void }', "unsupported", "UTF-8"),
        (
            """@x = global ptr @f, section ".init_array"
            @llvm.used = appending global [1 x ptr] [ptr @x]
            define void @f() { ret void }""",
            "unsupported",
            "constructors",
        ),
        ('define void @f() { call void asm "bogus", ""() ret void }', "compile_error", "bogus"),
    ],
)
def test_what_the_jit_cannot_do_is_refused(run, ir, code, words):
    assert words in problem(run(ir, "f"), 422, code)["detail"]


def test_a_changed_signature_is_refused():
    order = Order("f", [1], "", "", 2, signature="fastcc i8 (i8)")
    ir = b'target triple = "x86_64-unknown-linux-gnu" define i8 @f(i8 %x) { ret i8 %x }'
    with closing(executor.Executor(Settings())) as runs, pytest.raises(IrforgeError) as refusal:
        runs.execute(ir, order, lambda: False)
    assert "from `fastcc i8 (i8)` to `i8 (i8)`" in refusal.value.detail


def test_a_worker_without_llvmlite_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "llvmlite", None)
    with pytest.raises(IrforgeError, match="pip install llvmlite"):
        executor.Executor(Settings())


def test_a_run_leaves_nothing_in_the_cache(run, service):
    service.delete("/v1/cache")
    agreed(run(ADD, "f", 1, 0, ONE))
    problem(run(ADD, "g"), 422, "invalid_request")
    assert service.delete("/v1/cache").json() == {"results": 0, "modules": 0}


def test_both_clients(service):
    url, ir = str(service.base_url), b"define float @f(float %x, ptr %p) { ret float %x }"
    call = (ir, "f", [-math.inf, Buffer(type="f64", values=[math.nan, 2])])

    async def asynchronously():
        async with AsyncClient(url) as client:
            return await client.run(*call)

    with Client(url) as client:
        for result in (client.run(*call), asyncio.run(asynchronously())):
            assert (result.after.value, result.after.buffers) == ("-inf", [["nan", "2.0"]])


def test_the_documented_examples_run(service):
    document = service.get("/openapi.json").json()
    body = document["paths"]["/v1/run"]["post"]["requestBody"]["content"]["application/json"]
    assert "Buffer" in document["components"]["schemas"]
    for example in body["examples"].values():
        agreed(service.post("/v1/run", json=example["value"]))
