"""Seeded C and C++ programs for x86-64 that use the same globals from several parts.

Each feature declares some globals, and gives expressions that observe them. Those are spread over
functions with random names, between which lies ballast, so that the cuts fall anywhere.
"""

from random import Random
from string import ascii_lowercase
from typing import NamedTuple

KINDS = {
    "executable": (["-fno-pic"], ["-no-pie"]),
    "PIE": (["-fPIE"], ["-pie"]),
    "library": (["-fPIC"], ["-shared"]),
}
"""The flags to compile and to link."""
FLAGS = [
    "-g",
    "-fvisibility=hidden",
    "-fvisibility-inlines-hidden",
    "-fcommon",
    "-fno-plt",
    "-fstack-protector-all",
    "-fcf-protection",
    "-fsemantic-interposition",
    "-fno-builtin",
    "-mcmodel=medium",
    "-fpatchable-function-entry=2",
]
PRELUDE = """
#define A(...) __attribute__((__VA_ARGS__))
#define TEN(x) x, x, x, x, x, x, x, x, x, x
#pragma GCC visibility push(default)
void say(long, long), weigh(int, ...), *run(void *);
long identify(const volatile void *);
extern long detours;
int printf(const char *, ...);
#pragma GCC visibility pop
#define ID(address) identify((const volatile void *)(address))
/* Arguments count as weight, and cost almost nothing to compile where no path leads. */
#define WEIGH TEN(weigh(TEN(TEN(0))))
#define BALLAST { return; never: WEIGH, WEIGH, WEIGH; }
static volatile long one = 1;
"""
# Each with an expression for which the optimizer or the back end calls it.
ROUTINES = {
    "memcpy": "(__builtin_memcpy({buffer}, {buffer} + 32, one + 8), 0)",
    "memset": "(__builtin_memset({buffer}, 1, one + 8), 0)",
    "puts": '(printf("text\\n"), 0)',
    "floor": "(long)__builtin_floor(one + 0.5)",
    "__divti3": "(long)(((__int128)one << 70) / ((__int128)one << 68))",
}


class Program(NamedTuple):
    source: str
    language: str
    kind: str
    flags: list[str]
    level: str
    sections: bool
    linker: str
    features: list[str]


