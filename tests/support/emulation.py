"""Run code for other architectures under qemu."""

from pathlib import Path

from tests.support.programs import WORKLOADS, Clang, run

SCALE = (WORKLOADS / "scale.ll").read_bytes()
SCALE_OUTPUT = f"{sum(i * 0.5 * i + 0.25 for i in range(1, 101)):.0f}\n"


def main_bitcode(clang: Clang, triple: str) -> Path:
    """A freestanding program that calls `SCALE` and prints `SCALE_OUTPUT`."""
    return clang.bitcode(WORKLOADS / "freestanding_main.c", f"--target={triple}", "-ffreestanding")


def link_and_emulate(clang: Clang, triple: str, objects: list[bytes], folder: Path) -> str:
    paths = [folder / f"{number}.o" for number in range(len(objects))]
    for path, content in zip(paths, objects, strict=True):
        path.write_bytes(content)
    program = clang.link(paths, folder / "program", f"--target={triple}", "-nostdlib", "-static")
    return run(f"qemu-{triple.partition('-')[0]}", program).decode()
