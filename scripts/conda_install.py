"""Install one package of conda-forge with py-rattler, for a machine without micromamba.

usage: conda_install.py PREFIX SPEC [--no-deps]
"""

import asyncio
import os
import sys

from rattler import MatchSpec, VirtualPackage, install, solve


async def main(prefix: str, spec: str, *flags: str) -> None:
    records = await solve(["conda-forge"], [spec], virtual_packages=VirtualPackage.detect())
    if "--no-deps" in flags:
        records = [record for record in records if MatchSpec(spec).matches(record)]
    await install(records, prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
    os._exit(0)  # Its threads sometimes abort an interpreter that is shutting down.
