"""The whole launcher as one Python file."""

import hashlib
from functools import cache
from pathlib import Path

_HEAD = '''\
#!/usr/bin/env -S python3 -IS
"""irforge-cc, in one file. Run it with --help."""
import marshal, os, sys

if sys.version_info < (3, 11):
    sys.exit("irforge-cc: error: this needs Python 3.11 or later")
'''

# Python compiles a script at each start, so this is short, and keeps the modules' code.
_IMPORTER = """
class Importer:
    files = None

    def find_spec(self, name, *_):
        if name in SOURCES:
            return type(sys.__spec__)(name, self, is_package=name in PACKAGES)

    def create_module(self, spec):
        pass

    def exec_module(self, module):
        name, files = module.__name__, self.files
        path = files and files.state_path("code", f"{VERSION}-{sys.hexversion}", name)
        try:
            if not path or os.stat(path).st_uid != os.geteuid():
                raise OSError
            code = marshal.loads(files.read(path))
        except (OSError, ValueError, EOFError):
            code = compile(SOURCES[name], name, "exec")
            try:
                if path:
                    os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
                    files.write(path, marshal.dumps(code))
            except OSError:
                pass
        module.__file__ = __file__
        exec(code, vars(module))

sys.meta_path.insert(0, Importer())
import irforge_launcher.files
Importer.files = irforge_launcher.files
irforge_launcher.BUNDLE = os.path.abspath(__file__), VERSION
from irforge_launcher.main import main
sys.exit(main())
"""


@cache
def build() -> str:
    root = Path(__file__).parent
    sources, packages = {}, []
    for path in sorted(set(root.rglob("*.py")) - {Path(__file__)}):
        name = ".".join(path.relative_to(root.parent).with_suffix("").parts)
        if path.stem == "__init__":
            packages.append(name := name.rpartition(".")[0])
        sources[name] = path.read_text(encoding="utf-8")
    listed = "".join(f'"{name}": {_literal(source)},\n' for name, source in sources.items())
    version = hashlib.sha256(listed.encode()).hexdigest()[:16]
    return (
        f"{_HEAD}\nVERSION = {version!r}\nPACKAGES = {packages}\n"
        f"SOURCES = {{\n{listed}}}\n{_IMPORTER}"
    )


def _literal(source: str) -> str:
    """Raw where it can be, so that the file reads as the sources do."""
    return repr(source) if "'''" in source else f"r'''{source}'''"
