"""Statements that memory accesses and checks must not be moved across carelessly."""

from tests.passes.properties.generators.base import Generator


class Effects(Generator):
    def place(self):
        """The address of 8 valid bytes, aligned to 4."""
        base = self.pick(["%p", "%p", "%q", "%q", "%own", "@shared", "@counter"])
        if base == "@counter":
            return base
        offset = 4 * self.random.randrange(8) + (32 if base == "@shared" else 0)
        return self.value(f"getelementptr inbounds i8, ptr {base}, i64 {offset}")

    def load(self):
        self.use(self.value(f"load i64, ptr {self.place()}, align 4"))

    def store(self):
        self.emit(f"store i64 {self.word()}, ptr {self.place()}, align 4")

    def reading_call(self):
        self.use(
            self.value(self.pick([f"call i64 @peek(ptr {self.place()})", "call i64 @checksum()"]))
        )

    def printing_call(self):
        self.emit(self.pick([f"call void @print(i64 {self.word()})", "call void @observe()"]))

    def writing_call(self):
        place = self.place()
        calls = [
            "@scramble()",
            f"@poke(ptr {place}, i64 {self.word()})",
            f"@llvm.memset.p0.i64(ptr {place}, i8 7, i64 6, i1 false)",
            f"@llvm.memmove.p0.p0.i64(ptr {place}, ptr %q, i64 8, i1 false)",
        ]
        self.emit(f"call void {self.pick(calls)}")

    def leave_if(self, condition):
        """A call that does not come back if `condition` holds."""
        callee = self.pick(["exit_if", "hang_if", "throw_if"])
        if callee == "exit_if":
            self.emit(f"call void @exit_if(i1 zeroext {condition})")
        elif callee == "hang_if" or self.chance(0.7):
            self.use(self.value(f"call i64 @{callee}(i1 zeroext {condition})"))
        else:
            self.use(self.invoke(f"i64 @throw_if(i1 zeroext {condition})"))

    def invoke(self, call):
        with self.cold_block() as cleanup:
            exception = self.value("landingpad {ptr, i32} cleanup")
            self.emit(f"call void @print(i64 {self.word()})", f"resume {{ptr, i32}} {exception}")
        onward = self.label()
        result = self.value(f"invoke {call} to label %{onward} unwind label %{cleanup}")
        self.emit(f"{onward}:")
        return result

    def leaving_call(self):
        self.leave_if(self.sometimes(7))

    def ordered_access(self):
        place = self.place()
        if self.chance(0.4):
            statements = [
                "fence seq_cst",
                f"store volatile i32 5, ptr {place}, align 4",
                f"store atomic i32 6, ptr {place} seq_cst, align 4",
                f"cmpxchg ptr {place}, i32 0, i32 9 seq_cst seq_cst, align 4",
            ]
            statement = self.pick(statements)
            (self.value if statement.startswith("cmpxchg") else self.emit)(statement)
            return
        reads = [
            f"load volatile i32, ptr {place}, align 4",
            f"load atomic i32, ptr {place} acquire, align 4",
            f"atomicrmw add ptr {place}, i32 3 seq_cst, align 4",
        ]
        self.use(self.value(f"zext i32 {self.value(self.pick(reads))} to i64"))
