"""Replace a compare-and-swap loop by the one atomic update that it performs.

The loop ends with the one swap that succeeds, which stores `operation(old, operand)` over `old`.
If the loop does nothing else and keeps nothing but its guess, earlier tries leave no trace, so it
may as well guess right at once. The update returns that guess, and the loop's own instructions
still compute the new value from it.
"""

from dataclasses import dataclass

from ...framework import NoOptions, Report, function_pass
from ...ir import (
    Branch,
    Builder,
    Cast,
    CompareExchange,
    ExtractValue,
    Function,
    Instruction,
    Load,
    Phi,
    Value,
    called_name,
)
from . import ptx_atomics
from .gpu_atomics import as_addition, stays_on_device

EXAMPLE = """
define i32 @count(ptr %bin) {
entry:
  %first = load atomic i32, ptr %bin monotonic, align 4
  br label %try
try:
  %old = phi i32 [ %first, %entry ], [ %seen, %try ]
  %new = add i32 %old, 1
  %pair = cmpxchg ptr %bin, i32 %old, i32 %new seq_cst monotonic
  %seen = extractvalue { i32, i1 } %pair, 0
  %swapped = extractvalue { i32, i1 } %pair, 1
  br i1 %swapped, label %done, label %try
done:
  ret i32 %new
}
"""

OPCODES = ("add", "sub", "and", "or", "xor", "fadd", "fsub")
INTRINSICS = {"llvm.smin": "min", "llvm.smax": "max", "llvm.umin": "umin", "llvm.umax": "umax"}
OVER_PCIE = ("add", "sub", "xchg")
"""On the host's memory, an AMD GPU's other updates are silently lost. `sub` is spelt as `add`."""
SEEN, SWAPPED = 0, 1


def _without_bitcasts(value: Value) -> Value:
    while isinstance(value, Cast) and value.opcode == "bitcast":
        value = value.source
    return value


def _is_field(value: Value | None, swap: CompareExchange, index: int) -> bool:
    return isinstance(value, ExtractValue) and (value.operands, value.indices) == ([swap], [index])


@dataclass(frozen=True)
class RetryLoop:
    swap: CompareExchange
    guess: Phi

    @staticmethod
    def around(swap: CompareExchange) -> "RetryLoop | None":
        """One block, which runs again with the value that it saw until the swap succeeds."""
        block, guess = swap.block, _without_bitcasts(swap.expected)
        branch = block.terminator
        if not isinstance(guess, Phi) or block.phis != [guess] or not isinstance(branch, Branch):
            return None
        retries = [each is block for each in block.successors] == [False, True]
        if not retries or not _is_field(branch.condition, swap, SWAPPED):
            return None
        [again] = [value for value, source in guess.incoming if source is block]
        others = [each for each in block.instructions if each is not swap]
        if any(each.may_read or each.has_side_effects for each in others):
            return None
        loop = RetryLoop(swap, guess)
        is_plain = not swap.is_volatile and loop.is_invariant(swap.pointer)
        is_unpacked = all(isinstance(each, ExtractValue) for each in swap.users)
        learns = _is_field(_without_bitcasts(again), swap, SEEN)
        return loop if is_plain and is_unpacked and learns else None

    def is_invariant(self, value: Value) -> bool:
        return not isinstance(value, Instruction) or value.block is not self.swap.block

    def update(self) -> tuple[str, Value] | None:
        """The operation, as `atomicrmw` names it, and its operand."""
        if self.is_invariant(self.swap.value):
            return "xchg", self.swap.value
        new = _without_bitcasts(self.swap.value)
        if not isinstance(new, Instruction) or new.type.is_vector:
            return None
        intrinsic = INTRINSICS.get(called_name(new).rpartition(".")[0])
        if not intrinsic and new.opcode not in OPCODES:
            return None
        operation, (left, right, *_) = intrinsic or new.opcode, new.operands
        orders = [(left, right)] if operation.endswith("sub") else [(left, right), (right, left)]
        for old, operand in orders:
            if _without_bitcasts(old) is self.guess and self.is_invariant(operand):
                return operation, operand
        return None

    def replace_by(self, old: Value, build: Builder) -> None:
        """The builder stands after `old`, and before all that the loop did."""
        swap, guess, block = self.swap, self.guess, self.swap.block
        done = block.successors[0]
        first_guesses = dict.fromkeys(map(_without_bitcasts, guess.operands))
        first_loads = [each for each in first_guesses if isinstance(each, Load)]
        casts = [each for each in guess.operands if isinstance(each, Cast)]
        guess.replace_and_erase(build.cast("bitcast", old, guess.type))
        seen = build.cast("bitcast", old, swap.expected.type)
        for field in swap.users:
            assert isinstance(field, ExtractValue)
            field.replace_and_erase(seen if field.indices == [SEEN] else field.type.integer(1))
        swap.erase()
        Builder.before(block.terminator).jump(done)
        block.terminator.erase()
        for cast in casts:
            if not cast.is_erased:
                cast.erase_if_dead()
        for each in first_loads:
            # LLVM keeps even an unused monotonic load, though it orders nothing.
            is_idle = not each.is_erased and not each.is_used and not each.is_volatile
            if is_idle and each.ordering == "monotonic":
                each.erase()


