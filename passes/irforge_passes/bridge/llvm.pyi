# Generated from the bindings in src/ by `python -m irforge_passes.bridge.stubs`.
from collections.abc import Callable, Mapping, Sequence
import enum

import typing

Opcode = typing.Literal['ret', 'br', 'switch', 'indirectbr', 'invoke', 'resume', 'unreachable', 'cleanupret', 'catchret', 'catchswitch', 'callbr', 'fneg', 'add', 'fadd', 'sub', 'fsub', 'mul', 'fmul', 'udiv', 'sdiv', 'fdiv', 'urem', 'srem', 'frem', 'shl', 'lshr', 'ashr', 'and', 'or', 'xor', 'alloca', 'load', 'store', 'getelementptr', 'fence', 'cmpxchg', 'atomicrmw', 'trunc', 'zext', 'sext', 'fptoui', 'fptosi', 'uitofp', 'sitofp', 'fptrunc', 'fpext', 'ptrtoint', 'ptrtoaddr', 'inttoptr', 'bitcast', 'addrspacecast', 'cleanuppad', 'catchpad', 'icmp', 'fcmp', 'phi', 'call', 'select', 'va_arg', 'extractelement', 'insertelement', 'shufflevector', 'extractvalue', 'insertvalue', 'landingpad', 'freeze']

VERSION: str = '22.1.8'

class LlvmError(Exception):
    pass

class ErasedError(ReferenceError):
    pass

def opcodes() -> list[str]: ...

class Value:
    def __hash__(self) -> int:
        """Return hash(self)."""

    @property
    def is_erased(self) -> bool: ...

    @property
    def constant_string(self) -> str | None:
        """The C string that this points to, if that is a constant."""

    @property
    def name(self) -> str: ...

    @name.setter
    def name(self, arg: str, /) -> None: ...

    @property
    def type(self) -> Type: ...

    @property
    def operands(self) -> list[Value]: ...

    @property
    def is_used(self) -> bool: ...

    @property
    def has_one_use(self) -> bool: ...

    @property
    def users(self) -> list[Value]:
        """One entry for each use. Numbers, null and undef list none."""

    @property
    def uses(self) -> list[tuple[Value, int]]:
        """Each user, with the index of the operand."""

    def replace_uses_with(self, replacement: Value) -> None: ...

    def __str__(self) -> str:
        """Slow in a large module: for debugging, not for remarks."""

    def is_available_at(self, instruction: Instruction) -> bool:
        """Whether its definition dominates that instruction."""

    @property
    def underlying_object(self) -> Value: ...

    def known_alignment(self, at: Instruction) -> int:
        """The alignment that this pointer is proven to have there."""

    def known_bits(self, at: Instruction) -> tuple[int, int]:
        """Masks of the bits known to be zero and to be one."""

    def is_well_defined(self, at: Instruction) -> bool:
        """Certainly neither undef nor poison there."""

    def split_address(self, at: Instruction) -> tuple[int, int]:
        """
        By scalar evolution, a key and a constant offset: pointers with equal keys differ by their offsets.
        Keys hold until the next edit, and their order means nothing.
        """

class Argument(Value):
    @property
    def index(self) -> int: ...

    @property
    def function(self) -> Function: ...

class Block(Value):
    @property
    def function(self) -> Function: ...

    @property
    def instructions(self) -> list[Instruction]: ...

    @property
    def phis(self) -> list[Phi]: ...

    @property
    def terminator(self) -> Instruction: ...

    @property
    def insertion_point(self) -> Instruction:
        """The first instruction after the phis and any landing pad."""

    @property
    def successors(self) -> list[Block]: ...

    @property
    def predecessors(self) -> list[Block]:
        """One for each edge."""

    def remove_predecessor(self, block: Block) -> None:
        """
        Drop one edge's entry from each phi. The other block's terminator is left alone.
        """

    def split_before(self, instruction: Instruction, name: str = '') -> Block:
        """
        Move that instruction and the rest into a new block, which is returned.
        """

    def split_edge(self, successor: Block) -> Block:
        """Put one new block on all edges to that successor."""

    def merge_into_predecessor(self) -> bool:
        """If each is the other's only neighbour. This block is then erased."""

    def erase(self) -> None: ...

    def dominates(self, other: Block) -> bool: ...

    @property
    def is_reachable(self) -> bool: ...

    @property
    def immediate_dominator(self) -> Block | None: ...

    @property
    def loop_header(self) -> Block | None:
        """Of the innermost loop that holds this block."""

    def describe_loop(self) -> tuple[list[Block], Block | None, list[Block]]:
        """
        The blocks, the preheader and the inner loops' headers of the innermost loop that holds this block.
        """

    def close_loop(self) -> None:
        """
        Put this block's innermost loop in LCSSA form: its values leave only through phis in its exits.
        """

    def loop_is_bounded(self) -> bool: ...

