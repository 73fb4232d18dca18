from scripts import pass_docs

CHECKERS = (
    "julia-byte-accesses",
    "verify-gep-propagation",
    "julia-validate",
    "julia-check-runtime",
)


def test_every_pass_of_ours_is_described_with_an_example_that_it_changes(service):
    ours = [each for each in service.get("/v1/passes").json() if each["origin"] == "irforge"]
    assert {"combine-muladd", "swift-licm"} <= {each["name"] for each in ours}
    for each in ours:
        assert each["summary"]
        assert all(option["summary"] for option in each["options"])
        if not each["expansions"] and each["name"] not in CHECKERS:
            assert each["example"]["before"] != each["example"]["after"], each["name"]


def test_the_docs_are_current(compiler):
    if compiler.catalog.toolchain.name == "llvm-22":  # Others print IR a little differently.
        assert pass_docs.page(compiler.catalog) == pass_docs.PAGE.read_text()