class _Writer:
    def __init__(self, seed):
        self.random = Random(seed)
        self.pick = self.random.choice
        self.is_cxx = self.chance(0.4)
        self.kind = self.pick(list(KINDS))
        self.lines, self.count = [], 0
        self.functions, self.variables = [], []
        """Any later feature may use these."""
        self.strong = list(range(10))

    def chance(self, probability):
        return self.random.random() < probability

    def name(self):
        self.count += 1
        return f"{self.pick(ascii_lowercase)}_{self.count}"

    def number(self):
        return self.random.randrange(1, 100)

    def add(self, *lines):
        self.lines += lines

    def assemble(self, text):
        self.add('__asm__("{}");'.format(text.replace('"', '\\"').replace("\n", "\\n")))

    def linkage(self, *more):
        linkage = self.pick(["static", "static", "", "", "A(weak)", *more])
        if "static" in linkage:
            return linkage
        visibility = self.pick(["", "", "default", "hidden", "protected"])
        return f'A(visibility("{visibility}")) {linkage}' if visibility else linkage

    def term(self):
        """Uses earlier globals, so that chains of inlining and borrowing form."""
        terms = [str(self.number()), "one"]
        terms += [f"{each}({self.number()})" for each in self.functions[-3:]]
        return self.pick(terms + self.variables[-3:])

    def define_function(self, linkage, name=None):
        name = name or self.name()
        extra = self.pick(["", "", "", "A(noinline)", "A(used)", "A(cold)", 'A(section("code"))'])
        if "inline" in linkage:
            extra = self.pick(["", "A(noinline)", "A(always_inline)"])
        state = self.pick(["", "", "static long calls; x += ++calls;"])
        steps = "x = x * 3 % 1009 + one;" * self.pick([0, 0, 1, 12, 40])
        self.add(f"{extra} {linkage} long {name}(long x) {{", state, steps)
        self.add(f"return x + {self.term()}; }}")
        return name

    def function(self):
        name = self.define_function(self.linkage("static inline", *["inline"] * 2 * self.is_cxx))
        self.functions.append(name)
        return [f"{name}({self.number()})", *[f"ID({name})"] * self.chance(0.5)]

    def variable(self):
        name = self.name()
        extra = self.pick(["", "", "A(aligned(64))", "A(used)", 'A(section(".data.own"))'])
        start = self.pick(["", f"= {self.number()}"])
        self.add(f"{extra} {self.linkage()} long {name} {start};")
        self.variables.append(name)
        return [name, f"{name} += {self.number()}", *[f"ID(&{name})"] * self.chance(0.5)]

    def array(self):
        name, size = self.name(), self.pick([2, 300, 9000])
        linkage = self.linkage()
        qualifier = self.pick(["", "const" if "static" in linkage else "extern const"])
        self.add(f"{linkage} {qualifier} long {name}[{size}] = {{7, {self.pick([7, 8])}}};")
        return [f"{name}[one]", f"{name}[1]", f"ID({name})", *[f"++{name}[1]"] * (not qualifier)]

    def thread_local(self):
        name = self.name()
        models = ["global-dynamic", "local-dynamic", "initial-exec"]
        model = self.pick(models + ["local-exec"] * (self.kind != "library"))
        extra = self.pick(["", f'A(tls_model("{model}"))'])
        self.add(f"{extra} {self.linkage()} __thread long {name} = {self.pick([0, 5])};")
        return [name, f"{name} += {self.number()}", f"ID(&{name})"]

    def target(self, is_function):
        """An alias needs its symbol's name, which C++ mangles if it is static."""
        name, linkage = self.name(), self.pick(["static", "", 'A(visibility("hidden"))'])
        if is_function:
            self.add(f'{linkage} long {name}(long) __asm__("{name}");')
            self.add(f"A(used) {linkage} long {name}(long x) {{ return x + {self.term()}; }}")
        else:
            self.add(f'A(used) {linkage} long {name} __asm__("{name}") = {self.number()};')
        return name

    def function_alias(self):
        target, name = self.target(True), self.name()
        self.add(f'{self.linkage()} long {name}(long) A(alias("{target}"));')
        self.functions.append(name)
        return [f"{name}(1)", f"{target}(2)", f"ID({name})", f"ID({target})"]

    def variable_alias(self):
        target, name = self.target(False), self.name()
        self.add(f'{self.pick(["", "A(weak)"])} extern long {name} A(alias("{target}"));')
        return [f"++{name}", f"++{target}", f"ID(&{name})", f"ID(&{target})"]

    def replaced(self):
        number = self.strong.pop()
        function, variable = f"strong_function_{number}", f"strong_variable_{number}"
        if self.chance(0.5):
            self.define_function("A(weak)", function)
        else:
            self.add(f'long {function}(long) A(weak, alias("{self.target(True)}"));')
        self.add(f"A(weak) long {variable} = 3;")
        self.functions.append(function)
        return [f"{function}(1)", f"++{variable}", f"ID({function})"]

    def missing(self):
        name = self.name()
        weak = ["A(weak)", f'static A(weakref("nowhere_{name}"))']
        self.add(f"{self.pick(weak)} long {name}(long);")
        return [f"{name} ? {name}(1) : 4", f"ID({name})"]

    def ifunc(self, name=None):
        chosen, resolver, name = self.define_function("static"), self.name(), name or self.name()
        self.add(f'static void *{resolver}(void) __asm__("{resolver}");')
        self.add(f"A(used) static void *{resolver}(void) {{ return (void *){chosen}; }}")
        linkage = self.pick(["", "static", 'A(visibility("hidden"))'])
        self.add(f'{linkage} long {name}(long) A(ifunc("{resolver}"));')
        return [f"{name}({self.number()})"]

    def ifunc_address(self):
        name, saved = self.name(), self.name()
        calls = self.ifunc(name)
        self.add(f"long (*volatile {saved})(long) = {name};")
        return [*calls, f"{saved} == {name}", f"ID({name})"]

    def table(self):
        name = self.name()
        entries = [self.define_function(self.linkage()), *self.functions[-2:]]
        qualifier = self.pick(["", "const"])
        self.add(f"static long (*{qualifier} {name}[])(long) = {{{', '.join(entries * 2)}}};")
        return [f"{name}[one](2)", f"{name}[0](3)", f"ID({name}[0])", f"ID({entries[0]})"]

    def constructors(self):
        shared = self.name()
        self.add(f"{self.pick(['static', ''])} long {shared} = 1;")
        for _ in range(self.random.randint(1, 3)):
            when = self.pick(["constructor", "constructor", "destructor"])
            priority = self.pick(["", "", "(200)", "(300)"])
            work = self.pick([f"say(0, {self.term()})", f"{shared} = {shared} * 7 + {self.term()}"])
            self.add(f"A({when}{priority}) static void {self.name()}(void) {{ {work}; }}")
        return [shared]

    def init_array(self):
        hook, section = self.name(), self.pick([".init_array", ".fini_array", ".init_array.00250"])
        self.add(f"static void {hook}(void) {{ say(0, {self.term()}); }}")
        self.add(f'A(used, section("{section}")) static void (*{self.name()})(void) = {hook};')
        return ["one"]

    def linker_set(self):
        section, members = f"set_{self.name()}", [self.name() for _ in range(3)]
        for member in members:
            self.add(f'A(used, retain, section("{section}")) static long {member} = 1;')
        self.add(f"extern volatile long __start_{section}[], __stop_{section}[];")
        reads = [f"__start_{section}[one]", f"__stop_{section} - __start_{section}"]
        return reads + [f"{member} += {self.number()}" for member in members]

    def labels(self):
        name = self.name()
        self.add(
            f"static long {name}(long x) {{ static void *const to[] = {{&&near, &&far}};",
            f"goto *to[x & 1]; near: return {self.term()}; far: return {self.term()}; }}",
        )
        return [f"{name}(one)", f"{name}(0)"]

    def function_in_assembly(self):
        name, target = self.name(), self.target(True)
        linkage = self.pick(["", f".globl {name}", f".weak {name}\n.hidden {name}"])
        body = self.pick([f"{name}: jmp {target}@PLT", f"{name}: lea 5(%rdi), %rax; ret"])
        self.assemble(
            f".pushsection .text\n{linkage}\n.type {name}, @function\n{body}\n.popsection"
        )
        self.add(f'A(visibility("hidden")) long {name}(long);')
        return [f"{name}(1)", f"{target}(2)"]

    def name_in_assembly(self):
        name, target = self.name(), self.target(True)
        self.assemble(self.pick([f".set {name}, {target}", f"{name} = {target}"]))
        self.assemble(self.pick(["", f".weak {name}", f".globl {target}", f".hidden {target}"]))
        self.add(f"long {name}(long);")
        return [f"{name}(1)", f"{target}(2)"]

    def inline_assembly(self):
        name, cell = self.name(), self.name()
        self.add(f"static long {cell} = {self.number()};")
        code = self.pick([r"add %1, %0", r"jmp 1f\n1: add %1, %0", r".Lat%=: add %1, %0"])
        if self.chance(0.3):
            self.assemble(f".macro {name}_step to\nadd $3, \\\\to\n.endm\n.set {name}_size, 8")
            code += rf"\n{name}_step %0\nadd ${name}_size, %0"
        self.add(
            f"static inline long {name}(long x) {{",
            f'__asm__ volatile("{code}" : "+r"(x) : "m"({cell})); return x; }}',
        )
        return [f"{name}(1)", f"++{cell}"]

    def routine(self, name=None):
        buffer = self.name()
        self.add(f"char {buffer}[64];")
        call = ROUTINES[name or self.pick(list(ROUTINES))].format(buffer=buffer)
        return [f"{call} + {buffer}[1]", f"({call}, detours)"]

    def redirected_routine(self):
        name = self.pick(list(ROUTINES))
        forms = ["{0} = detour_{0}", ".set {0}, detour_{0}", ".text\n{0}: jmp detour_{0}@PLT"]
        self.assemble(self.pick(forms).format(name))
        return self.routine(name)

    def versioned_routine(self):
        self.assemble(".symver memcpy, memcpy@GLIBC_2.2.5")
        return self.routine("memcpy")

    def own_routine(self):
        name, signature, result = self.pick(
            [("puts", "int {}(const char *x)", "0"), ("floor", "double {}(double x)", "7")]
        )
        head = f"{self.pick(['static', '', 'A(weak)'])} {signature.format(self.name())}"
        self.add(f'{head} __asm__("{name}");', f"A(used) {head} {{ return detours++, {result}; }}")
        return self.routine(name)

    def namespace(self):
        """Opens two braces."""
        return f'extern "C++" {{ {self.pick(["namespace", "inline namespace v1"])} {{'

    def template(self):
        name = self.name()
        self.add(
            f'extern "C++" {{ template <int N> struct {name} {{',
            f"static inline long count = {self.term()};",
            "static long next() { static long calls = N; return ++calls + count++; } };",
            self.pick(["", f"template struct {name}<1>;"]) + "}",
        )
        return [f"{name}<1>::next()", f"{name}<2>::next()", f"ID(&{name}<1>::count)"]

    def virtual(self):
        base, derived, make = self.name(), self.name(), self.name()
        self.add(
            self.namespace(),
            f"struct {base} {{ virtual long get() {{ return {self.term()}; }} }};",
            f"struct {derived} : virtual {base} {{ long get() override; }};",
            f"long {derived}::get() {{ return {base}::get() + {self.term()}; }}",
            f"inline {base} *{make}() {{ static {derived} only; return &only; }} }} }}",
        )
        return [f"{make}()->get()", f"{derived}().get()", f"ID(*(void **){make}())"]

    def object(self):
        kind, name = self.name(), self.name()
        storage = self.pick(["", "static", "inline", "thread_local", "inline thread_local"])
        self.add(
            f"struct {kind} {{ long value; {kind}() : value({self.term()}) {{ say(0, value); }}",
            f"~{kind}() {{ say(0, value); }} }};",
            f"{storage} {kind} {name};",
        )
        return [f"++{name}.value", f"ID(&{name})"]

    def exception(self):
        kind, thrower = self.name(), self.name()
        self.add(
            self.namespace(),
            f"struct {kind} {{ long value; }}; }}",
            f"static void {thrower}() {{ if (one) throw {kind}{{{self.term()}}}; }} }}",
        )
        attempt = f"try {{ {thrower}(); }} catch ({kind} &caught) {{ return caught.value; }}"
        return [f"[] {{ {attempt} return 0L; }}()"]


