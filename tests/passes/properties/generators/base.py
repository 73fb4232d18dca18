"""What every generator shares: the signature, structured control flow and a running total.

Variables are allocas, which the harness turns into phis with `mem2reg`.
"""

import random
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tests.passes.properties.harness import make_observable

# %p (aligned to 16) and %q (to 4) point into @shared and often overlap. Each has 16 bytes before it
# and 256 after, as %nullable has unless it is null. %array has %length words, from 0 to 8, and then
# an unmapped page. %n is below 5, %a is below 6, and %b is anything.
PARAMETERS = (
    "ptr {p} %p, ptr %q, ptr noalias %own, ptr %nullable, ptr %array, "
    "i64 %length, i64 %n, i64 %a, i64 %b"
)


class Generator:
    """An instance writes the function for one seed."""

    back_end = ("-O0",)  # An optimizing one could move a faulting load back behind its check.
    heap_address = 0x9000_0000
    target = ""
    declarations = ""
    attributes = ""

    def __init__(self, seed):
        self.seed = seed
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.numbers = count()
        self.allocas, self.lines, self.cold_lines = [], [], []
        self.pools = {"word": ["%n", "%a", "%b", "%length"]}
        self.total = self.variable("i64", 0)

    def body(self):
        raise NotImplementedError

    @classmethod
    def instrument(cls, module):
        return make_observable(module)

    @classmethod
    def module(cls, seeds):
        table = ", ".join(f"{{i64, ptr}} {{i64 {seed}, ptr @seed{seed}}}" for seed in seeds)
        return "\n".join(
            [
                cls.target,
                Path(__file__).with_name("runtime.ll").read_text(),
                cls.declarations,
                f"@programs = constant [{len(seeds)} x {{i64, ptr}}] [{table}]",
                f"@program_count = constant i64 {len(seeds)}",
                f"@heap_address = constant i64 {cls.heap_address}",
                *(cls(seed).function() for seed in seeds),
            ]
        )

    def function(self):
        parameters = PARAMETERS.format(p=self.pick(["", "align 16 dereferenceable(256)"]))
        self.body()
        self.leave()
        head = (
            f"define i64 @seed{self.seed}({parameters}) uwtable {self.attributes} "
            "personality ptr @__gxx_personality_v0 {"
        )
        return "\n".join([head, *self.allocas, *self.lines, *self.cold_lines, "}"])

    def chance(self, probability):
        return self.random.random() < probability

    def one_of(self, weights):
        [chosen] = self.random.choices(list(weights), list(weights.values()))
        return chosen

    def emit(self, *lines):
        self.lines += lines

    def value(self, instruction):
        name = f"%v{next(self.numbers)}"
        self.emit(f"{name} = {instruction}")
        return name

    def label(self):
        return f"b{next(self.numbers)}"

    def variable(self, kind, initial):
        name = f"%variable{next(self.numbers)}"
        self.allocas.append(f"{name} = alloca {kind}")
        self.emit(f"store {kind} {initial}, ptr {name}")
        return name

    def word(self):
        return self.pick(self.pools["word"])

    def use(self, word):
        """Let the result depend on `word`."""
        scaled = self.value(f"mul i64 {self.value(f'load i64, ptr {self.total}')}, 31")
        self.emit(f"store i64 {self.value(f'add i64 {scaled}, {word}')}, ptr {self.total}")
        self.pools["word"].append(word)

    def leave(self):
        self.emit(f"ret i64 {self.value(f'load i64, ptr {self.total}')}")

    def bits(self, mask):
        return self.value(f"and i64 {self.word()}, {mask}")

    def sometimes(self, mask=1):
        """A condition that holds about once in `mask + 1` times."""
        return self.value(f"icmp eq i64 {self.bits(mask)}, {self.random.randint(0, mask)}")

    @contextmanager
    def scope(self):
        """Values made inside do not dominate what follows."""
        outer = {name: pool.copy() for name, pool in self.pools.items()}
        yield
        self.pools = outer

    @contextmanager
    def cold_block(self):
        """A block out of line. The caller writes its terminator."""
        label = self.label()
        hot, self.lines = self.lines, [f"{label}:"]
        with self.scope():
            yield label
        self.cold_lines += self.lines
        self.lines = hot

    def branch_unless(self, condition, target):
        onward = self.label()
        self.emit(f"br i1 {condition}, label %{onward}, label %{target}", f"{onward}:")

    @contextmanager
    def when(self, condition):
        join = self.label()
        self.branch_unless(condition, join)
        with self.scope():
            yield
        self.emit(f"br label %{join}", f"{join}:")

    @contextmanager
    def counted_loop(self):
        """Yields the index and the exit's label. It runs at most 4 times, and often not at all."""
        shape = self.pick(["unrotated", "guarded", "at least once"])
        trips = self.pick(["%n", "%n", self.bits(3), 3])
        counter, header, done = self.variable("i64", 0), self.label(), self.label()
        if shape == "guarded":
            # The header has no preheader, and the exit is shared with the guard.
            entered = self.value(f"icmp ne i64 {trips}, 0")
            self.emit(f"br i1 {entered}, label %{header}, label %{done}", f"{header}:")
        else:
            self.emit(f"br label %{header}", f"{header}:")
        index = self.value(f"load i64, ptr {counter}")
        if shape == "unrotated":
            self.branch_unless(self.value(f"icmp ult i64 {index}, {trips}"), done)
        with self.scope():
            self.pools["word"].append(index)
            yield index, done
        following = self.value(f"add nuw nsw i64 {index}, 1")
        self.emit(f"store i64 {following}, ptr {counter}")
        if shape == "unrotated":
            self.emit(f"br label %{header}", f"{done}:")
        else:
            again = self.value(f"icmp ult i64 {following}, {trips}")
            self.emit(f"br i1 {again}, label %{header}, label %{done}", f"{done}:")
