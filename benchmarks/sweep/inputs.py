"""Seeded programs whose size is a parameter."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tests.support.programs import run

from ..harness import Bench

SIZES = ("small", "usual", "10x")


class Family(NamedTuple):
    name: str
    suffix: str
    write: Callable[[int], str]
    counts: tuple[int, int, int]
    flags: tuple[str, ...] = ()

    def source(self, bench: Bench, size: str) -> Path:
        path = bench.scratch / f"{self.write.__name__.strip('_')}_{size}{self.suffix}"
        if not path.exists():
            path.write_text(self.write(self.counts[SIZES.index(size)]))
        return path

    def bitcode(self, bench: Bench, size: str) -> Path:
        source = self.source(bench, size)
        module = source.with_suffix(".bc")
        if module.exists():
            return module
        if self.suffix == ".rs":
            unoptimized = ("-O", "-Cno-prepopulate-passes", "--emit=llvm-bc")
            run("rustc", *unoptimized, "--crate-type=lib", "--edition=2021", source, "-o", module)
        else:
            unoptimized = ("-O2", "-Xclang", "-disable-llvm-passes", "-emit-llvm", "-c")
            run(bench.clang.command, *unoptimized, *self.flags, source, "-o", module)
        return module


def _statement(choose: random.Random) -> str:
    k = choose.randrange(2, 999)
    return choose.choice(
        [
            f"for (int i = 0; i < n; i++) sum += v[i] * {k} >> 3;",
            f"if (sum % {k} == 1) sum = report(v, sum + {k}); else v[{k}] ^= sum;",
            f"switch (v[{k}] & 3) {{ case 0: sum++; break; case 1: sum *= {k}; default: n--; }}",
            f'if (v[n] > {k}) return report("limit {k}", n);',
            f"while (v[sum & 255] > {k}) sum = report(v + 1, sum);",
        ]
    )


def _procedures(count: int, length: int = 6) -> str:
    choose = random.Random(count)
    return "int report(const void *, int);\n" + "".join(
        f"int step{number}(int *v, int n) {{\nint sum = 0;\n"
        + "\n".join(_statement(choose) for _ in range(length))
        + "\nreturn sum;\n}\n"
        for number in range(count)
    )


def _huge(count: int) -> str:
    return _procedures(1, count)


def _tiny(count: int) -> str:
    return "".join(f"int add{n}(int x) {{ return x + {n}; }}\n" for n in range(count))


def _templates(count: int) -> str:
    return """#include <algorithm>
    #include <map>
    #include <vector>
    template <int N> struct Row { int key; long cells[N]; };
    template <int N> long rank(std::vector<Row<N>> &rows) {
      std::sort(rows.begin(), rows.end(), [](auto &a, auto &b) { return a.key < b.key; });
      std::map<int, Row<N>> last;
      for (auto &row : rows) last[row.key] = row;
      return last.size();
    }
    """ + "".join(f"template long rank(std::vector<Row<{n + 1}>> &);\n" for n in range(count))


def _collections(count: int) -> str:
    return "".join(
        f"""#[no_mangle] pub fn tally{n}(rows: &[[u32; {n + 1}]]) -> String {{
            let mut odd: Vec<_> = rows.iter().filter(|row| row[0] % 2 == 1).copied().collect();
            odd.dedup();
            odd.iter().map(|row| format!("{{row:?}}")).collect()
        }}
        """
        for n in range(count)
    )


C = Family("C", ".c", _procedures, (1, 30, 300))
TEMPLATES = Family("C++ templates, `-g`", ".cc", _templates, (1, 3, 30), ("-g",))
FAMILIES = (
    C,
    TEMPLATES,
    Family("Rust", ".rs", _collections, (1, 6, 60)),
    Family("one huge function", ".c", _huge, (10, 100, 1000)),
    Family("10 to 10,000 tiny functions", ".c", _tiny, (10, 1000, 10_000)),
)
