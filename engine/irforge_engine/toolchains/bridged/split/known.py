"""All that is known to mean the same in a part as in the whole module.

A module with anything else compiles whole. An entry belongs here only if it needs nothing from the
rest of the module, or if `ties` keeps what it needs in the same part.
"""

import re


def _any_of(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns.split()), re.A)


_ATTRIBUTES = r"""
    alignstack allockind allocsize alloc-family alloc-variant-zeroed alwaysinline builtin cold
    convergent hot inlinehint memory minsize mustprogress naked nobuiltin no-builtins no-builtin-\w+
    nocallback nocreateundeforpoison nodivergencesource noduplicate nofree noimplicitfloat noinline
    nomerge nonlazybind noprofile norecurse noredzone noreturn nosync nounwind null_pointer_is_valid
    optdebug optnone optsize returns_twice skipprofile speculatable strictfp uwtable vscale_range
    willreturn presplitcoroutine coro_only_destroy_when_complete coro_elide_safe
    disable_sanitizer_instrumentation nosanitize_bounds nosanitize_coverage modular-format
    dontcall-error dontcall-warn warn-stack-size disable-tail-calls no-jump-tables stackrealign
    no-realign-stack frame-pointer no-inline-line-tables no_caller_saved_registers
    target-cpu target-features tune-cpu target-abi min-legal-vector-width prefer-vector-width
    fmv-features approx-func-fp-math denormal-fp-math(-f32)? less-precise-fpmad unsafe-fp-math
    no-(infs|nans|signed-zeros)-fp-math no-trapping-math reciprocal-estimates use-soft-float
    ssp sspreq sspstrong stack-protector-buffer-size probe-stack stack-probe-size
    speculative_load_hardening zero-call-used-regs nocf_check branch-target-enforcement
    sign-return-address(-key)? branch-protection-pauth-lr guarded-control-stack
    patchable-function-(entry|prefix) instrument-function-(entry|exit)(-inlined)? trap-func-name
    sample-profile-suffix-elision-policy
"""

ATTRIBUTES_THAT_NAME_A_ROUTINE = _any_of(
    "alloc-variant-zeroed probe-stack trap-func-name instrument-function-.*"
)

_METADATA = r"""
    dbg DIAssignID srcloc annotation prof unpredictable llvm\.loop llvm\.access\.group tbaa
    tbaa\.struct alias\.scope noalias noundef nonnull range align dereferenceable(_or_null)?
    invariant\.(load|group) nontemporal fpmath nosanitize func_sanitize callback heapallocsite
    coro\.outside\.frame section_prefix captures nofree
"""

_MODULE_FLAGS = r"""
    wchar_size PI[CE]\sLevel uwtable frame-pointer Dwarf\sVersion DWARF64 Debug\sInfo\sVersion
    debug-info-assignment-tracking Code\sModel Large\sData\sThreshold RtLibUseGOT
    direct-access-external-data SemanticInterposition override-stack-alignment SkipRaxSetup
    target-abi riscv-isa SmallDataLimit cf-protection-(branch|return) branch-target-enforcement
    sign-return-address(-all|-with-bkey)? branch-protection-pauth-lr guarded-control-stack
    stack-protector-guard(-reg|-offset)? EnableSplitLTOUnit ThinLTO UnifiedLTO ProfileSummary
    probe-stack stack-probe-size
"""

_INSTRUCTIONS = """
    ret br switch indirectbr invoke resume unreachable callbr landingpad call phi select freeze
    f?add f?sub f?mul [usf]div [usf]rem fneg shl [la]shr and or xor [if]cmp va_arg
    alloca load store getelementptr fence cmpxchg atomicrmw
    (fp)?trunc (z|s|fp)ext fpto[us]i [us]itofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast
    (extract|insert)(element|value) shufflevector
"""

# The linker keeps the order within each of these, and gives them no other meaning.
SECTION = _any_of(
    r"""
    [A-Za-z_]\w* llvm\.metadata \.debug_gdb_scripts
    \.(text|data|rodata|bss|tdata|tbss|init_array|fini_array|preinit_array)(\.[\w.$]+)?
    """
)