class InlineAsm(Value):
    @property
    def text(self) -> str: ...

    @property
    def constraints(self) -> str: ...

class Constant(Value):
    @property
    def is_zero(self) -> bool: ...

class ConstantInt(Constant):
    @property
    def signed(self) -> int: ...

    @property
    def unsigned(self) -> int: ...

class ConstantExpr(Constant):
    @property
    def opcode(self) -> Opcode: ...

class Undef(Constant):
    @property
    def is_poison(self) -> bool: ...

class Global(Constant):
    @property
    def module(self) -> Module: ...

    @property
    def value_type(self) -> Type: ...

    @property
    def is_declaration(self) -> bool: ...

    @property
    def is_thread_local(self) -> bool: ...

    @property
    def is_internal(self) -> bool: ...

    @is_internal.setter
    def is_internal(self, arg: bool, /) -> None: ...

    def erase(self) -> None: ...

    @property
    def linkage(self) -> Linkage: ...

    @linkage.setter
    def linkage(self, arg: Linkage, /) -> None: ...

    @property
    def is_dso_local(self) -> bool: ...

    @is_dso_local.setter
    def is_dso_local(self, arg: bool, /) -> None: ...

    @property
    def has_unnamed_address(self) -> bool: ...

    @has_unnamed_address.setter
    def has_unnamed_address(self, arg: bool, /) -> None: ...

    @property
    def has_default_visibility(self) -> bool: ...

    @property
    def is_ifunc(self) -> bool: ...

    def hide(self) -> None: ...

    @property
    def is_interposable(self) -> bool: ...

    @property
    def is_used_by_metadata(self) -> bool: ...

    @property
    def section(self) -> str: ...

    @property
    def comdat(self) -> tuple[str, bool] | None:
        """Its name, and whether its selection kind is `any`."""

    @property
    def source_line(self) -> tuple[str, int] | None:
        """The file and line, from its debug info."""

    def has_metadata(self, arg: str, /) -> bool: ...

    def references(self) -> tuple[dict[Value, int], list[Global], list[Function]]:
        """
        What it calls and how often, the globals whose address it takes, and the functions whose labels it takes.
        """

    def drop_metadata(self) -> None: ...

    def leave_comdat(self) -> None: ...

class Function(Global):
    @property
    def arguments(self) -> list[Argument]: ...

    @property
    def blocks(self) -> list[Block]: ...

    @property
    def entry(self) -> Block: ...

    @property
    def gc(self) -> str | None: ...

    def instructions(self, *opcodes: Opcode) -> list[Instruction]:
        """
        Those with these opcodes, or all. The list is a copy, so it is safe to edit while walking it.
        """

    def remove_unreachable_blocks(self) -> None: ...

    def add_block(self, name: str = '', before: Block | None = None) -> Block: ...

    def reverse_postorder(self) -> list[Block]:
        """The reachable blocks, each after all that dominate it."""

    def has_attribute(self, name: str, at: int | None = None) -> bool:
        """
        `at` is a parameter's index, or -1 for the result. A call also has its callee's attributes.
        """

    def attribute(self, name: str, at: int | None = None) -> str | None:
        """Its value, which is empty for a plain flag."""

    def set_attribute(self, name: str, value: str = '', at: int | None = None) -> None: ...

    def set_type_attribute(self, name: str, type: Type, at: int) -> None:
        """Such as a parameter's `byval`."""

    def remove_attribute(self, name: str, at: int | None = None) -> None: ...

    def loop_headers(self) -> list[Block]:
        """Each loop before those inside it."""

    @property
    def convention(self) -> int:
        """The calling convention's number, as in `cc 71`."""

    @convention.setter
    def convention(self, arg: int, /) -> None: ...

    def with_parameters(self, parameters: Sequence[int | Type]) -> Function:
        """
        Replace the function. Each parameter is an old one's index or a new one's type. Its calls then need `with_arguments`.
        """

    def verify(self) -> str:
        """The verifier's report, which is empty for a valid function."""

    @property
    def target_cpu(self) -> str:
        """From its attributes or the request. Empty with no target."""

    def target_features(self) -> list[str]:
        """All that are on, implied ones included."""

