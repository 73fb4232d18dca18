from hashlib import sha256
from pathlib import Path

from irforge.whole import Tree
from irforge_engine.whole.contents import MemoryFile
from irforge_engine.whole.reuse import FRONT_END_ROLES
from tests.support.whole import plan


def write(folder, files):
    """A `Path` makes a symbolic link."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.symlink_to(content) if isinstance(content, Path) else path.write_text(content)


def snapshot(top, directory=None, times=False):
    """The tree of everything under `top`, and its contents."""
    tree, contents, first_names = Tree(directory=str(directory or top), files={}), {}, {}
    for path in sorted(top.rglob("*")):
        if path.is_symlink():
            tree.links[str(path)] = str(path.readlink())
        elif path.is_dir():
            tree.folders.append(str(path))
        elif (first := first_names.setdefault(path.stat().st_ino, path)) != path:
            tree.links[str(path)] = str(first)
        else:
            digest = tree.files[str(path)] = sha256(path.read_bytes()).hexdigest()
            contents[digest] = MemoryFile(path.read_bytes())
            if times:
                tree.times[str(path)] = int(path.stat().st_mtime)
    return tree, contents


def observe(whole, arguments, folder, back_ends=None, times=False):
    """`back_ends` is the memory of earlier compiles, which this one adds to."""
    back_ends = {} if back_ends is None else back_ends
    sent = snapshot(folder, times=times)
    observed = whole.compile(plan(arguments, folder), *sent, find_back_end=back_ends.get)
    if observed.back_end:
        theirs = observed.outputs.keys() - set(FRONT_END_ROLES)
        back_ends[observed.back_end] = {role: observed.outputs[role] for role in theirs}
    return observed