def _obstacle(swap: CompareExchange, operation: str, operand: Value) -> str | None:
    if not swap.value.type.is_integer or swap.value.type.bits > 64:
        return "only numbers of up to 64 bits have one"
    triple = swap.function.module.triple
    if triple.startswith("nvptx"):
        return ptx_atomics.obstacle(swap, operation, operand.type)
    if operand.type.is_float:
        return "this target has no atomic float addition that is sure to round as Julia does"
    if triple.startswith("amdgcn") and operation not in OVER_PCIE and not stays_on_device(swap):
        return f"an AMD GPU's atomic {operation} does not reach the host's memory over PCIe"
    return None


@function_pass("julia-atomic-modify", example=EXAMPLE)
def run(function: Function, options: NoOptions, report: Report) -> None:
    """Replaces a compare-and-swap loop with one atomic instruction, which never has to retry.

    Julia compiles an update such as `@atomic x.n += 1` into a loop that repeats until no other
    thread has interfered. The pass replaces that loop if the update is `+`, `-`, `&`, `|`, `xor`,
    `min`, `max` or a plain swap. The new instruction has the same memory ordering, and is atomic
    for the same set of threads (its *scope*).

    `julia-gpu` runs it at `O2` and `O3`. In your own pipeline, first inline the operation and run
    `instcombine` and `licm`.

    Some cases depend on the target:

    - Floating-point updates stay loops, except for `Float64` addition and subtraction on NVIDIA
      GPUs. NVIDIA's `Float32` instruction is not used, because it flushes subnormal numbers to
      zero.
    - On NVIDIA GPUs, the pass uses NVVM's intrinsics where LLVM's back end would lose the ordering
      or the scope.
    - On AMD GPUs, if the memory might be the host's, only `+`, `-` and a swap are replaced. PCIe
      carries no other update.
    """
    for swap in function.instructions("cmpxchg"):
        assert isinstance(swap, CompareExchange)
        loop = RetryLoop.around(swap) if swap.block.is_reachable else None
        if not loop:
            continue
        if not (update := loop.update()):
            report.missed(swap, "NotSimple", "stays a loop: no atomic instruction does this update")
        elif obstacle := _obstacle(swap, *update):
            report.missed(swap, "NoInstruction", f"stays a loop: {obstacle}")
        else:
            report.passed(swap, "Update", f"the loop became one atomic {update[0]}")
            build = Builder.before(swap.block.insertion_point).located_at(swap)
            loop.replace_by(_update(build, swap, *update), build)


def _update(build: Builder, swap: CompareExchange, operation: str, operand: Value) -> Value:
    triple = swap.function.module.triple
    if triple.startswith("nvptx"):
        return ptx_atomics.update(build, swap, operation, operand)
    if triple.startswith("amdgcn"):
        operation, operand = as_addition(build, operation, operand)
    return build.atomic_rmw(
        operation, swap.pointer, operand, swap.alignment, swap.ordering, swap.scope
    )
