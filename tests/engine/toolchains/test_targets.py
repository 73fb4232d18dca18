import pytest

ADD = "define i32 @f(i32 %x) {\n  %a = add i32 %x, 1\n  ret i32 %a\n}\n"
SUM = """
void add(int *restrict a, int *restrict b, int n) { for (int i = 0; i < n; i++) a[i] += b[i]; }
double scale(double x, int n) { while (n--) x = x * 3 + 1; return x; }
static int table[9];
int pick(int i) { switch (i) { case 0: return 5; case 1: return 9; case 3: return table[i]++; }
                  return 0; }
"""
X86 = ("-target", "x86_64-linux-gnu")


def test_ir_alone_stays_targetless(each_forge):
    assert "target" not in each_forge.output("ir", ADD)


def test_machine_code_applies_the_default_triple_before_optimizing(each_forge):
    module = "define i64 @f(ptr %p) {\n  %v = load i64, ptr %p\n  ret i64 %v\n}\n"
    outputs = each_forge.compile(module, emit=["ir", "asm"])["outputs"]
    assert 'target triple = "x86_64-unknown-linux-gnu"' in outputs["ir"]
    assert "load i64, ptr %p, align 8" in outputs["ir"]  # Without a layout it would be 4.
    assert "movq\t(%rdi), %rax" in outputs["asm"]


@pytest.mark.parametrize(
    "flags",
    [
        *([level] for level in ("-O0", "-O1", "-O2", "-O3", "-Os", "-Oz")),
        ["-O2", "-g"],
        ["-O2", "-march=haswell"],
        ["-O2", "-mcmodel=large"],
        *(
            ["-O2", f"--target={triple}"]
            for triple in (
                "aarch64-linux-gnu",
                "arm64-apple-macos14",
                "armv7-linux-gnueabihf",
                "i686-linux-gnu",
                "powerpc64le-linux-gnu",
                "riscv64-linux-gnu",
                "riscv32-unknown-elf",
                "s390x-linux-gnu",
                "thumbv7em-none-eabihf",
                "wasm32-wasi",
            )
        ),
    ],
    ids=" ".join,
)
def test_defaults_give_clangs_object(forge, flags):
    module = forge.bitcode(SUM, *X86, *flags)
    ours = forge.output("object", module, pipeline=flags[0][1:])
    assert ours == forge.clang(SUM, *X86, *flags)


def test_sections_as_clang(each_forge):
    target = {"function_sections": True, "data_sections": True}
    ours = each_forge.output("object", each_forge.bitcode(SUM), target=target)
    assert ours == each_forge.clang(SUM, "-O2", "-ffunction-sections", "-fdata-sections")


def test_other_outputs_and_remarks_leave_the_object_alone(forge):
    module = forge.bitcode(SUM, "-g")
    alone = forge.compile(module, emit=["object"])["outputs"]["object"]
    together = forge.compile(module, emit=["ir", "bitcode", "asm", "object"], remarks=True)
    assert together["outputs"]["object"] == alone


def test_requested_cpu_beats_the_functions_own(each_forge):
    baseline = each_forge.bitcode(SUM, *X86)
    assert "ymm" in each_forge.output("asm", baseline, target={"cpu": "haswell"})
    assert "ymm" in each_forge.output("asm", baseline, target={"features": "+avx2"})
    newer = each_forge.bitcode(SUM, *X86, "-march=skylake-avx512")
    assembly = each_forge.output("asm", newer, target={"cpu": "x86-64"})
    assert "paddd" in assembly
    assert "\tv" not in assembly


def test_requested_cpu_keeps_what_is_no_part_of_the_old_one(forge):
    source = SUM + '__attribute__((target("avx2"))) int fast(void) { return 1; }'
    module = forge.bitcode(source, *X86, "-mretpoline")
    ir = forge.output("ir", module, target={"cpu": "nehalem"})
    attributes = [line for line in ir.splitlines() if '"target-cpu"="nehalem"' in line]
    assert all("+retpoline" in line for line in attributes)
    assert sum("+avx2" in line for line in attributes) == 1


