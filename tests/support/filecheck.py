"""FileCheck-style cases. Each `; RUN: PIPELINE [| PREFIX]` line of a .ll file is one run.

The text checked is the resulting IR, then a line for each remark of our passes:

    remark: passed swift-licm/Hoisted @f: the message

A failed run gives the one line `error: CODE: DETAIL`. Without a prefix, `CHECK` is used.
"""

import re
import subprocess

import orjson

from irforge.errors import IrforgeError
from irforge.models import CompileOptions


def runs_of(path):
    lines = re.findall(r"^; RUN: (.+?)(?: \| ([A-Z0-9,-]+))?$", path.read_text(), re.M)
    assert lines, f"{path} has no RUN line"
    return [(pipeline, prefixes or "CHECK") for pipeline, prefixes in lines]


def transcript(compiler, module, pipeline):
    ours = [each.name for each in compiler.catalog.passes if each.origin != "llvm"]
    try:
        compiled = compiler.compile(
            module, CompileOptions(pipeline=pipeline, remarks={"passes": ours})
        )
    except IrforgeError as error:
        return f"error: {error.code}: {error.detail}\n".encode()
    remarks = (
        "remark: {kind} {pass}/{name} @{function}: {message}\n".format_map(remark)
        for remark in orjson.loads(compiled.remarks)
    )
    return compiled.outputs["ir"] + "".join(remarks).encode()


def check(compiler, path, pipeline, prefixes):
    text = transcript(compiler, path.read_bytes(), pipeline)
    if text.startswith(b"error:"):
        # Or a case made only of CHECK-NOT lines would pass.
        assert re.search(rf"({prefixes.replace(',', '|')}): error:", path.read_text()), (
            text.decode()
        )
    major = compiler.catalog.toolchain.llvm_version.partition(".")[0]
    command = [f"FileCheck-{major}", f"--check-prefixes={prefixes}", str(path)]
    result = subprocess.run(command, input=text, capture_output=True, check=False)
    assert result.returncode == 0, result.stderr.decode()
