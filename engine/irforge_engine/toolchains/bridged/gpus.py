"""The one exception to "a triple must agree with the module": a pipeline made for GPUs."""

import re

import irforge_passes.pipeline
from irforge.errors import problem
from irforge_passes import retargeting
from irforge_passes.bridge import llvm

from ..interface import ToolchainRequest
from . import layouts, machines

_GPU = re.compile(r"nvptx64|amdgcn")
_HOST = re.compile(r"x86_64|amd64|aarch64|arm64|powerpc64le|ppc64le|riscv64|loongarch64")


def may_retarget(own_triple: str, request: ToolchainRequest) -> bool:
    triple = request["target"]["triple"] or own_triple
    return bool(_GPU.match(triple)) and irforge_passes.pipeline.retargets(request["pipeline"])


def adopt(unit: llvm.Module, request: ToolchainRequest, default_triple: str) -> None:
    """Before verification, since AMDGPU rejects an alloca outside its stack's address space."""
    if not may_retarget(unit.triple, request):
        return
    if not unit.triple or _HOST.match(unit.triple):
        own = llvm.DataLayout(unit.layout)
        if own.is_big_endian or own.pointer_bits(0) != 64:
            raise problem("target_mismatch", "only a little-endian 64-bit module can go to a GPU")
        layout = machines.implied_layout("", request, default_triple)
        triple = llvm.Triple.normalize(request["target"]["triple"] or "")
        retargeting.retarget(unit, triple, layouts.with_non_integral(layout, unit.layout))
    if space := llvm.DataLayout(unit.layout).stack_space:
        retargeting.move_allocas(unit, space)
