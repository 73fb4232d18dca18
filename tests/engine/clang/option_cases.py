"""For each allowed clang option, a source that it changes."""

from typing import NamedTuple


class Case(NamedTuple):
    rivals: str
    """Options with `|` between, no two of which give the same result. An empty one is none."""
    source: str
    beside: str = ""
    level: str = "O2"
    language: str = "c"


def switch(name, source, beside="", **fields):
    return Case(f"-f{name}|-fno-{name}", source, beside, **fields)


def cxx(name, source, beside="", **fields):
    return switch(name, source, beside, language="c++", **fields)


MATH = """
double apart(double a, double b, double c) { double t = a * b; return t + c; }
double joined(double a, double b, double c) { return a * b + c; }
double pinned(double a, double b, double c) {
#pragma clang fp contract(off)
  return a * b + c;
}
float least(float a, float b) { return a < b ? a : b; }
float root(float a) { return 1 / __builtin_sqrtf(a); }
float fifth(float a) { return a / 5; }
float twice(float a) { return a + 1 + 2 + 0.0f; }
float zero(float a) { return a + 0.0f; }
float third(void) { return 1.0f / 3; }
int odd(float a) { return __builtin_isnan(a) + 2 * __builtin_isinf(a); }
double power(double a) { return __builtin_pow(a, 7); }
"""
LOOPS = """
void add(float *restrict a, float *restrict b, int n) { while (n--) *a++ += *b++; }
int hash(int *p) { int h = 0; for (int i = 0; i < 12; i++) h = h * 5 + p[i]; return h; }
"""
SIMD = """
void add(float *a, float *b, int n) {
#pragma omp simd
  for (int i = 0; i < n; i++) a[i] += b[i];
}
"""
STUBBORN = """
int g(void);
void f(void) {
#pragma clang loop vectorize(enable)
  while (g()) {}
}
"""
CALL = "void use(char *); int f(int n) { char b[99]; use(b); return n; }"
GLOBALS = """
extern int theirs; int ours; int other(void);
int get(void) { return ours + theirs + other(); }
int again(void) { return get() + 1; }
"""
OVERFLOW = "int f(int x) { return x + 1 > x; }"
HELPER = "int half(int x) { return x / 2; } int f(int x) { return half(x) + 1; }"
LENGTH = 'unsigned long strlen(const char *); int f(void) { return strlen("abc"); }'
GUARDS = """
void use(void *);
void array(void) { char b[99]; use(b); }
void scalar(void) { int x; use(&x); }
int none(void) { return 1; }
"""
UNUSED = "void f(void) { int a; }"
RECURSION = "constexpr int sum(int n) { return n ? n + sum(n - 1) : 0; } constexpr int x = sum(20);"
MATRIX = """
typedef float square __attribute__((matrix_type(2, 2)));
void multiply(square *a, square *b) { *a = *a * *b; }
"""
LABELS = "".join(f"case {n}: g({n * n}); " for n in range(16))
SWITCH = f"void g(int); void f(int k) {{ switch (k) {{ {LABELS} }} }}"

