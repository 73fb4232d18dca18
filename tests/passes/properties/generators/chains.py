"""Runs of adjacent loads and stores, in any order, with things between that forbid merging."""

from functools import partial

from tests.passes.properties.generators.effects import Effects
from tests.passes.properties.harness import check_alignments

SIZES = {"i8": 1, "i16": 2, "half": 2, "i32": 4, "float": 4, "i64": 8, "double": 8}
ALIGNMENTS = {"%p": 16, "%q": 4, "%own": 16, "@shared": 16, "end": 16, "cast": 4, "indexed": 4}


class Chains(Effects):
    @classmethod
    def instrument(cls, module):
        return check_alignments(super().instrument(module))

    def body(self):
        self.block()
        if self.chance(0.3):
            with self.counted_loop() if self.chance(0.5) else self.when(self.sometimes()):
                self.block()
        if self.chance(0.2):
            self.walk_to_the_edge()

    def block(self):
        queues = [self.chain() for _ in range(self.random.randint(1, 3))]
        obstacles = [
            self.load,
            self.store,
            self.reading_call,
            self.printing_call,
            self.writing_call,
            self.leaving_call,
            self.ordered_access,
        ]
        queues.append(self.random.choices(obstacles, k=self.pick([0, 1, 1, 2, 3])))
        turns = [queue for queue in queues for _ in queue]
        if self.chance(0.7):
            self.random.shuffle(turns)
        for queue in turns:
            queue.pop(0)()

    def chain(self):
        kind = self.pick(["i32", "i32", "i32", "float", "float", "i8", "i16", *SIZES])
        size = SIZES[kind]
        length = self.random.randint(2, 20 // size + 3)
        start = self.random.randrange(4) * (1 if self.chance(0.15) else self.pick([size, 16]))
        members = [(start + size * index, kind) for index in range(length)]
        if self.chance(0.2):
            members.append(self.pick(members))
        if self.chance(0.2):
            index = self.random.randrange(length)
            members[index] = members[index][0] + self.pick([0, 0, 1]), self.pick(list(SIZES))
        if self.chance(0.15):
            members.remove(self.pick(members))
        order = self.pick(["ascending", "ascending", "descending", "shuffled"])
        if order == "descending":
            members.reverse()
        elif order == "shuffled":
            self.random.shuffle(members)

        origin = self.pick(["%p", "%q", *ALIGNMENTS])
        extent = max(offset + SIZES[kind] for offset, kind in members)
        base, bias = self.base(origin), -extent if origin == "end" else 0
        accesses = self.pick(
            [[self.read], [self.write], [self.read], [self.write], [self.read, self.write]]
        )
        return [
            partial(self.pick(accesses), kind, base, offset + bias, ALIGNMENTS[origin])
            for offset, kind in members
        ]

    def base(self, origin):
        if origin == "end":  # One byte too many faults.
            return "ptr " + self.value("getelementptr i64, ptr %array, i64 %length")
        if origin == "cast":  # Another address space, over the same memory.
            return "ptr addrspace(1) " + self.value("addrspacecast ptr %q to ptr addrspace(1)")
        if origin == "indexed":
            return "ptr " + self.value(f"getelementptr i32, ptr %p, i64 {self.bits(7)}")
        return f"ptr {origin}"

    def address(self, kind, base, offset, base_alignment):
        """The pointer operand, with an alignment that is true but not always the best."""
        alignment = min(base_alignment, offset & -offset or base_alignment)
        alignment = min(alignment, self.pick([1, SIZES[kind], SIZES[kind], 16]))
        element = kind if offset % SIZES[kind] == 0 and self.chance(0.5) else "i8"
        place = self.value(f"getelementptr {element}, {base}, i64 {offset // SIZES[element]}")
        return f"{base.rpartition(' ')[0]} {place}, align {alignment}"

    def read(self, kind, *place):
        bits = f"i{8 * SIZES[kind]}"
        loaded = self.value(f"load {kind}, {self.address(kind, *place)}")
        if kind != bits:
            loaded = self.value(f"bitcast {kind} {loaded} to {bits}")
        self.use(loaded if bits == "i64" else self.value(f"zext {bits} {loaded} to i64"))

    def write(self, kind, *place):
        bits = f"i{8 * SIZES[kind]}"
        stored = self.value(f"add i64 {self.word()}, {next(self.numbers)}")
        if bits != "i64":
            stored = self.value(f"trunc i64 {stored} to {bits}")
        if kind != bits:
            stored = self.value(f"bitcast {bits} {stored} to {kind}")
        self.emit(f"store {kind} {stored}, {self.address(kind, *place)}")

    def walk_to_the_edge(self):
        """Each word is there only if the call before it came back."""
        access = self.pick([self.read, self.write])
        for index in range(3):
            self.leave_if(self.value(f"icmp ule i64 %length, {index}"))
            access("i32", "ptr %array", 8 * index, 8)
            access("i32", "ptr %array", 8 * index + 4, 8)
