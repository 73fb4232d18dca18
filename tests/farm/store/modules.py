"""Modules whose size and text a test chooses."""

import secrets

from tests.support.cluster import until


def holding(text):
    return f'@text = constant [{len(text)} x i8] c"{text}"\n'


def unique(size=20_000):
    """Its result compresses to about half."""
    return holding(secrets.token_hex(size // 2))


def compile_ir(http, ir, **fields):
    return http.post("/v1/compile", json={"ir": ir, **fields})


def until_compiles(http):
    until(lambda: http.get("/readyz").is_success and compile_ir(http, unique()).is_success)
