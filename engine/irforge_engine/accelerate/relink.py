"""Links an installed library again from its archives, keeping the relocations that BOLT needs."""

import re
from pathlib import Path

from irforge_passes.bridge.build import Llvm

from .running import side_by_side, symbols, tool

# As LLVM's own build links it. Variables stay interposable, since a plugin must share them.
_FLAGS = "-Bsymbolic-functions,--gc-sections,--as-needed,-z,nodelete,-z,defs,--emit-relocs"


def relink(llvm: Llvm, stock: Path, output: Path) -> None:
    """It exports exactly what `stock` does, or the linker fails."""
    versioned = [each.partition("@@") for each in symbols(llvm, "--dynamic", stock)]
    exports = [name for name, _, _ in versioned]
    version = max(version for _, _, version in versioned)
    script = output.with_name(f"{stock.name}.map")
    listed = "".join(f'"{name}";\n' for name in exports if name != version)
    script.write_text(f"{version} {{\nglobal:\n{listed}local: *;\n}};\n")

    patterns = ["libclang*.a"] if "clang" in stock.name else ["libLLVM*.a", "libPolly*.a"]
    archives = [path for each in patterns for path in sorted(archive_folder(llvm).glob(each))]
    exported = set(exports)

    def is_part_of_it(archive: Path) -> bool:
        return not exported.isdisjoint(symbols(llvm, "--extern-only", "--no-weak", archive))

    whole = dict(zip(archives, side_by_side(is_part_of_it, archives), strict=True))
    needed = re.findall(r"NEEDED +(lib\S+)", tool(llvm, "llvm-objdump", "-p", stock))
    tool(
        llvm,
        "clang",
        *("-shared", "-fuse-ld=lld", "-o", str(output), f"-Wl,{_FLAGS},-soname,{stock.name}"),
        *("-Xlinker", f"--version-script={script}"),
        # Whole, for the objects that only register something at start-up.
        "-Wl,--whole-archive",
        *(archive for archive in archives if whole[archive]),
        "-Wl,--no-whole-archive",
        *(archive for archive in archives if not whole[archive]),
        *(f"-L{llvm.library.parent}", *(f"-l:{name}" for name in needed)),
    )


def archive_folder(llvm: Llvm) -> Path:
    return llvm.bin_dir.with_name("lib")