class GlobalVariable(Global):
    @property
    def is_constant(self) -> bool: ...

    @property
    def initializer(self) -> Constant | None: ...

    @property
    def size(self) -> int: ...

    @property
    def alignment(self) -> int: ...

    @property
    def numbers(self) -> bytes | None:
        """
        The bytes of an array of plain numbers, which are left out if all are zero.
        """

class Instruction(Value):
    @property
    def opcode(self) -> Opcode: ...

    @property
    def block(self) -> Block: ...

    @property
    def function(self) -> Function: ...

    @property
    def next(self) -> Instruction | None: ...

    @property
    def previous(self) -> Instruction | None: ...

    @property
    def is_terminator(self) -> bool: ...

    @property
    def is_eh_pad(self) -> bool: ...

    @property
    def is_volatile(self) -> bool: ...

    @property
    def is_atomic(self) -> bool:
        """Fences included."""

    @property
    def may_read(self) -> bool: ...

    @property
    def may_write(self) -> bool: ...

    @property
    def may_throw(self) -> bool: ...

    @property
    def has_side_effects(self) -> bool:
        """It may write, throw or never return."""

    @property
    def locations(self) -> list[tuple[str, int, int, str]]:
        """
        File, line, column and source function, then the same for each call that it was inlined at.
        """

    def has_flag(self, name: str) -> bool:
        """A fast-math flag, `nuw`, `nsw` or `exact`."""

    def set_flag(self, name: str, on: bool = True) -> None: ...

    def set_operand(self, index: int, value: Value) -> None: ...

    def set_address(self, index: int, address: Value) -> None:
        """
        Like `set_operand` for a load, store, atomic or memory intrinsic, but the address space may differ.
        """

    def comes_before(self, other: Instruction) -> bool: ...

    def move_before(self, other: Instruction) -> None: ...

    def drop_location(self) -> None:
        """For an instruction that has moved to another block."""

    def drop_poison_flags(self) -> None: ...

    def drop_ub_annotations(self) -> None:
        """
        Drop the attributes and metadata that held only where it stood, for speculating it.
        """

    def erase(self) -> None: ...

    def replace_and_erase(self, replacement: Value) -> None:
        """An unnamed replacement takes over the name."""

    def erase_if_dead(self) -> bool:
        """
        If it is unused and has no effect, erase it, and then its operands likewise.
        """

    def metadata(self, kind: str) -> Metadata | None: ...

    def set_metadata(self, kind: str, node: Metadata | None) -> None: ...

    def take_common_metadata(self, parts: Sequence[Instruction]) -> None:
        """
        Take the alias and access metadata that holds for all the accesses that this one replaces.
        """

    @property
    def always_continues(self) -> bool:
        """It cannot throw, exit or hang."""

    def is_speculatable(self, at: Instruction) -> bool:
        """
        Whether it could run there without undefined behaviour. What it would read is another question.
        """

    def may_modify(self, other: Instruction) -> bool:
        """
        By alias analysis, whether it may write memory that the other access or call uses.
        """

    def may_depend_on(self, other: Instruction) -> bool:
        """Likewise, whether it may read or write that memory."""

    def may_modify_object(self, pointer: Value) -> bool:
        """Whether it may write any part of what the pointer points into."""

    def clobbering_block(self) -> Block | None:
        """
        By MemorySSA, the nearest dominating block where what it reads may be written, or where paths that may do so meet.
        """

class Alloca(Instruction):
    @property
    def allocated_type(self) -> Type: ...

    @property
    def alignment(self) -> int: ...

class Branch(Instruction):
    @property
    def condition(self) -> Value | None:
        """
        None if unconditional. Otherwise the block's first successor is taken on true.
        """

class Call(Instruction):
    @property
    def target(self) -> Value: ...

    @property
    def callee(self) -> Function | None:
        """None unless the call is direct."""

    @property
    def callee_name(self) -> str: ...

    @property
    def arguments(self) -> list[Value]: ...

    @property
    def is_must_tail(self) -> bool: ...

    def drop_tail_marker(self) -> None: ...

    @property
    def bundles(self) -> list[tuple[str, list[Value]]]: ...

    def has_attribute(self, name: str, at: int | None = None) -> bool:
        """
        `at` is a parameter's index, or -1 for the result. A call also has its callee's attributes.
        """

    def attribute(self, name: str, at: int | None = None) -> str | None:
        """Its value, which is empty for a plain flag."""

    def set_attribute(self, name: str, value: str = '', at: int | None = None) -> None: ...

    def set_type_attribute(self, name: str, type: Type, at: int) -> None:
        """Such as a parameter's `byval`."""

    def remove_attribute(self, name: str, at: int | None = None) -> None: ...

    def with_arguments(self, arguments: Sequence[int | Value]) -> Call:
        """
        Replace the call by one of its callee's type and convention. Each argument is an old one's index or a new value.
        """

    @property
    def convention_number(self) -> int: ...

    def redirect(self, target: Value, arguments: Sequence[Value]) -> Call:
        """Replace it by a plain C call with the same result type."""

    def strip_bundles(self, tag: str) -> Call:
        """Replace it by a copy without the bundles of that tag."""

