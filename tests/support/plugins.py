"""Install passes that only tests have."""

import shutil


def install(site, source, names):
    """Makes `site`, for PYTHONPATH, hold the file `source` as a package with those passes."""
    shutil.copy(source, site)
    (info := site / f"{source.stem}-1.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {source.stem}\nVersion: 1\n")
    entries = "".join(f"{name} = {source.stem}:{name}\n" for name in names)
    (info / "entry_points.txt").write_text(f"[irforge.passes]\n{entries}")
    return site
