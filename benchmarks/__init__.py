"""Benchmarks against clang. Run them with `python -m benchmarks [NAME...]`."""
