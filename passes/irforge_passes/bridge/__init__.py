"""The nanobind module over libLLVM: bindings, no policy.

Its source ships in `src/`; `build` compiles it for each installed LLVM. A process calls `load`
once, after which `irforge_passes.bridge.llvm` imports like any other module.
"""

import importlib.util
import sys


def load(library: str) -> None:
    name = f"{__name__}.llvm"
    spec = importlib.util.spec_from_file_location(name, library)
    if spec is None or spec.loader is None:
        raise ImportError(f"{library} is not an extension module")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
