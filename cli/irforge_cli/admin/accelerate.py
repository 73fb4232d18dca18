"""`irforge accelerate`: build a faster copy of the installed LLVM and clang."""

import signal
import sys
import time
from argparse import Namespace
from datetime import timedelta

from irforge_cli.environment import load_settings
from irforge_cli.failure import require_linux


def run(arguments: Namespace) -> int:
    require_linux("accelerating", "run it where the workers run")
    from irforge_engine.accelerate import build, installed
    from irforge_engine.installations import select_installations

    settings, start = load_settings(), time.monotonic()
    names = [arguments.toolchain] if arguments.toolchain else settings.toolchains
    installation = select_installations(names)[0]

    def progress(step: int, steps: int, title: str) -> None:
        elapsed = timedelta(seconds=round(time.monotonic() - start))
        print(f"{elapsed} [{step}/{steps}] {title}", file=sys.stderr, flush=True)

    if not installation.faster:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that BOLT is stopped too.
        try:
            build.accelerate(installation, settings, progress)
        except KeyboardInterrupt:
            print("irforge: stopped; the same command goes on from this step", file=sys.stderr)
            raise
    assert installation.llvm
    print(f"Workers that start from now on use {installed.folder(installation.llvm)}")
    return 0
