# Generated from the bindings in src/ by `python -m irforge_passes.bridge.stubs`.
from collections.abc import Callable, Sequence
import enum


VERSION: str = '22.1.8'

class LlvmError(Exception):
    pass

class ErasedError(ReferenceError):
    pass

class Value:
    def __hash__(self) -> int:
        """Return hash(self)."""

    @property
    def name(self) -> str: ...

    @property
    def has_one_use(self) -> bool: ...

    def __str__(self) -> str: ...

class Argument(Value):
    pass

class BasicBlock(Value):
    pass

class Constant(Value):
    pass

class ConstantInt(Constant):
    pass

class GlobalValue(Constant):
    @property
    def is_declaration(self) -> bool: ...

class Function(GlobalValue):
    def instructions(self) -> list[Instruction]: ...

    def attribute(self, arg: str, /) -> str | None: ...

    def set_attribute(self, arg0: str, arg1: str, /) -> None: ...

    def remove_attribute(self, arg: str, /) -> None: ...

class Instruction(Value):
    @property
    def opcode(self) -> str: ...

    @property
    def operands(self) -> list[Value]: ...

    @property
    def contract(self) -> bool: ...

    @contract.setter
    def contract(self, arg: bool, /) -> None: ...

    def remark(self, passed: bool, pass_name: str, name: str, message: str) -> None: ...

class Module:
    def __init__(self) -> None: ...

    def discard_value_names(self) -> None: ...

    def read_text(self, text: bytes, name: str, choose_layout: Callable[[str, str], str]) -> tuple[str, int, int] | None:
        """Returns the message, line and column of an error."""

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

    @property
    def functions(self) -> list[Function]: ...

    def count(self) -> tuple[int, int, int]:
        """The numbers of defined functions, blocks and instructions."""

    def listen(self, on_diagnostic: Callable[[str, str], None], wants_remark: Callable[[str, str], bool] | None, on_remark: Callable[[str, str, str, str, tuple[str, int, int] | None, str, Sequence[tuple[str, str, tuple[str, int, int] | None]]], None]) -> None:
        """
        `wants_remark(kind, pass)` is asked once for each pair; None turns remarks off.
        """

def bitcode_producer(arg: bytes, /) -> str: ...

def set_options(arg: Sequence[str], /) -> None:
    """Sets command-line options for the rest of the process's life."""

def measure_layout(arg: str, /) -> dict[str, int]: ...

def architectures() -> list[tuple[str, str, str]]:
    """Each back end's name, its name in triples, and its description."""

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
    def dwarf_directory(self) -> bool: ...

    @dwarf_directory.setter
    def dwarf_directory(self, arg: bool, /) -> None: ...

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

    def set_large_data_threshold(self, arg: int, /) -> None: ...

    def emit(self, module: Module, *, object: bool, keep_module: bool) -> bytes:
        """
        Code generation rewrites the module unless `keep_module` has it work on a copy.
        """

class Preserved(enum.Enum):
    """What a pass left as it was."""

    ALL = 0

    CFG = 1

    NONE = 2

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
    def __init__(self, module: Module, machine: TargetMachine | None, tuning: Tuning, resolve: Callable[[str], Callable[[Function], Preserved] | None], instrument: bool = True) -> None:
        """Instrumentation is what skips `optnone` functions and bisects."""

    def add(self, arg: str, /) -> None: ...

    def add_default(self, arg: str, /) -> None:
        """
        Unlike `default<O…>` in a string, this leaves the tuning as given. Takes 1, 2, 3, s or z.
        """

    def run(self) -> None: ...
