"""Functions that keep interior pointers and escaped addresses alive across safepoints.

The driver's collector moves every object at every safepoint and poisons its old place. Only base
references learn the new address: `instrument` passes them through `relocated` at each use.
"""

import re

from tests.passes.properties.generators.base import Generator

LINK = 120  # An object holds this many bytes of data, then a reference.
NAME = r"%[\w.$-]+"


class References(Generator):
    """Ark's 32-bit references."""

    reference = "ptr addrspace(271)"
    bits_wide = 32
    attributes = 'gc "ark"'
    declarations = "declare ptr addrspace(271) @object(i64)"
    target = """
        target datalayout =
            "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
        target triple = "x86_64-pc-linux-gnu"
    """

    @classmethod
    def instrument(cls, module):
        module = re.sub(r' gc "[^"]+"', "", module)
        return re.sub(
            r"^define .*?^}", lambda each: cls.relocate(each[0]), module, flags=re.M | re.S
        )

    @classmethod
    def relocate(cls, function):
        reference = re.escape(cls.reference)
        definition = rf"({NAME}) = (?:call|invoke|load|phi|freeze|select i1 \S+) {reference}"
        bases = set(re.findall(definition, function))
        lines = []
        for line in function.splitlines():
            result, equals, operation = line.rpartition(" = ")
            # A phi hands on a stale base, which is relocated where the phi is used.
            used = () if operation.startswith("phi ") else re.findall(NAME, operation)
            fresh = {}
            for base in sorted(bases.intersection(used)):
                name = fresh[base] = f"%relocated.{len(lines)}"
                lines += [
                    f"{name}.old = ptrtoint {cls.reference} {base} to i64",
                    f"{name}.new = call i64 @relocated(i64 {name}.old)",
                    f"{name} = inttoptr i64 {name}.new to {cls.reference}",
                ]
            operation = re.sub(
                NAME, lambda each, fresh=fresh: fresh.get(each[0], each[0]), operation
            )
            lines.append(result + equals + operation)
        return "\n".join(lines)

    def body(self):
        self.depth = 0
        # A cursor is at most 48 bytes into its object. Addresses and pointers are escaped cursors.
        self.types = {
            "base": self.reference,
            "cursor": self.reference,
            "address": self.pick(["i64", f"i{self.bits_wide}"]),
            "pointer": "ptr",
        }
        self.pools |= {kind: [] for kind in self.types}
        self.variables = {}
        for _ in range(2):
            self.pools["base"].append(
                self.value(f"call {self.reference} @object(i64 {self.word()})")
            )
        self.variables = {
            kind: self.variable(self.types[kind], self.make(kind)) for kind in self.types
        }
        self.statements(4, 9)
        self.read()

    def statements(self, least, most):
        menu = {self.safepoint: 5, self.read: 4, self.write: 2, self.assign: 4, self.relink: 1}
        menu |= {self.compare: 1, self.read_nullable: 1, self.read_from_afar: 1}
        menu |= {self.read_disguised: 2, self.invoke_for_cursor: 1}
        if self.depth < 2:
            menu |= {self.conditional: 3, self.loop: 2, self.scan: 1, self.switch: 1}
        self.depth += 1
        for _ in range(self.random.randint(least, most)):
            self.one_of(menu)()
        self.depth -= 1

    def get(self, kind):
        source = self.pick(["pool", "pool", "variable", "variable", "new"])
        if source == "variable" and self.variables:
            return self.value(f"load {self.types[kind]}, ptr {self.variables[kind]}")
        if source == "pool" and self.pools[kind]:
            return self.pick(self.pools[kind])
        return self.make(kind)

    def make(self, kind):
        if self.pools[kind] and self.chance(0.25):
            choices = (f"{self.types[kind]} {self.get(kind)}" for _ in range(2))
            made = self.value(f"select i1 {self.sometimes()}, {', '.join(choices)}")
        elif kind == "base":
            made = self.value(f"load {self.reference}, {self.reference} {self.link()}")
        elif kind == "cursor":
            made = self.get("base")
            for _ in range(self.pick([0, 1, 1, 2])):
                made = self.advance(made)
        else:
            cast = "ptrtoint" if kind == "address" else "addrspacecast"
            made = self.value(f"{cast} {self.reference} {self.get('cursor')} to {self.types[kind]}")
        self.pools[kind].append(made)
        return made

    def offset(self, pointer, element, *indices, flag="inbounds"):
        operands = ", ".join([element, f"{self.reference} {pointer}", *indices])
        return self.value(f"getelementptr {flag} {operands}")

    def advance(self, pointer):
        """At most 24 bytes further on."""
        index = self.bits(3)
        narrow = self.value(f"trunc i64 {index} to {(width := self.pick(['i8', 'i32']))}")
        steps = [
            ("i8", f"i32 {self.random.randint(1, 24)}"),
            ("i64", f"i64 {index}"),
            ("i32", f"{width} {narrow}"),
            ("{i32, i16, [4 x i32]}", "i32 0", "i32 2", f"i64 {index}"),
        ]
        return self.offset(pointer, *self.pick(steps), flag=self.pick(["", "inbounds"]))

    def link(self):
        return self.offset(self.pick(self.pools["base"]), "i8", f"i32 {LINK}")

    def place(self):
        if self.chance(0.25):
            return f"ptr {self.get('pointer')}"
        cursor = self.get("cursor")
        return f"{self.reference} {self.advance(cursor) if self.chance(0.4) else cursor}"

    def load(self, place):
        self.use(self.value(f"load i64, {place}, align 1"))

    def safepoint(self):
        if self.chance(0.85):
            self.emit("call void @safepoint()")
            return
        condition, onward = self.sometimes(3), self.label()
        with self.cold_block() as handler:
            exception = self.value("landingpad {ptr, i32} cleanup")
            self.write()
            self.emit(f"resume {{ptr, i32}} {exception}")
        call = f"void @safepoint_or_throw(i1 zeroext {condition})"
        self.emit(f"invoke {call} to label %{onward} unwind label %{handler}", f"{onward}:")

    def read(self):
        if self.chance(0.75):
            self.load(self.place())
            return
        address = self.get("address")
        if self.types["address"] != "i64":
            address = self.value(f"zext i32 {address} to i64")
        self.use(self.value(f"call i64 @peek_integer(i64 {address})"))

    def write(self):
        self.emit(f"store i64 {self.word()}, {self.place()}, align 1")

    def assign(self):
        kind = self.pick(["cursor", "cursor", *self.types])
        self.emit(f"store {self.types[kind]} {self.get(kind)}, ptr {self.variables[kind]}")

    def relink(self):
        self.emit(f"store {self.reference} {self.get('base')}, {self.reference} {self.link()}")

    def compare(self):
        kind = self.pick(list(self.types))
        same = self.value(f"icmp eq {self.types[kind]} {self.get(kind)}, {self.get(kind)}")
        self.use(self.value(f"zext i1 {same} to i64"))

    def read_nullable(self):
        kind = self.pick(["cursor", "pointer"])
        pointer = self.types[kind]
        maybe = self.variable(pointer, "null")
        with self.when(self.sometimes()):
            self.emit(f"store {pointer} {self.get(kind)}, ptr {maybe}")
        chosen = self.value(f"load {pointer}, ptr {maybe}")
        self.safepoint()
        with self.when(self.value(f"icmp ne {pointer} {chosen}, null")):
            self.load(f"{pointer} {chosen}")

    def read_from_afar(self):
        """The pointer is far outside its object while the object moves."""
        # Objects lie 256 bytes apart, and none of these lands on the start of another.
        distance = self.pick([-100, 1124, -(2 ** (self.bits_wide - 4)) - 100])
        choices = [self.offset(self.get("cursor"), "i8", f"i64 {distance}", flag="") for _ in "ab"]
        operands = ", ".join(f"{self.reference} {each}" for each in choices)
        far = self.value(f"select i1 {self.sometimes()}, {operands}")
        self.safepoint()
        self.load(f"{self.reference} {self.offset(far, 'i8', f'i64 {-distance}', flag='')}")

    def read_disguised(self):
        """What crosses the safepoint is derived, though not by a plain GEP."""
        disguise = self.pick(["sum", "unmanaged step", "round trip", "freeze", "mask"])
        if disguise == "sum":
            address = self.value(f"ptrtoint {self.reference} {self.get('cursor')} to i64")
            address = self.value(f"add i64 {address}, {self.bits(15)}")
            self.safepoint()
            self.use(self.value(f"call i64 @peek_integer(i64 {address})"))
            return
        kind, cursor = self.reference, f"{self.reference} {self.get('cursor')}"
        if disguise == "unmanaged step":
            kind, hidden = "ptr", f"getelementptr i8, ptr {self.get('pointer')}, i64 {self.bits(7)}"
        elif disguise == "round trip":
            hidden = f"inttoptr i64 {self.value(f'ptrtoint {cursor} to i64')} to {kind}"
        elif disguise == "freeze":
            hidden = f"freeze {cursor}"
        else:
            hidden = f"call {kind} @llvm.ptrmask({cursor}, i{self.bits_wide} -8)"
        place = f"{kind} {self.value(hidden)}"
        self.safepoint()
        self.load(place)

    def invoke_for_cursor(self):
        """A phi takes the result of the invoke that ends its predecessor."""
        calling, deriving, join = self.label(), self.label(), self.label()
        with self.cold_block() as handler:
            self.emit(f"resume {{ptr, i32}} {self.value('landingpad {ptr, i32} cleanup')}")
        derived = self.advance(self.get("base"))
        self.emit(f"br i1 {self.sometimes()}, label %{calling}, label %{deriving}", f"{calling}:")
        call = f"{self.reference} @object(i64 {self.word()})"
        base = self.value(f"invoke {call} to label %{join} unwind label %{handler}")
        self.emit(f"{deriving}:", f"br label %{join}", f"{join}:")
        inputs = f"[{base}, %{calling}], [{derived}, %{deriving}]"
        self.pools["cursor"].append(self.value(f"phi {self.reference} {inputs}"))

    def conditional(self):
        with self.when(self.sometimes()):
            self.assign()
            self.statements(0, 3)

    def switch(self):
        """Two of its edges join the same pair of blocks."""
        other, join = self.label(), self.label()
        cases = f"i64 0, label %{join} i64 1, label %{join}"
        self.emit(f"switch i64 {self.bits(3)}, label %{other} [{cases}]", f"{other}:")
        with self.scope():
            self.assign()
        self.emit(f"br label %{join}", f"{join}:")

    def loop(self):
        with self.counted_loop():
            self.statements(2, 4)

    def scan(self):
        """An interior pointer walks up or down until it meets another."""
        low = self.get("cursor")
        high = self.offset(low, "i64", f"i64 {self.bits(3)}")
        start, end, step = self.pick([(low, high, 1), (high, low, -1)])
        walker, header, done = self.variable(self.reference, start), self.label(), self.label()
        self.emit(f"br label %{header}", f"{header}:")
        current = self.value(f"load {self.reference}, ptr {walker}")
        self.branch_unless(self.value(f"icmp ne {self.reference} {current}, {end}"), done)
        with self.scope():
            # A stale pointer would never meet the end.
            self.emit("call void @burn_fuel()")
            self.statements(0, 2)
            self.safepoint()
            self.load(f"{self.reference} {current}")
        following = self.offset(current, "i64", f"i32 {step}")
        self.emit(f"store {self.reference} {following}, ptr {walker}")
        self.emit(f"br label %{header}", f"{done}:")


class WideReferences(References):
    """64-bit references, to a heap that 32 bits cannot reach."""

    reference = "ptr addrspace(1)"
    bits_wide = 64
    target = ""
    heap_address = 0x12_9000_0000
    attributes = 'gc "moving"'
    declarations = "declare ptr addrspace(1) @object(i64)"