_ORDINARY = """
    function function function variable variable array thread_local function_alias variable_alias
    replaced missing ifunc table constructors init_array linker_set labels function_in_assembly
    name_in_assembly inline_assembly routine
""".split()  # noqa: SIM905
_CXX = ["template", "virtual", "object", "exception"] * 2
HAZARDS = ["ifunc_address", "redirected_routine", "versioned_routine", "own_routine"]
"""A program with one of these goes wrong if it is split."""


def generate(seed):
    writer = _Writer(seed)
    random = writer.random
    features = random.choices(_ORDINARY + _CXX * writer.is_cxx, k=random.randint(4, 9))
    if writer.chance(0.15):
        features.append(writer.pick(HAZARDS))
    observations = []
    for feature in features:
        expressions = getattr(writer, feature)()
        observations += expressions + random.choices(expressions, k=2)
    random.shuffle(observations)

    probes = []
    while observations:
        probes.append(writer.name())
        writer.add(f"A(noinline) void {probes[-1]}(void) {{")
        for _ in range(min(len(observations), random.randint(1, 3))):
            writer.add(f"  say({len(observations)}, {observations.pop()});")
        writer.add("}")
    writer.add(*(f"void {letter}_ballast(void) BALLAST" for letter in "gnt"))
    writer.add("void *run(void *unused) {", *(f"  {probe}();" for probe in probes), "return 0; }")

    source = PRELUDE + "\n".join(writer.lines) + "\n"
    return Program(
        source=f'extern "C" {{{source}}}\n' if writer.is_cxx else source,
        language="c++" if writer.is_cxx else "c",
        kind=writer.kind,
        flags=[flag for flag in FLAGS if writer.chance(0.12)],
        level=writer.pick(["O0", "O1", "O2", "O2", "O2", "O3", "Os"]),
        sections=writer.chance(0.25),
        linker=writer.pick(["lld", "bfd"]),
        features=features,
    )
