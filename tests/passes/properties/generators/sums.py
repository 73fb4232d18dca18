"""Sums of products. The driver judges each against its exact fused and unfused values."""

from tests.passes.properties.generators.base import Generator


class Sums(Generator):
    back_end = ("-O1", "-mcpu=native")  # Only an optimizing back end fuses.

    def body(self):
        for _ in range(self.random.randint(1, 4)):
            self.real = self.pick(["double", "float"])
            self.lanes = self.pick([1, 1, 2, 4])
            self.kind = self.real if self.lanes == 1 else f"<{self.lanes} x {self.real}>"
            self.sum()

    def operand(self):
        """A value, and its lanes."""
        lanes = [self.value(f"call {self.real} @random_{self.real}()") for _ in range(self.lanes)]
        if self.lanes == 1:
            return lanes[0], lanes
        vector = "poison"
        for index, lane in enumerate(lanes):
            vector = self.value(
                f"insertelement {self.kind} {vector}, {self.real} {lane}, i32 {index}"
            )
        return vector, lanes

    def lane(self, value, index):
        if self.lanes == 1:
            return value
        return self.value(f"extractelement {self.kind} {value}, i32 {index}")

    def flags(self, contract):
        return self.pick(["", "", "nnan", "ninf nsz"]) + " contract" * contract

    def sum(self):
        operands = [self.operand() for _ in range(4)]
        factors = [lanes for _, lanes in operands]
        contract = self.chance(0.75)
        terms, used_again, may_fuse = [], [], 0
        for side in (0, 1):
            (left, _), (right, _) = operands[2 * side : 2 * side + 2]
            if self.chance(0.3):
                terms.append(left)
                factors[2 * side + 1] = ["1.0"] * self.lanes
                continue
            marked = self.chance(0.15)
            terms.append(self.value(f"fmul {self.flags(marked)} {self.kind} {left}, {right}"))
            if shared := self.chance(0.25):
                used_again.append((terms[-1], factors[2 * side : 2 * side + 2]))
            if contract and (marked or not shared):
                may_fuse |= 1 << side
        operation = self.pick(["fadd", "fsub"])
        total = self.value(f"{operation} {self.flags(contract)} {self.kind} {', '.join(terms)}")
        if operation == "fsub":
            factors[2] = [self.value(f"fneg {self.real} {lane}") for lane in factors[2]]
        self.judge(total, factors, may_fuse)
        for product, pair in used_again:
            self.judge(product, [*pair, *[["0.0"] * self.lanes] * 2], 0)

    def judge(self, result, factors, may_fuse):
        for index, lanes in enumerate(zip(*factors, strict=True)):
            reals = ", ".join(f"{self.real} {each}" for each in (self.lane(result, index), *lanes))
            self.emit(f"call void @judge_{self.real}({reals}, i32 {may_fuse})")
