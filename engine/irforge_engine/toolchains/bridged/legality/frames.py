"""What a function assumes about its own stack frame, and about where it lies."""

from irforge_passes.bridge import llvm

PLAIN_CONVENTIONS = (0, 8, 9, 66, 67, 68)
"""C, fast and cold, and ARM's three variants of C."""
LOOKS_AT_ITS_FRAME = (
    "llvm.returnaddress",
    "llvm.addressofreturnaddress",
    "llvm.frameaddress",
    "llvm.sponentry",
    "llvm.eh.dwarf.cfa",
)
_CLANGS_SECTIONS = (".text.startup", "__TEXT,__StaticInit")


def has_own_section(function: llvm.Function) -> bool:
    """One that the program chose, and that its linker script may treat specially."""
    return bool(function.section) and not function.section.startswith(_CLANGS_SECTIONS)


def may_gain_frame_pointer(function: llvm.Function) -> bool:
    """Assembly and other calling conventions may use the frame pointer's register."""
    calls = function.instructions("call", "invoke", "callbr")
    return (
        function.convention in PLAIN_CONVENTIONS
        and not function.has_attribute("naked")
        and all(
            isinstance(call, llvm.Call)
            and call.convention_number in PLAIN_CONVENTIONS
            and not isinstance(call.target, llvm.InlineAsm)
            for call in calls
        )
    )


def users_of(unit: llvm.Module, intrinsics: tuple[str, ...]) -> set[llvm.Function]:
    """The functions that call one whose name starts so."""
    return {
        user.function
        for function in unit.functions
        if function.name.startswith(intrinsics)
        for user in function.users
        if isinstance(user, llvm.Call)
    }