def test_one_functions_features_do_not_spread(forge):
    body = "(<8 x i32> %v) {}{{\n  %r = add <8 x i32> %v, %v\n  ret <8 x i32> %r\n}}\n"
    module = "define <8 x i32> @fast" + body.format('"target-features"="+avx2" ')
    module += "define <8 x i32> @plain" + body.format("")
    fast, plain = forge.output("asm", module).split("plain:")
    assert "ymm" in fast
    assert "ymm" not in plain


def test_inline_assembly_for_another_target(each_forge):
    source = 'long f(long x) { __asm__("rbit %0, %0" : "+r"(x)); return x; }'
    flags = ("-O2", "--target=aarch64-linux-gnu")
    ours = each_forge.output("object", each_forge.bitcode(source, *flags))
    assert ours == each_forge.clang(source, *flags)


@pytest.mark.parametrize(
    ("target", "code", "cause"),
    [
        ({"cpu": "haswel"}, "unknown_cpu", "did you mean 'haswell'"),
        ({"cpu": "native"}, "unknown_cpu", "worker's CPU"),
        ({"cpu": "help"}, "unknown_cpu", "no CPU 'help'"),
        ({"features": "+avx22"}, "unknown_feature", "did you mean 'avx2'"),
        ({"triple": "arch64-linux-gnu"}, "unknown_target", "did you mean 'aarch64'"),
        ({"abi": "lp64d"}, "unknown_target", "no ABI"),
        ({"triple": "riscv64-linux-gnu", "features": "-d"}, "target_mismatch", "needs the feature"),
        ({"triple": "nvptx64-nvidia-cuda"}, "unsupported", "ask for `asm`"),
    ],
)
def test_bad_targets(each_forge, target, code, cause):
    assert cause in each_forge.refusal(ADD, code, target=target, emit=["object"])["detail"]


@pytest.mark.parametrize(
    ("header", "triple", "cause"),
    [
        ('triple = "x86_64-pc-linux-gnu"', "aarch64-linux-gnu", "architecture"),
        ('triple = "x86_64-pc-linux-gnu"', "x86_64-pc-windows-msvc", "operating system"),
        ('triple = "armv7-linux-gnueabi"', "armv7-linux-gnueabihf", "floating-point ABI"),
        ('datalayout = "e-p:32:32-i64:64"', "aarch64-linux-gnu", "pointer bits"),
        ('datalayout = "e-i64:32-i128:128"', "aarch64-linux-gnu", "alignment of i64: 4 against 8"),
        ('datalayout = "e-i64:64-i128:128-A5"', "aarch64-linux-gnu", "stack address space: 5"),
        ('datalayout = "E-i64:64-i128:128"', "aarch64-linux-gnu", "big-endian"),
    ],
)
def test_contradicting_triple(each_forge, header, triple, cause):
    module = f"target {header}\n{ADD}"
    assert (
        cause in each_forge.refusal(module, "target_mismatch", target={"triple": triple})["detail"]
    )


@pytest.mark.parametrize("triple", ["amd64-linux-gnu", "x86_64"])
def test_another_spelling_of_the_modules_triple(forge, triple):
    module = forge.bitcode(SUM, *X86)
    assert forge.output("asm", module, target={"triple": triple}) == forge.output("asm", module)


def test_instruction_that_the_target_cannot_select(each_forge):
    module = """
    define i32 @f(i32 %a, i32 %b) {
      %r = call i32 @llvm.x86.bmi.pdep.32(i32 %a, i32 %b)
      ret i32 %r
    }"""
    detail = each_forge.refusal(module, "compile_error", emit=["asm"])["detail"]
    assert "Cannot select" in detail
    assert "pdep" in each_forge.output("asm", module, target={"cpu": "haswell"})


def test_baseline_armhf_assumes_no_neon(each_forge):
    assembly = each_forge.output("asm", ADD, target={"triple": "armv7-linux-gnueabihf"})
    assert ".fpu\tvfpv3-d16" in assembly
