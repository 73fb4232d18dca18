"""With default settings, real programs give clang's objects, byte for byte, and run."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.programs import googletest, lua, sqlite


@pytest.mark.parametrize("fetch", [lua, sqlite, googletest])
def test_program(fetch, clang, compile_to, tmp_path):
    """GoogleTest finds its tests only if static constructors run when linked with lld."""
    program = fetch()
    modules = program.bitcode(clang)
    with ThreadPoolExecutor(2) as pool:
        jobs = {
            name: (
                pool.submit(compile_to, "object", module.read_bytes()),
                pool.submit(clang.reference_object, module),
            )
            for name, module in modules.items()
        }
    objects = {name: ours.result() for name, (ours, _) in jobs.items()}
    references = {name: theirs.result().read_bytes() for name, (_, theirs) in jobs.items()}

    assert program.link_and_run(clang, objects.values(), tmp_path) == program.output
    assert [name for name in modules if objects[name] != references[name]] == []


def test_debug_information(clang, compile_to):
    program = lua()
    [source] = (path for path in program.sources if path.name == "ltable.c")
    module = clang.bitcode(source, *program.flags, "-g")

    compiled = compile_to("object", module.read_bytes())

    assert b".debug_loclists" in compiled
    assert compiled == clang.reference_object(module, "-g").read_bytes()
