"""`irforge-cc`. It starts once for every file, so it does without `re`, `pathlib` and `typing`."""
