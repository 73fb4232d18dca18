import shutil

from benchmarks import __main__ as benchmarks


def test_each_benchmark_rewrites_its_own_table_and_nothing_else(tmp_path, monkeypatch):
    copies = [shutil.copy(page, tmp_path / page.name) for page in benchmarks.PAGES]
    monkeypatch.setattr(benchmarks, "PAGES", copies)
    for name in benchmarks.BENCHMARKS:
        before = "".join(page.read_text() for page in copies)
        table = before.split(f"<!-- {name} -->")[1].split(f"<!-- /{name} -->")[0]
        benchmarks._record(name, f"| {name} |")
        after = "".join(page.read_text() for page in copies)
        assert after == before.replace(table, f"\n\n| {name} |\n\n")
