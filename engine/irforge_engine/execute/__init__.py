"""Calling a function before and after optimization.

`comparison` and `executor` are the worker's side. `program` and all that it imports are the
confined job's, and load llvmlite.
"""