class Cast(Instruction):
    @property
    def source(self) -> Value: ...

class Compare(Instruction):
    @property
    def predicate(self) -> str: ...

class Gep(Instruction):
    @property
    def pointer(self) -> Value: ...

    @property
    def indices(self) -> list[Value]: ...

    @property
    def source_type(self) -> Type: ...

    @property
    def is_inbounds(self) -> bool: ...

class Load(Instruction):
    @property
    def pointer(self) -> Value: ...

    @property
    def access_type(self) -> Type: ...

    @property
    def is_simple(self) -> bool:
        """Neither volatile nor atomic."""

    @property
    def ordering(self) -> str:
        """As in IR, or `not_atomic`."""

    @property
    def alignment(self) -> int: ...

    @alignment.setter
    def alignment(self, arg: int, /) -> None: ...

class Phi(Instruction):
    @property
    def incoming(self) -> list[tuple[Value, Block]]:
        """One entry for each edge, in the order of the operands."""

    def add_incoming(self, value: Value, block: Block) -> None: ...

class Select(Instruction):
    @property
    def condition(self) -> Value: ...

class Store(Instruction):
    @property
    def pointer(self) -> Value: ...

    @property
    def access_type(self) -> Type: ...

    @property
    def is_simple(self) -> bool:
        """Neither volatile nor atomic."""

    @property
    def ordering(self) -> str:
        """As in IR, or `not_atomic`."""

    @property
    def alignment(self) -> int: ...

    @alignment.setter
    def alignment(self, arg: int, /) -> None: ...

    @property
    def value(self) -> Value: ...

class ConstantFloat(Constant):
    @property
    def value(self) -> float:
        """Exact, unless the type is wider than a double."""

class AtomicRmw(Instruction):
    @property
    def pointer(self) -> Value: ...

    @property
    def alignment(self) -> int: ...

    @property
    def scope(self) -> str:
        """Its `syncscope`, which is empty for the whole system."""

    @property
    def operation(self) -> str: ...

    @property
    def value(self) -> Value: ...

    @property
    def ordering(self) -> str: ...

class CompareExchange(Instruction):
    @property
    def pointer(self) -> Value: ...

    @property
    def alignment(self) -> int: ...

    @property
    def scope(self) -> str:
        """Its `syncscope`, which is empty for the whole system."""

    @property
    def expected(self) -> Value: ...

    @property
    def value(self) -> Value: ...

    @property
    def is_weak(self) -> bool: ...

    @property
    def ordering(self) -> str:
        """The weakest that covers both its success and its failure."""

class ExtractValue(Instruction):
    @property
    def indices(self) -> list[int]: ...

