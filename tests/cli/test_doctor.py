from irforge_passes.bridge.build import find_llvms
from tests.support import farm


def findings(done):
    lines = done.stdout.decode().splitlines()
    return {line[9:22].strip(): (line[:8].strip(), line[23:]) for line in lines}


def test_a_working_machine_and_service(irforge, remote):
    done = irforge("doctor", env=remote)
    assert done.returncode == 0
    found = findings(done)
    for subject in ("IRFORGE_URL", "llvmlite", "sandbox", "redis-server", "julia-1.12"):
        assert found[subject][0] == "ok"
    assert " offers llvm" in found["IRFORGE_URL"][1]


def test_a_bare_machine_has_llvmlite_and_learns_what_to_install(irforge, tmp_path):
    done = irforge("doctor", env={"PATH": tmp_path})
    assert done.returncode == 0
    found = findings(done)
    assert found["llvmlite"][1].endswith("(the default)")
    assert found["sandbox"][0] == "ok"
    assert found["LLVM"][1].endswith("apt-get install llvm-22-dev")
    assert found["clang"][1].endswith("apt-get install clang-22")
    assert found["lld"][1].endswith("apt-get install lld-22")
    assert found["julia-1.12"][0] == "missing" and "make julia" in found["julia-1.12"][1]
    assert found["build tools"][1].endswith("apt-get install g++")
    assert found["redis-server"][1].endswith("apt-get install redis-server")


def test_a_service_that_is_down_fails(irforge):
    with farm.refusing_port() as port:
        done = irforge("doctor", env={"IRFORGE_URL": f"127.0.0.1:{port}"})
    assert done.returncode == 1
    assert findings(done)["IRFORGE_URL"][0] == "FAILED"


def test_an_llvm_without_its_programs_learns_what_to_install(irforge, tmp_path):
    llvm = find_llvms()[0]
    config = tmp_path / "llvm-config"
    answer = f"{llvm.version} {tmp_path} {llvm.include_dir} {llvm.library}"
    config.write_text(f"#!/bin/sh\nprintf '%s\\n' {answer}\n")
    config.chmod(0o755)
    (tmp_path / "llvm-objcopy").touch()
    found = findings(irforge("doctor", env={"PATH": tmp_path}))
    for subject, package in (("clang", "clang"), ("ld.lld", "lld")):
        state, detail = found[f"{subject}-{llvm.major}"]
        assert (state, detail.split()[-1]) == ("missing", f"{package}-{llvm.major}")
    assert found[f"objcopy-{llvm.major}"][0] == "ok"
