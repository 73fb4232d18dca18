"""Whole compiles: the client's own clang command, run over the client's files.

    worker ──descriptors──> clang, stopped before `main` ──fork──> job
       └─────── each system call that names a path, and its answer ───┘

The job is the real clang program, so its output is clang's. It can reach no file: the kernel stops
every system call that names a path, and the worker answers it from the files that the client sent.
The worker notes each answer, and that log says exactly on which disks the result holds.
"""