class Module:
    def __init__(self) -> None: ...

    def type(self, text: str) -> Type:
        """
        A type as IR spells it, such as `ptr addrspace(1)` or `i32 (ptr, ...)`.
        """

    @property
    def functions(self) -> list[Function]: ...

    @property
    def variables(self) -> list[GlobalVariable]: ...

    @property
    def aliases(self) -> list[Global]:
        """The operand of each is what it stands for."""

    def function(self, name: str) -> Function | None: ...

    def intrinsic(self, name: str, type: Type) -> Function:
        """
        The intrinsic of this function type. The name needs no suffixes, and wrong ones are replaced.
        """

    def declare(self, name: str, type: Type) -> Function:
        """The function of this name, declared if there is none."""

    def metadata(self, items: Sequence[str | Value | Metadata | None], loop_id: bool = False) -> Metadata:
        """A loop ID is distinct, and has itself as its first item."""

    def named_metadata(self, name: str) -> list[Metadata]: ...

    def set_named_metadata(self, name: str, nodes: Sequence[Metadata]) -> None: ...

    def map_address_spaces(self, pairs: Sequence[tuple[int, int]]) -> bool:
        """
        Replace each pair's first space by its second everywhere, and say whether any was found.
        """

    def discard_value_names(self) -> None: ...

    def read_text(self, text: bytes, name: str, choose_layout: Callable[[str, str], str], choose_lines: Callable[[str], tuple[str, bool]] | None = None) -> tuple[str, int, int] | None:
        """
        Returns the message, line and column of an error. From LLVM 22 on, `choose_lines` gives a module without
        debug info line tables for the text. It maps the triple to the file's name, and to whether only
        directives are emitted.
        """

    def read_bitcode(self, data: bytes, name: str, choose_layout: Callable[[str, str], str]) -> None: ...

    def verify(self) -> tuple[bool, bool, str]:
        """
        Whether the code is broken, whether the debug info is, and the verifier's report.
        """

    @property
    def has_current_debug_info(self) -> bool: ...

    def strip_debug_info(self) -> bool: ...

    def text(self) -> bytes: ...

    def bitcode(self) -> bytes: ...

    @property
    def triple(self) -> str: ...

    @triple.setter
    def triple(self, arg: str, /) -> None: ...

    @property
    def layout(self) -> str: ...

    @layout.setter
    def layout(self, arg: str, /) -> None: ...

    @property
    def flags(self) -> dict[str, object]:
        """The module flags that are numbers or strings."""

    def count(self) -> tuple[int, int, int]:
        """The numbers of defined functions, blocks and instructions."""

    def listen(self, on_diagnostic: Callable[[str, str], None], remarks: Remarks | None) -> None: ...

    def wants_remarks(self, arg: str, /) -> bool: ...

    def constructs(self) -> list[tuple[str, str, str, Global | None]]:
        """The kind, name and value of each, with the first global that has it."""

    @property
    def globals(self) -> list[Global]:
        """Functions, variables, aliases and ifuncs."""

    @property
    def assembly(self) -> str: ...

    def weigh(self, weights: Mapping[str, int]) -> list[int]:
        """
        A sum for each of `functions`. The keys are opcodes, `other`, a call's `argument`, and these special cases: `slot` loads or stores an alloca, `jump` has no condition, `offset` is a constant GEP, `marker` emits no code.
        """

    def drop_checksums(self) -> None:
        """Of all source files."""

    def gate_passes(self, gate: Callable[[str, str], bool] | None) -> None:
        """
        Before each optional pass of later pipelines and of the back end, `gate(pass, function)` says whether it runs. A module pass has no function. Python passes are not asked about.
        """

    def advise_inliner(self, advise: Callable[[str, str, bool], int | None], heard: Callable[[str, str, bool], None]) -> None:
        """
        For each call that a default pipeline may or may not inline, `advise(caller, callee, last_use)` gives a threshold: None for the usual one, and a negative one for never. `heard(caller, callee, inlined)` gets the decision.
        """

class Type:
    def __str__(self) -> str: ...

    def __hash__(self) -> int: ...

    @property
    def is_void(self) -> bool: ...

    @property
    def is_token(self) -> bool: ...

    @property
    def is_float(self) -> bool:
        """Any scalar floating-point type."""

    @property
    def is_integer(self) -> bool: ...

    @property
    def is_pointer(self) -> bool: ...

    @property
    def is_function(self) -> bool: ...

    @property
    def is_vector(self) -> bool: ...

    @property
    def is_aggregate(self) -> bool: ...

    @property
    def has_fixed_size(self) -> bool: ...

    @property
    def address_space(self) -> int | None:
        """None unless this is a scalar pointer."""

    @property
    def parts(self) -> list[Type]:
        """
        A struct's fields, an array's or vector's element, or a function's result and parameters.
        """

    @property
    def bits(self) -> int: ...

    @property
    def store_size(self) -> int: ...

    @property
    def alloc_size(self) -> int: ...

    @property
    def alignment(self) -> int: ...

    @property
    def index_type(self) -> Type: ...

    def vector(self, count: int) -> Type: ...

    def integer(self, value: int) -> ConstantInt:
        """The value wraps to this type's width."""

    def floating(self, value: float) -> ConstantFloat:
        """The value is rounded to this type, ties to even."""

    @property
    def zero(self) -> Constant: ...

    @property
    def poison(self) -> Constant: ...

class Metadata:
    @property
    def items(self) -> list[str | Value | Metadata | None]: ...

    def __eq__(self, arg: object, /) -> bool: ...

    def __hash__(self) -> int: ...

