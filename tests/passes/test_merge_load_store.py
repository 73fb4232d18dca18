"""Widths, cuts and windows of merge-load-store, and what the GPU back ends make of its pieces."""

import re

import pytest

from irforge.models import CompileOptions

NVPTX = {"triple": "nvptx64-nvidia-cuda", "cpu": "sm_80"}
AMDGPU = {"triple": "amdgcn-amd-amdhsa", "cpu": "gfx90a"}


def chain(kind, element, indices, alignment=1, padding=0):
    """Accesses to `p[i]`, two instructions each, with `padding` more before the last."""
    lines = []
    for i in indices:
        if i == indices[-1]:
            lines += [f"%pad{n} = add i32 0, 0" for n in range(padding)]
        lines.append(f"%p{i} = getelementptr {element}, ptr addrspace(1) %p, i64 {i}")
        operands = f"%v{i} = load {element}" if kind == "load" else f"store {element} %x"
        lines.append(f"{operands}, ptr addrspace(1) %p{i}, align 1")
    if kind == "load":
        lines += [f"store volatile {element} %v{i}, ptr addrspace(3) null" for i in indices]
    body = "\n".join(lines)
    parameters = f"ptr addrspace(1) align {alignment} %p, {element} %x"
    return f"define void @f({parameters}) {{\n{body}\nret void\n}}".encode()


def pieces(compiler, module, options="", target=None):
    """The lanes of each access to `p`, in program order."""
    request = CompileOptions(pipeline=f"merge-load-store<{options}>", target=target or {})
    text = compiler.compile(module, request).outputs["ir"].decode()
    found = re.findall(r"(?:load|store) (?:<(\d+) x )?.*, ptr addrspace\(1\)", text)
    return [int(lanes or 1) for lanes in found]


@pytest.mark.parametrize(
    ("kind", "element", "count", "options", "expected"),
    [
        *(
            (kind, element, count, "", expected)
            for kind in ("load", "store")
            for element in ("i32", "float")
            for count, expected in {2: [2], 3: [3], 4: [4], 5: [4, 1], 11: [4, 4, 3]}.items()
        ),
        ("load", "i16", 15, "", [8, 4, 3]),
        ("load", "i16", 17, "", [8, 8, 1]),
        ("load", "i8", 30, "", [16, 8, 4, 2]),
        ("load", "i8", 13, "", [8, 4, 1]),
        ("store", "i8", 2, "", [1, 1]),
        ("store", "i16", 2, "", [1, 1]),
        ("load", "i64", 2, "", [1, 1]),
        ("load", "double", 2, "", [1, 1]),
        ("load", "half", 2, "", [1, 1]),
        ("load", "<2 x i16>", 2, "", [2, 2]),
        ("store", "i8", 19, "narrow-stores", [16, 3]),
        ("store", "i16", 10, "narrow-stores", [8, 2]),
        ("load", "i64", 5, "wide-elements", [2, 2, 1]),
        ("store", "double", 4, "wide-elements;width=32", [4]),
        ("load", "bfloat", 8, "half-elements", [8]),
        ("store", "half", 2, "half-elements", [1, 1]),
        ("store", "half", 8, "half-elements;narrow-stores", [8]),
        ("load", "float", 12, "width=32", [8, 4]),
        ("load", "float", 3, "width=8", [2, 1]),
        ("load", "float", 2, "width=2", [1, 1]),
        ("load", "i1", 8, "narrow-stores;wide-elements;half-elements", [1] * 8),
        ("load", "i24", 2, "narrow-stores;wide-elements;half-elements", [1, 1]),
    ],
)
def test_widths_and_cuts(compiler, kind, element, count, options, expected):
    assert pieces(compiler, chain(kind, element, range(count)), options) == expected


@pytest.mark.parametrize(
    ("element", "options", "window"),
    [("i32", "", 33), ("i16", "", 65), ("i8", "", 129), ("i32", "window=20", 81)],
)
def test_the_window_ends_exactly(compiler, element, options, window):
    assert pieces(compiler, chain("load", element, [0, 1], padding=window - 2), options) == [2]
    assert pieces(compiler, chain("load", element, [0, 1], padding=window - 1), options) == [1, 1]


@pytest.mark.parametrize("kind", ["load", "store"])
@pytest.mark.parametrize("indices", [range(63, -1, -1), [5, 2, 7, 0, 3, 6, 1, 4]])
def test_order_does_not_cost_pieces(compiler, kind, indices):
    assert pieces(compiler, chain(kind, "float", indices)) == [4] * (len(indices) // 4)


def test_an_ascending_chain_is_cut_from_its_start(compiler):
    module = chain("load", "float", [1, 2, 3, 4, 5, 0], padding=40)
    assert pieces(compiler, module) == [4, 1, 1]


@pytest.mark.parametrize(
    ("element", "alignment", "options", "target", "expected"),
    [
        ("float", 16, "", NVPTX, [1, 2, 4, 1]),
        ("float", 8, "", NVPTX, [1, 4, 3]),
        ("float", 16, "cut=longest", NVPTX, [4, 4]),
        ("float", 4, "", NVPTX, [4, 4]),
        ("i16", 2, "", NVPTX, [8]),
        ("i8", 1, "", NVPTX, [8]),
        ("float", 16, "cut=aligned", NVPTX, [1, 2, 4, 1]),
        ("float", 8, "cut=aligned", NVPTX, [1, 2, 2, 2, 1]),
        ("i8", 1, "cut=aligned", NVPTX, [1] * 8),
        ("float", 16, "", AMDGPU, [4, 4]),
        ("i8", 1, "", AMDGPU, [8]),
        ("float", 16, "cut=aligned", None, [1, 2, 4, 1]),
        ("float", 4, "cut=aligned", None, [1] * 8),
    ],
)
def test_cut_at_proven_alignment(compiler, element, alignment, options, target, expected):
    module = chain("load", element, range(1, 9), alignment)
    assert pieces(compiler, module, options, target) == expected


@pytest.mark.parametrize(
    ("target", "cut", "indices", "alignment", "before", "after"),
    [
        (NVPTX, "longest", range(4), 16, 4, 1),
        (NVPTX, "longest", range(4), 4, 4, 4),
        (NVPTX, "aligned", range(1, 9), 16, 8, 4),
        (NVPTX, "auto", range(1, 9), 16, 8, 4),
        (NVPTX, "auto", range(1, 9), 8, 8, 5),
        (AMDGPU, "longest", range(4), 4, 4, 1),
        (AMDGPU, "longest", range(3), 4, 3, 1),
    ],
)
def test_loads_in_gpu_assembly(compiler, target, cut, indices, alignment, before, after):
    module = chain("load", "float", indices, alignment).replace(b"align 1\n", b"align 4\n")

    def loads(pipeline):
        # Above level 0 the back end runs LLVM's own vectorizer, which would hide ours.
        request = CompileOptions(pipeline=pipeline, emit=["asm"], target=target | {"opt_level": 0})
        assembly = compiler.compile(module, request).outputs["asm"]
        return len(re.findall(rb"ld\.global|global_load", assembly))

    assert (loads(""), loads(f"merge-load-store<cut={cut}>")) == (before, after)


def test_the_oldest_llvm_merges_alike(oldest_compiler):
    assert pieces(oldest_compiler, chain("load", "i16", range(14, -1, -1))) == [3, 4, 8]