CASES = [
    switch("fast-math", MATH),
    switch("math-errno", MATH),
    switch("finite-math-only", MATH),
    switch("associative-math", MATH, "-fno-signed-zeros"),
    switch("reciprocal-math", MATH),
    switch("signed-zeros", MATH),
    switch("trapping-math", MATH),
    switch("rounding-math", MATH),
    switch("unsafe-math-optimizations", MATH),
    switch("approx-func", MATH),
    switch("honor-nans", MATH),
    switch("honor-infinities", MATH),
    switch("cx-limited-range", "_Complex float f(_Complex float a) { return a * a; }"),
    Case("-ffp-contract=off|-ffp-contract=on|-ffp-contract=fast", MATH),
    Case("-ffp-contract=fast-honor-pragmas|-ffp-contract=fast", MATH),
    Case("-ffp-contract=off|", MATH, "-ffast-math"),
    Case("-ffp-model=strict|-ffp-model=precise|-ffp-model=fast", MATH),
    Case("-ffp-exception-behavior=strict|", MATH),
    Case(
        "-fdenormal-fp-math=preserve-sign|",
        "float f(void) { return __builtin_canonicalizef(1e-40f); }",
    ),
    Case("-fexcess-precision=16|", "_Float16 f(_Float16 a, _Float16 b) { return a * b - b / a; }"),
    Case("-fenable-matrix|", MATRIX),
    Case("-fenable-matrix|", MATRIX, level="O0"),
    switch("unroll-loops", LOOPS),
    Case("-funroll-loops|", LOOPS, level="O1"),
    Case("-mprefer-vector-width=128|", LOOPS),
    switch("openmp-simd", SIMD, level="O1"),
    switch("wrapv", OVERFLOW),
    switch("strict-overflow", OVERFLOW),
    Case("-ftrapv|", OVERFLOW),
    switch("strict-aliasing", "int f(int *a, float *b) { *a = 1; *b = 2; return *a; }"),
    switch("delete-null-pointer-checks", "int f(int *p) { int x = *p; return p ? x : 7; }"),
    switch("finite-loops", "void f(unsigned n) { while (n != 1) n *= n; }"),
    switch("signed-char", "int f(char c) { return c < 0; }"),
    switch("unsigned-char", "int f(char c) { return c < 0; }"),
    switch("short-enums", "enum e { A }; int size = sizeof(enum e);"),
    switch("common", GLOBALS),
    switch("builtin", LENGTH),
    Case("-fno-builtin-strlen|", LENGTH),
    Case("-ffreestanding|", LENGTH),
    switch(
        "merge-all-constants", "void g(const int *); void f() { const int a[] = {1, 2}; g(a); }"
    ),
    switch("inline", HELPER),
    switch("inline-functions", HELPER),
    switch("gnu89-inline", "inline int f(void) { return 1; }"),
    switch("jump-tables", SWITCH),
    switch("optimize-sibling-calls", "int g(void); int f(void) { return g(); }"),
    switch("omit-frame-pointer", CALL),
    Case("-fno-stack-protector|-fstack-protector", GUARDS),
    Case("-fstack-protector|-fstack-protector-strong|-fstack-protector-all", GUARDS),
    switch("stack-clash-protection", CALL.replace("99", "99999")),
    Case("-ftrivial-auto-var-init=zero|-ftrivial-auto-var-init=pattern|", CALL),
    Case("-fcf-protection=full|", CALL),
    switch("unwind-tables", CALL, "-fno-asynchronous-unwind-tables"),
    switch("asynchronous-unwind-tables", CALL),
    switch("plt", GLOBALS),
    *(switch(name, GLOBALS) for name in ("pic", "PIC", "pie", "PIE")),
    switch("semantic-interposition", GLOBALS, "-fPIC"),
    Case("-fvisibility=hidden|", GLOBALS),
    Case("-g|-gline-tables-only|", LOOPS),
    Case("-fstandalone-debug|", "struct s { s(); int a; }; void f(s *p) {}", "-g", language="c++"),
    Case(
        "-fstrict-flex-arrays=3|",
        "struct s { int a[1]; }; long f(struct s *p) { return __builtin_object_size(p->a, 1); }",
    ),
    switch("ms-extensions", "__int64 x;"),
    Case("-DN=4|-DN|", "int n = N;"),
    Case("-U__linux__|", "int n = __linux__;"),
    Case("-pthread|", "int n = _REENTRANT;"),
    Case("-std=c99|-std=c11", "long n = __STDC_VERSION__;"),
    Case("-ansi|", "long n = __STDC_VERSION__;"),
    Case("-Wall|", UNUSED),
    Case("-w|-Werror|", UNUSED, "-Wall"),
    Case("-pedantic|-pedantic-errors|", "int none[0];"),
    Case("-ferror-limit=1|", "int a = x; int b = y; int c = z;"),
    cxx("exceptions", "struct S { ~S(); }; void g(); void f() { S s; g(); }"),
    cxx("rtti", "struct S { virtual void f(); }; void S::f() {}"),
    cxx("threadsafe-statics", "int g(); int f() { static int x = g(); return x; }"),
    cxx("elide-constructors", "struct S { S(); S(const S &); }; S f() { S s; return s; }"),
    cxx("sized-deallocation", "void f(int *p) { delete p; }"),
    cxx("char8_t", 'void f(decltype(+u8"")) {}'),
    cxx("access-control", "class S { int x; }; int f(S s) { return s.x; }"),
    cxx("strict-enums", "enum E { A, B }; bool f(E *e) { return *e > 5; }"),
    cxx("strict-return", "int g(); int f(int x) { if (x) return g(); }", "-w"),
    cxx(
        "strict-vtable-pointers",
        "struct S { virtual void f(); }; void twice(S *s) { s->f(); s->f(); }",
    ),
    Case(
        "-fvisibility-inlines-hidden|",
        "struct S { void f() {} }; auto p = &S::f;",
        language="c++",
    ),
    Case(
        "-ftemplate-depth=5|",
        "template <int N> int v = v<N - 1>; template <> int v<0> = 0; int f() { return v<9>; }",
        language="c++",
    ),
    Case("-fconstexpr-depth=5|", RECURSION, language="c++"),
    Case("-fconstexpr-steps=5|", RECURSION, language="c++"),
    # Only the back end finds these.
    Case("-Wframe-larger-than=8|", CALL),
    Case("-Werror|-Wno-frame-larger-than|", CALL, "-Wframe-larger-than=8"),
    Case("-Werror=pass-failed|-w|", STUBBORN),
    Case("-Wno-error=pass-failed|", STUBBORN, "-Werror"),
    Case(
        "-Werror=attribute-warning|-Wno-everything|",
        '__attribute__((warning("no"))) void g(void); void f(void) { g(); }',
    ),
    Case("-Werror|-Wno-inline-asm|", 'void f(void) { __asm__(".warning \\"no\\""); }'),
]
