import subprocess
import sys

CHECK = """
from irforge_passes.bridge import build, load, stubs
load(str(build.build(build.find_llvms()[0])))
assert stubs.generate() == stubs.STUB.read_text(), "run python -m irforge_passes.bridge.stubs"
"""


def test_the_stub_matches_the_bindings():
    subprocess.run([sys.executable, "-c", CHECK], check=True)