class Builder:
    """Inserts instructions. Those that return a Value fold constants."""

    @staticmethod
    def before(instruction: Instruction) -> Builder:
        """New instructions take its debug location."""

    @staticmethod
    def at_end(block: Block) -> Builder: ...

    def located_at(self, instruction: Instruction) -> Builder: ...

    def copy(self, original: Value) -> Instruction:
        """Of an instruction or a constant expression, with the same operands."""

    def binary(self, opcode: Opcode, left: Value, right: Value, name: str = '') -> Value: ...

    def compare(self, predicate: str, left: Value, right: Value, name: str = '') -> Value: ...

    def cast(self, opcode: Opcode, value: Value, type: Type, name: str = '') -> Value:
        """A cast to the value's own type gives the value."""

    def select(self, condition: Value, if_true: Value, if_false: Value, name: str = '') -> Select: ...

    def freeze(self, value: Value, name: str = '') -> Value: ...

    def phi(self, type: Type, name: str = '') -> Phi: ...

    def alloca(self, type: Type, alignment: int, name: str = '') -> Alloca: ...

    def load(self, type: Type, pointer: Value, alignment: int, name: str = '') -> Load: ...

    def store(self, value: Value, pointer: Value, alignment: int) -> Store: ...

    def atomic_rmw(self, operation: str, pointer: Value, value: Value, alignment: int, ordering: str, scope: str = '', name: str = '') -> AtomicRmw:
        """
        Gives the old value. The operation, ordering and scope are spelt as in IR: `umax`, `acq_rel`, `agent`.
        """

    def gep(self, type: Type, pointer: Value, indices: Sequence[Value], inbounds: bool = False, name: str = '') -> Gep: ...

    def gep_offset(self, gep: Value) -> Value:
        """
        The bytes that a GEP instruction or constant adds, in the index type, by wrapping arithmetic.
        """

    def extract(self, source: Value, index: int, name: str = '') -> Value:
        """From a vector or an aggregate."""

    def insert(self, into: Value, part: Value, index: int, name: str = '') -> Value: ...

    def call(self, callee: Function, arguments: Sequence[Value], name: str = '') -> Call: ...

    def jump(self, target: Block) -> Instruction: ...

    def branch(self, condition: Value, if_true: Block, if_false: Block) -> Instruction: ...

    def ret(self, value: Value | None = None) -> Instruction: ...

    def unreachable(self) -> Instruction: ...

def edit_count() -> int:
    """Grows with every edit."""

def bitcode_producer(arg: bytes, /) -> str: ...

class Remarks:
    def __init__(self, wants: Callable[[str, str], bool], own_file: str, inlined_at: Callable[[Sequence[Sequence[tuple[str, int, int] | None]]], tuple[str, int, int] | None] | None) -> None:
        """
        `wants(kind, pass)` is asked once for each pair. For a remark outside `own_file`, `inlined_at` chooses among the calls that each copy of its code was inlined at, innermost first.
        """

    @property
    def muted(self) -> bool: ...

    @muted.setter
    def muted(self, arg: bool, /) -> None: ...

    def pieces(self) -> list[bytes]:
        """Together they are JSON objects with commas between."""

def remark(at: Value, passed: bool, pass_name: str, name: str, message: str) -> None: ...

NUMBER_MARK: bytes = ...

class Code:
    """A global as it is now. It must not be kept beyond the callback."""

    @property
    def name(self) -> str: ...

    @property
    def is_machine_code(self) -> bool: ...

    @property
    def has_body(self) -> bool: ...

    @property
    def instructions(self) -> int: ...

    @property
    def fingerprint(self) -> int:
        """Far cheaper than its text, and nearly every edit changes it."""

    def neighbours(self) -> list[Code]:
        """The functions with bodies that name it, or that it names."""

    def lines_in(self, file: str) -> list[int]:
        """
        For each instruction with a debug location: its innermost line in the file, through inlining, or else 0.
        """

    def text(self) -> bytes:
        """
        A value without a name keeps its number from one call to the next, after `NUMBER_MARK`.
        """

class Watcher:
    def __init__(self, arg0: Module, arg1: Callable[[str, str, str, bool, Sequence[Code]], None], /) -> None:
        """
        The callback gets each pass's name in a pipeline, its name in -print-changed, its scope, whether it admits a change, and the functions that it ran on: none for a module pass. The back end's passes have the scope `codegen`, and admit nothing.
        """

    def globals(self) -> list[Code]: ...