CONSTRUCTS = {
    "kind of global": _any_of("function variable alias ifunc"),
    "property": _any_of("hidden protected personality prefix code_model"),
    "TLS model": _any_of("generaldynamic localdynamic initialexec localexec"),
    # C, fast, cold, preserve_most, _all and _none, tail, SysV, Win64, and the vector conventions.
    "calling convention": _any_of("0 8 9 14 15 21 18 78 79 80 97 98 110"),
    "section": SECTION,
    "attribute": _any_of(_ATTRIBUTES),
    "metadata": _any_of(_METADATA),
    "module flag": _any_of(_MODULE_FLAGS),
    "named metadata": _any_of(
        r"llvm\.(module\.flags|ident|dbg\.cu|errno\.tbaa|named\.register\.\w+)"
    ),
    "instruction": _any_of(_INSTRUCTIONS),
    "constant": _any_of(
        "getelementptr add sub mul xor trunc ptrtoint ptrtoaddr inttoptr bitcast blockaddress"
    ),
    # Those of `llvm.assume`.
    "operand bundle": _any_of("align nonnull dereferenceable separate_storage cold ignore"),
}
"""By the kinds of `Module.constructs`."""

_INTRINSICS = _any_of(
    r"""
    mem(cpy|move|set) lifetime invariant (launder|strip)\.invariant assume expect is\.constant
    objectsize dbg donothing sideeffect fake\.use (var\.|ptr\.)?annotation ssa\.copy ptrmask
    (debug|ubsan)?trap allow\.(ubsan|runtime)\.check experimental\.noalias\.scope\.decl
    va_(start|end|copy) stack(save|restore) (frame|return|addressofreturn)address sponentry
    threadlocal\.address thread\.pointer prefetch clear_cache read(cycle|steady)counter
    (read|read_volatile|write)_register eh\.typeid\.for coro
    abs [su](min|max|cmp) bswap bitreverse ctpop ct[lt]z fsh[lr]
    [su](add|sub|mul)\.with\.overflow [su](add|sub|shl)\.sat fpto[su]i\.sat
    fabs copysign sqrt fma fmuladd canonicalize is\.fpclass arithmetic\.fence (min|max)(imum)?(num)?
    floor ceil trunc l{0,2}(rint|round) nearbyint roundeven powi? (exp|log)(2|10)? ldexp frexp modf
    a?(sin|cos|tan)h? atan2 sincos (get|set)\.rounding experimental\.constrained
    masked vector vscale stepvector get\.active\.lane\.mask matrix
    x86(?!\.seh) aarch64 riscv
    """
)
LLVM_GLOBAL = re.compile(
    rf"llvm\.(?:global_[cd]tors|used|compiler\.used|(?:{_INTRINSICS.pattern})(?:\..*)?)"
)
"""Intrinsics, and the arrays that the back end reads."""

UNWRITTEN_ROUTINE = _any_of(
    """
    ffsl{0,2} flsl{0,2} l{0,2}abs toascii isascii isdigit ato(i|l|ll|f) qsort getenv unsetenv system
    p?read p?write open(64)? [fl]?stat(64)? access remove rename mkdir rmdir unlink readlink
    realpath chmod chown times uname gettimeofday perror getc getchar gets rewind
    """
)
"""LLVM recognizes calls to these, but never writes one."""

REPLACEABLE_ROUTINE = _any_of(
    r"malloc free realloc aligned_alloc memalign posix_memalign _Z(n[wa]m|d[la]Pv)\w*"
)
"""A program may define and export its own: parts call them as ordinary functions."""

DATA_DIRECTIVE = _any_of(
    r"""
    byte [248]byte short hword word long int quad [xd]word inst insn float double ascii asciz string
    zero skip space fill [su]leb128 align balign p2align nops rept endr endm
    cfi_(?!sections|personality|lsda|label)\w+ size previous popsection text data bss
    intel_syntax att_syntax ident
    """
)
"""They change no symbol."""

NAMING_DIRECTIVE = _any_of("globl global local weak hidden protected type set equ equiv comm lcomm")
"""They say what a name means, or how it links."""
