import json
import re

import pytest
import yaml

from tests.support import programs

SOURCES = {
    "include/sum.h": "inline int twice(int x) { return 2 * x; }\n"
    "__attribute__((noinline)) inline int sum(int *a, int n) {\n"
    "  int s = 0;\n"
    "  for (int i = 0; i < n; i++) s += twice(a[i]); // </script><img src=x>\x1b[2J\n"
    "  return s;\n}\n",
    "src/a.cpp": '#include "../include/sum.h"\nint a(int *p, int n) { return sum(p, n); }\n',
    "src/b.cpp": '#include "../include/sum.h"\nint b(int *p, int n) { return sum(p, n) + 1; }\n',
}


@pytest.fixture
def saved(build):
    return build("project", SOURCES, out_of_tree=True)


def test_a_shared_header_shows_once_beside_its_source(saved, remarks, tmp_path):
    verdict, source = remarks(saved, "--pass", "loop-vectorize").stdout.splitlines()
    assert verdict.startswith("include/sum.h:4:3: passed: vectorized loop")
    assert verdict.endswith("[loop-vectorize, in sum(int*, int)] (x2)")
    assert source.endswith("s += twice(a[i]); // </script><img src=x>?[2J")
    (tmp_path / "project/include/sum.h").unlink()
    assert remarks(saved, "--pass", "loop-vectorize").stdout.splitlines() == [verdict]


def test_filters_combine(saved, remarks):
    def functions(*filters):
        done = remarks(saved, "--format", "json", "--pass", "inline", *filters)
        return {each["demangled"][0] for each in json.loads(done.stdout)["remarks"]}

    assert functions("--kind", "missed") == {"a", "b"}
    assert functions("--function", "sum(") == {"s"}
    assert functions("--kind", "missed", "--file", "*/b.cpp") == {"b"}


def test_llvm_reads_the_yaml(saved, remarks, tmp_path):
    remarks(saved, "-o", tmp_path / "r.yaml")
    total = len(json.loads(remarks(saved, "--format", "json").stdout)["remarks"])
    programs.run("llvm-remarkutil-22", "yaml2bitstream", "r.yaml", "-o", "r.bin", cwd=tmp_path)
    again = programs.run("llvm-remarkutil-22", "bitstream2yaml", "r.bin", cwd=tmp_path).decode()
    assert len(re.findall("^--- !", again, re.M)) == total > 5
    assert re.search(r"Callee: +_Z5twicei\n +DebugLoc: +\{ File: 'include/sum.h', Line: 1", again)


def test_sarif_paths_are_relative_to_the_project(saved, remarks, tmp_path):
    done = remarks(saved, "--format", "sarif", "--pass", "loop-vectorize")
    (run,) = json.loads(done.stdout)["runs"]
    assert run["originalUriBaseIds"]["SRCROOT"]["uri"] == f"file://{tmp_path}/project/"
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "include/sum.h", "uriBaseId": "SRCROOT"},
        "region": {"startLine": 4, "startColumn": 3},
    }


def test_the_page_holds_source_as_data_and_only_the_projects(saved, remarks, tmp_path):
    page = remarks(saved, "--format", "html").stdout
    assert "<img" not in page
    data = json.loads(re.search(r'application/json">(.*?)</script>', page)[1])
    assert SOURCES["include/sum.h"].split("\n")[3] in data["strings"]
    narrowed = remarks(saved, "--format", "html", "--root", tmp_path / "project/src").stdout
    assert "return sum(p, n)" in narrowed
    assert "twice(a[i])" not in narrowed


def test_hostile_names_in_an_api_answer_stay_text(remarks, tmp_path):
    name = "f\x1b]0;x\x07\x9b\u202e\n'\"\\: #"
    remark = {"kind": "missed", "pass": name, "name": name, "function": name, "message": name}
    remark["location"] = {"file": name, "line": 1, "column": 0}
    remark["args"] = [{"key": name, "value": name}]
    answer = tmp_path / "answer.json"
    answer.write_text(json.dumps({"id": "x", "remarks": [remark]}), "utf-8-sig")
    for form in ("text", "sarif", "html", "json", "yaml"):
        output = remarks(answer, "--format", form).stdout
        assert "0;x" in output
        assert output.replace("\n", "").isprintable()
    assert yaml.load(output, yaml.BaseLoader)["Args"] == [{name: name}]