def set_options(arg: Sequence[str], /) -> None:
    """Sets command-line options for the rest of the process's life."""

def architectures() -> list[tuple[str, str, str]]:
    """Each back end's name, its name in triples, and its description."""

class DataLayout:
    def __init__(self, arg: str, /) -> None: ...

    @property
    def is_big_endian(self) -> bool: ...

    @property
    def stack_space(self) -> int: ...

    def pointer_bits(self, space: int) -> int: ...

    def alignment(self, type: Type) -> int: ...

class Triple:
    def __init__(self, arg: str, /) -> None: ...

    @staticmethod
    def normalize(arg: str, /) -> str: ...

    @property
    def has_back_end(self) -> bool: ...

    @property
    def has_object_writer(self) -> bool: ...

    @property
    def object_format(self) -> str: ...

    @property
    def emulates_tls(self) -> bool: ...

    @property
    def has_tls_descriptors(self) -> bool: ...

    def has_cpu(self, arg: str, /) -> bool: ...

    def cpus(self) -> list[str]: ...

    def features(self) -> list[str]: ...

    def enabled_features(self, cpu: str, features: str = '') -> list[str]: ...

class Relocation(enum.Enum):
    STATIC = 0

    PIC = 1

    DYNAMIC_NO_PIC = 2

    ROPI = 3

    RWPI = 4

    ROPI_RWPI = 5

class CodeModel(enum.Enum):
    TINY = 0

    SMALL = 1

    KERNEL = 2

    MEDIUM = 3

    LARGE = 4

class Debugger(enum.Enum):
    DEFAULT = 0

    GDB = 1

    LLDB = 2

    SCE = 3

    DBX = 4

class Fusion(enum.Enum):
    FAST = 0

    STANDARD = 1

    STRICT = 2

class ExceptionModel(enum.Enum):
    DWARF = 1

    SJLJ = 2

    DEFAULT = 0

class TargetOptions:
    def __init__(self) -> None: ...

    @property
    def abi(self) -> str: ...

    @abi.setter
    def abi(self, arg: str, /) -> None: ...

    @property
    def use_init_array(self) -> bool: ...

    @use_init_array.setter
    def use_init_array(self, arg: bool, /) -> None: ...

    @property
    def emit_addrsig(self) -> bool: ...

    @emit_addrsig.setter
    def emit_addrsig(self, arg: bool, /) -> None: ...

    @property
    def emit_call_site_info(self) -> bool: ...

    @emit_call_site_info.setter
    def emit_call_site_info(self, arg: bool, /) -> None: ...

    @property
    def function_sections(self) -> bool: ...

    @function_sections.setter
    def function_sections(self, arg: bool, /) -> None: ...

    @property
    def data_sections(self) -> bool: ...

    @data_sections.setter
    def data_sections(self, arg: bool, /) -> None: ...

    @property
    def emulated_tls(self) -> bool: ...

    @emulated_tls.setter
    def emulated_tls(self, arg: bool, /) -> None: ...

    @property
    def tls_descriptors(self) -> bool: ...

    @tls_descriptors.setter
    def tls_descriptors(self, arg: bool, /) -> None: ...

    @property
    def debugger(self) -> Debugger: ...

    @debugger.setter
    def debugger(self, arg: Debugger, /) -> None: ...

    @property
    def strict_dwarf(self) -> bool: ...

    @strict_dwarf.setter
    def strict_dwarf(self, arg: bool, /) -> None: ...

    @property
    def fusion(self) -> Fusion: ...

    @fusion.setter
    def fusion(self, arg: Fusion, /) -> None: ...

    @property
    def no_infinities(self) -> bool: ...

    @no_infinities.setter
    def no_infinities(self, arg: bool, /) -> None: ...

    @property
    def no_nans(self) -> bool: ...

    @no_nans.setter
    def no_nans(self, arg: bool, /) -> None: ...

    @property
    def exception_model(self) -> ExceptionModel: ...

    @exception_model.setter
    def exception_model(self, arg: ExceptionModel, /) -> None: ...

    @property
    def external_assembler(self) -> bool: ...

    @external_assembler.setter
    def external_assembler(self, arg: bool, /) -> None: ...

    @property
    def verbose_asm(self) -> bool: ...

    @verbose_asm.setter
    def verbose_asm(self, arg: bool, /) -> None: ...

    @property
    def preserve_asm_comments(self) -> bool: ...

    @preserve_asm_comments.setter
    def preserve_asm_comments(self, arg: bool, /) -> None: ...

