"""Targets whose programs, with a C library, can be linked and run on this machine."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tests.support.programs import WORKLOADS, Clang, run, write_objects


class Platform(NamedTuple):
    flags: tuple[str, ...]
    runner: tuple[str | Path, ...]
    link_flags: tuple[str, ...] = ("-static", "-fuse-ld=lld")

    def link(
        self, objects: Iterable[bytes], folder: Path, *flags: str, driver: str = "clang"
    ) -> Path:
        paths = write_objects(objects, folder)
        command = f"{driver}-{Clang.newest().version}"
        run(command, *self.flags, *self.link_flags, *paths, *flags, "-o", folder / "program")
        return folder / "program"

    def run(self, program: Path, arguments: Sequence[str] = (), seconds: float = 120) -> str:
        return run("timeout", str(seconds), *self.runner, program, *arguments).decode()


PLATFORMS = {
    "x86-64": Platform(("--target=x86_64-linux-gnu",), (), ("-fuse-ld=lld",)),
    "Thumb": Platform(("--target=armv7-linux-gnueabihf", "-mthumb"), ("qemu-arm",)),
    "AArch64": Platform(("--target=aarch64-linux-gnu",), ("qemu-aarch64",)),
    "wasm": Platform(
        ("--target=wasm32-wasi",),
        ("node", "--no-warnings", "--experimental-wasi-unstable-preview1", WORKLOADS / "wasi.mjs"),
        (),
    ),
    "RISC-V": Platform(("--target=riscv64-linux-gnu",), ("qemu-riscv64",)),
    "x86": Platform(("--target=i686-linux-gnu",), ("qemu-i386",)),
}
