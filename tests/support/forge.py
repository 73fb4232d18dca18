import base64
import subprocess
import time

import pytest

from irforge_passes.bridge.build import find_llvms


class Forge:
    """One toolchain of the shared service, with the clang of the same version."""

    def __init__(self, http, major):
        self.http, self.major, self.name = http, major, f"llvm-{major}"

    def post(self, module, **fields):
        source = {"ir": module}
        if isinstance(module, bytes):
            source = {"bitcode": base64.b64encode(module).decode()}
        return self.http.post("/v1/compile", json={**source, "toolchain": self.name, **fields})

    def compile(self, module, **fields):
        response = self.post(module, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def output(self, kind, module, **fields):
        output = self.compile(module, emit=[kind], **fields)["outputs"][kind]
        return output if kind in ("ir", "asm") else base64.b64decode(output)

    def refusal(self, module, code, **fields):
        response = self.post(module, **fields)
        assert (response.status_code, response.json().get("code")) == (422, code), response.text
        return response.json()

    def clang(self, source, *flags, language="c"):
        command = [f"clang-{self.major}", *flags, "-x", language, "-c", "-", "-o", "-"]
        source = source.encode() if isinstance(source, str) else source
        return subprocess.run(command, input=source, capture_output=True, check=True).stdout

    def bitcode(self, source, *flags):
        return self.clang(source, "-O2", "-Xclang", "-disable-llvm-passes", "-emit-llvm", *flags)


def _joined(service, major):
    """A worker offers its other toolchains a little after its default one."""
    while f"llvm-{major}" not in service.get("/v1/toolchains").text:
        time.sleep(0.1)
    return Forge(service, major)


@pytest.fixture(scope="session")
def forge(service):
    """The newest LLVM."""
    return _joined(service, find_llvms()[0].major)


@pytest.fixture(scope="session", params=[llvm.major for llvm in find_llvms()])
def each_forge(service, request):
    return _joined(service, request.param)
