"""`irforge-cc`: a thin process for each compile, and one resident helper that does the work.

The modules here are the thin process's. It starts once for every file, so they do without `re`,
`json`, `pathlib` and `typing`. The packages below are the helper's, and may import what they like.
"""

BUNDLE: tuple[str, str] | None = None
"""When the launcher runs as one file: that file's path, and a digest of the sources in it."""
