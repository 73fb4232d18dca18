"""Loops full of invariant work, some of it safe only because of what comes before it."""

from tests.passes.properties.generators.effects import Effects


class Loops(Effects):
    def body(self):
        self.depth = 0
        self.exits = []
        self.shared_traps = []
        self.allocas.append("%slot = alloca [2 x i64]")
        movable = [
            self.arithmetic,
            *[self.load] * 3,
            self.indexed_access,
            self.increment,
            *[self.plain_check] * 2,
            self.overflow_check,
            *[self.array_access, self.nullable_load, self.division] * 2,
            self.reading_call,
            self.array_count,
            self.fix_lifetime,
        ]
        obstacles = [
            *[self.store] * 3,
            self.printing_call,
            self.writing_call,
            *[self.leaving_call] * 2,
            self.ordered_access,
            self.count_references,
            self.stack_slot,
            self.conditional,
            self.early_exit,
            self.switch,
        ]
        # With few kinds of statement, one obstacle is often all that keeps something in its loop.
        kinds = self.pick([1, 1, 2, 4])
        self.menu = self.random.sample(movable, kinds + 1) + self.random.sample(obstacles, kinds)
        self.menu += [self.loop] * self.chance(0.3)
        self.statements(0, 1)
        self.loop()
        self.statements(0, 1)
        if self.chance(0.1):
            self.endless_loop()

    def statements(self, least, most):
        for _ in range(self.random.randint(least, most)):
            self.pick(self.menu)()

    def nested(self, least, most):
        self.depth += 1
        if self.depth <= 3:
            self.statements(least, most)
        self.depth -= 1

    def loop(self):
        with self.counted_loop() as (_, done):
            self.exits.append(done)
            self.nested(2, 6 - self.depth)
            self.exits.pop()

    def endless_loop(self):
        """It has no exit edge, and may circle forever before it reaches its second half."""
        header = self.label()
        self.emit(f"br label %{header}", f"{header}:")
        self.nested(0, 2)
        self.emit("call void @burn_fuel()")
        self.branch_unless(self.sometimes(), header)
        self.nested(1, 3)
        self.emit(f"br label %{header}", f"{self.label()}:")

    def conditional(self):
        with self.when(self.sometimes()):
            self.nested(1, 3)

    def early_exit(self):
        if self.exits:
            stay = self.value(f"icmp ne i64 {self.bits(3)}, 1")
            self.branch_unless(stay, self.pick(self.exits))

    def switch(self):
        """One terminator goes on, skips ahead, leaves the loop and fails."""
        onward, join = self.label(), self.label()
        targets = [join, join, *self.exits[-1:], self.failure_block()]
        cases = " ".join(f"i64 {case}, label %{target}" for case, target in enumerate(targets))
        self.emit(f"switch i64 {self.bits(7)}, label %{onward} [{cases}]", f"{onward}:")
        with self.scope():
            self.nested(0, 2)
        self.emit(f"br label %{join}", f"{join}:")

    def failure_block(self):
        if self.shared_traps and self.chance(0.3):
            return self.pick(self.shared_traps)
        number = next(self.numbers) % 100 + 1
        shape = self.pick(["swift", "swift", "bare", "clang", "rustc", "rustc", "report"])
        with self.cold_block() as label:
            if shape == "swift":
                self.emit(f'call void asm sideeffect "", "n"(i32 {number})')
            if shape == "report":
                self.emit(f"call void @print(i64 {self.word()})")
            if shape == "clang":
                self.emit(f"call void @llvm.ubsantrap(i8 {number})")
            elif shape == "rustc":
                arguments = f"i64 {self.word()}, i64 {number}, ptr @shared"
                self.emit(f"call void @panic_bounds_check({arguments})")
            else:
                self.emit("call void @llvm.trap()")
            self.emit("unreachable")
        if shape in ("swift", "bare", "clang"):
            self.shared_traps.append(label)
        return label

    def fail_if(self, failed):
        if self.chance(0.2):
            failed = self.value(f"call i1 @llvm.expect.i1(i1 {failed}, i1 false)")
        if self.chance(0.1):
            # Unoptimized `__builtin_trap` falls through.
            with self.when(failed):
                self.emit("call void @llvm.trap()")
            return
        failure, onward = self.failure_block(), self.label()
        self.emit(f"br i1 {failed}, label %{failure}, label %{onward}", f"{onward}:")

    def require(self, holds, fails, operands):
        """What follows is reached only if `icmp holds` does. `fails` is the opposite predicate."""
        if self.chance(0.35):
            self.branch_unless(self.value(f"icmp {holds} {operands}"), self.failure_block())
            return
        failed = self.value(f"icmp {fails} {operands}")
        if self.chance(0.3):
            # The check may vary from one iteration to the next, though what it guards does not.
            failed = self.value(f"or i1 {failed}, {self.sometimes(15)}")
        (self.leave_if if self.chance(0.2) else self.fail_if)(failed)

    def guarded(self, holds, fails, operands, action):
        if self.chance(0.2):
            with self.when(self.value(f"icmp {holds} {operands}")):
                action()
        else:
            self.require(holds, fails, operands)
            if self.chance(0.1):
                self.emit(f"call void @llvm.assume(i1 {self.value(f'icmp {holds} {operands}')})")
            action()

    def plain_check(self):
        self.require("ne", "eq", f"i64 {self.bits(7)}, {self.random.randrange(8)}")

    def overflow_check(self):
        operation = self.pick(["sadd", "uadd", "ssub", "smul"])
        callee = f"@llvm.{operation}.with.overflow.i64"
        pair = self.value(f"call {{i64, i1}} {callee}(i64 {self.word()}, i64 {self.word()})")
        self.fail_if(self.value(f"extractvalue {{i64, i1}} {pair}, 1"))
        self.use(self.value(f"extractvalue {{i64, i1}} {pair}, 0"))

    def increment(self):
        """Swift's checked `counter += x`, whose check the original sinks below the store."""
        old = self.value("load i64, ptr @counter")
        callee = "@llvm.uadd.with.overflow.i64"
        pair = self.value(f"call {{i64, i1}} {callee}(i64 {old}, i64 {self.pick([1, -3, '%b'])})")
        new = self.value(f"extractvalue {{i64, i1}} {pair}, 0")
        self.fail_if(self.value(f"extractvalue {{i64, i1}} {pair}, 1"))
        self.emit(f"store i64 {new}, ptr @counter")

    def arithmetic(self):
        operation = self.pick(["add", "sub", "mul", "xor", "and", "or"])
        self.use(self.value(f"{operation} i64 {self.word()}, {self.word()}"))

    def access(self, place):
        kind = self.pick(["load", "load", "load", "call", "store"])
        if kind == "store":
            self.emit(f"store i64 {self.word()}, ptr {place}, align 4")
        elif kind == "call":
            self.use(self.value(f"call i64 @peek(ptr {place})"))
        else:
            self.use(self.value(f"load i64, ptr {place}, align 4"))

    def element(self, base, index):
        return self.value(f"getelementptr inbounds i64, ptr {base}, i64 {index}")

    def indexed_access(self):
        self.access(self.element(self.pick(["%p", "%q", "%own"]), self.bits(3)))

    def array_access(self):
        index = self.pick(["%a", self.bits(3), self.bits(7), 0])
        operands = f"i64 {index}, %length"
        self.guarded("ult", "uge", operands, lambda: self.access(self.element("%array", index)))

    def nullable_load(self):
        self.guarded("ne", "eq", "ptr %nullable, null", lambda: self.access("%nullable"))

    def division(self):
        divisor, dividend = self.pick(["%a", self.bits(7)]), self.word()
        operations = [f"{each} i64 {dividend}, {divisor}" for each in ("udiv", "urem", "sdiv")]
        operation = self.pick([*operations, f"call i64 @quotient(i64 {dividend}, i64 {divisor})"])
        self.guarded("ne", "eq", f"i64 {divisor}, 0", lambda: self.use(self.value(operation)))

    def array_count(self):
        """A buffer is a whole object, so its count is never another object's reference count."""

        def count(buffer):
            self.use(self.value(f"call i64 @array_count(ptr {buffer})"))

        if self.chance(0.7):
            count(self.pick(["%p", "%p", "%own"]))
        else:
            buffer = self.value(f"select i1 {self.sometimes(3)}, ptr null, ptr %p")
            self.guarded("ne", "eq", f"ptr {buffer}, null", lambda: count(buffer))

    def fix_lifetime(self):
        self.emit(f"call void @__swift_fixLifetime(ptr {self.pick(['%p', '%p', self.place()])})")

    def count_references(self):
        if self.chance(0.5):
            self.value("call ptr @swift_retain(ptr %p)")
        else:
            self.emit("call void @swift_release(ptr %p)")

    def stack_slot(self):
        self.emit("call void @llvm.lifetime.start.p0(ptr %slot)")
        place = self.element("%slot", 1)
        self.emit(f"store i64 {self.word()}, ptr {place}")
        self.use(self.value(f"load i64, ptr {place}"))
        self.emit("call void @llvm.lifetime.end.p0(ptr %slot)")
