"""Rewrite the reference in docs/passes.md from the passes themselves."""

from pathlib import Path

from irforge.models import Catalog, PassInfo
from irforge_engine.compiler import Compiler
from irforge_engine.installations import find_installations
from irforge_farm.settings import Settings

PAGE = Path(__file__).parents[1] / "docs/passes.md"
MARKER = "<!-- What follows is written by `python -m scripts.pass_docs`. -->\n"


def page(catalog: Catalog) -> str:
    introduction = PAGE.read_text().partition(MARKER)[0]
    ours = (each for each in catalog.passes if each.origin == "irforge")
    return introduction + MARKER + "".join(map(section, ours))


def section(info: PassInfo) -> str:
    parts = [f"## {info.name}", info.summary, info.description]
    if info.options:
        rows = [
            f"| `{each.name}` | {each.type.replace('|', 'or')} | {spell(each.default)} "
            f"| {each.summary} |"
            for each in info.options
        ]
        parts.append("\n".join(["| Option | Type | Default | |", "|---|---|---|---|", *rows]))
    if info.example:
        code = f"; Before\n{info.example.before}\n\n; After\n{info.example.after}"
        parts.append(f"<details><summary>Example</summary>\n\n```llvm\n{code}\n```\n\n</details>")
    return "".join(f"\n{part}\n" for part in parts if part)


def spell(default: object) -> str:
    if isinstance(default, bool):
        return "on" if default else "off"
    return f"`{default}`" if default != "" else "none"


if __name__ == "__main__":
    with Compiler(find_installations()[0], Settings(), many_jobs=False) as compiler:
        PAGE.write_text(page(compiler.catalog))
