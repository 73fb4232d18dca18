import subprocess
import sys

VERIFIED = {
    "combine-muladd": True,
    "function(sroa,combine-muladd)": True,
    "combine-muladd,instcombine": False,
    "function(combine-muladd,sroa)": False,
    "combine-muladd,sroa,combine-muladd": False,  # The second finds nothing to change.
    "cgscc(combine-muladd)": False,  # It verifies one function at a time.
    "sroa": False,
}
SCRIPT = """
import sys
from irforge_passes.bridge import build, load
load(str(build.build(build.find_llvms()[0])))
from irforge_passes import pipeline, registry
from irforge_passes.bridge import llvm

registry.load()
example = registry.registry().passes["combine-muladd"].example.encode()
for text in sys.argv[1:]:
    module = llvm.Module()
    module.read_text(example, "", lambda _, layout: layout)
    print(pipeline.run(module, None, text).verified)
"""


def test_a_result_counts_as_verified_only_if_nothing_ran_after_the_verifier():
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT, *VERIFIED], text=True)
    assert printed.split() == list(map(str, VERIFIED.values()))