class TargetMachine:
    @staticmethod
    def create(triple: Triple, cpu: str, features: str, options: TargetOptions, relocation: Relocation | None, code_model: CodeModel | None, opt_level: int) -> TargetMachine: ...

    @property
    def layout(self) -> str: ...

    @property
    def options(self) -> TargetOptions: ...

    def set_large_data_threshold(self, arg: int, /) -> None: ...

    def emit(self, module: Module, *, object: bool, keep_module: bool, watcher: Watcher | None = None) -> bytes:
        """
        Code generation rewrites the module unless `keep_module` has it work on a copy.
        """

class Tuning:
    def __init__(self) -> None: ...

    @property
    def unroll(self) -> bool: ...

    @unroll.setter
    def unroll(self, arg: bool, /) -> None: ...

    @property
    def interleave(self) -> bool: ...

    @interleave.setter
    def interleave(self, arg: bool, /) -> None: ...

    @property
    def vectorize(self) -> bool: ...

    @vectorize.setter
    def vectorize(self, arg: bool, /) -> None: ...

    @property
    def slp(self) -> bool: ...

    @slp.setter
    def slp(self, arg: bool, /) -> None: ...

def pass_names() -> str:
    """What `opt -print-passes` prints."""

class Pipeline:
    def __init__(self, module: Module, machine: TargetMachine | None, tuning: Tuning, resolve: Callable[[str], object], instrument: bool = True) -> None:
        """Instrumentation is what skips `optnone` functions and bisects."""

    def add(self, arg: str, /) -> None: ...

    def add_default(self, arg: str, /) -> None:
        """
        Unlike `default<O…>` in a string, this leaves the tuning as given. Takes 1, 2, 3, s or z.
        """

    def watch(self, arg: Watcher, /) -> None:
        """Needs instrumentation."""

    def run(self) -> None: ...

def routines(triple: str) -> list[str]:
    """
    The library functions that the optimizer knows, and those that the back end calls.
    """

class Linkage(enum.Enum):
    EXTERNAL = 0

    AVAILABLE_EXTERNALLY = 1

    LINKONCE = 2

    LINKONCE_ODR = 3

    WEAK = 4

    WEAK_ODR = 5

    APPENDING = 6

    INTERNAL = 7

    PRIVATE = 8

    EXTERN_WEAK = 9

    COMMON = 10

class DebugSurvey:
    """
    Its types are the structs, classes and unions that a qualified name identifies.
    """

    def __init__(self, arg: Module, /) -> None: ...

    @property
    def highest_line(self) -> int: ...

    def retain_types(self) -> None:
        """The compile unit then describes them even if nothing uses them."""

    def declare_types(self) -> None:
        """Turns them into declarations."""

def join_debug_info(linked: bytes, first_line: int, real_lines: Sequence[Sequence[int]]) -> bytes:
    """
    Gives each compile unit its real lines, unless `first_line` is 0. A reference to a declared type then goes to the first unit's definition.
    """

class Excerpter:
    """Makes one excerpt at a time, and spoils the module for all else."""

    def __init__(self, arg: Module, /) -> None: ...

    def begin(self, defined: Sequence[Global], declared: Sequence[Global]) -> None:
        """Together they must hold all that the definitions refer to."""

    @property
    def first_line(self) -> int:
        """
        Unless it is 0, the lines in each excerpt are numbered from it without gaps.
        """

    @first_line.setter
    def first_line(self, arg: int, /) -> None: ...

    @property
    def real_lines(self) -> list[list[int]]:
        """For each such excerpt, the lines that its numbers stand for."""

    def copy_of(self, arg: Global, /) -> Global: ...

    def bitcode(self, *, with_rest: bool) -> bytes:
        """
        Ends the excerpt. Its structs have no names. The rest is the module's assembly, and the debug info that belongs to no global.
        """

def set_option(name: str, value: str | None) -> bool:
    """
    Sets one command-line option, or with None resets it. False if this LLVM lacks it or that value.
    """

class Object:
    def __init__(self, arg: bytes, /) -> None: ...

    def sections(self) -> list[tuple[int, str, int]]:
        """The index, name and size of each that `size` counts as text or data."""

    def functions(self) -> list[tuple[str, int, int, int]]:
        """The symbol, section, offset and size of each that is defined."""

    def imports(self) -> list[str]: ...

    def relocations(self) -> list[tuple[int, int, str, int]]:
        """
        The section and offset of each, then its symbol's name and section, which is -1 for an import.
        """

JULIA_VERSION: str = ''
