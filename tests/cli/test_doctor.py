from tests.support import farm


def findings(done):
    lines = done.stdout.decode().splitlines()
    return {line[9:22].strip(): (line[:8].strip(), line[23:]) for line in lines}


def test_a_working_machine_and_service(irforge, remote):
    done = irforge("doctor", env=remote)
    assert done.returncode == 0
    found = findings(done)
    for subject in ("IRFORGE_URL", "llvmlite", "sandbox", "redis-server"):
        assert found[subject][0] == "ok"
    assert " offers llvm" in found["IRFORGE_URL"][1]


def test_a_bare_machine_has_llvmlite_and_learns_what_to_install(irforge, tmp_path):
    done = irforge("doctor", env={"PATH": tmp_path})
    assert done.returncode == 0
    found = findings(done)
    assert found["llvmlite"][1].endswith("(the default)")
    assert found["sandbox"][0] == "ok"
    assert found["LLVM"][1].endswith("apt-get install llvm-22-dev")
    assert found["build tools"][1].endswith("apt-get install g++")
    assert found["redis-server"][1].endswith("apt-get install redis-server")


def test_a_service_that_is_down_fails(irforge):
    with farm.refusing_port() as port:
        done = irforge("doctor", env={"IRFORGE_URL": f"127.0.0.1:{port}"})
    assert done.returncode == 1
    assert findings(done)["IRFORGE_URL"][0] == "FAILED"
