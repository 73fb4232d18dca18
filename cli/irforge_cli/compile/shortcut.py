"""`irforge compile` of one file through a service, without loading pydantic and httpx.

Those take ten times as long as a small compile. This asks once and accepts only an output with
nothing to say about it. All else goes the long way, which finds the answer in the cache.
"""

import os
import sys
from argparse import Namespace
from contextlib import closing
from http.client import HTTPException
from pathlib import Path
from urllib.parse import urlencode

from irforge.errors import IrforgeError, LimitError
from irforge_cli.compile import suffixes
from irforge_cli.compile.output import goes_to_terminal, is_folder, write_output
from irforge_launcher.helper.transport import Transport

_IN_QUERY = ("pipeline", "toolchain", "language", "triple", "cpu", "opt_level", "relocation")
_UNDERSTOOD = {*_IN_QUERY, "handler", "files", "output", "emit", "cache", "jobs"}
_PROXIES = {"http_proxy", "https_proxy", "all_proxy"}
_LARGEST_MODULE = 256 << 10
"""Beyond this, the long way gains more by not uploading what the service has."""


def run(arguments: Namespace) -> int:
    output = "-" if arguments.output is None else arguments.output
    try:
        content = _ask(arguments, output) if _applies(arguments, output) else None
    except LimitError as error:
        from irforge_cli.compile.messages import format_error

        print(format_error(arguments.files[0], error), file=sys.stderr)
        return 1
    if content is not None:
        write_output(output, content)
        return 0
    from irforge_cli.compile import command as long_way

    return long_way.run(arguments)


def _applies(arguments: Namespace, output: str) -> bool:
    given = {name for name, value in vars(arguments).items() if value not in (None, False, [])}
    file, *others = arguments.files
    return (
        given <= _UNDERSTOOD
        and arguments.cache
        and not (others or file == "-" or is_folder(output) or goes_to_terminal(output))
        and Path(file).is_file()  # A pipe could not be read again.
        and Path(file).stat().st_size <= _LARGEST_MODULE
        and _PROXIES.isdisjoint(name.lower() for name, value in os.environ.items() if value)
    )


def _ask(arguments: Namespace, output: str) -> bytes | None:
    [file] = arguments.files
    fields = {name: getattr(arguments, name) for name in _IN_QUERY}
    fields["language"] = fields["language"] or suffixes.language_of(file)
    kind = arguments.emit or suffixes.kind_of(output)
    url, key = (os.environ.get(f"IRFORGE_{name}", "").strip() for name in ("URL", "API_KEY"))
    try:
        query = urlencode({name: value for name, value in fields.items() if value is not None})
        path, module = f"/v1/compile/{kind}?{query}", Path(file).read_bytes()
        with (
            closing(Transport(url, key)) as transport,
            transport.request("POST", path, module, {}, patience=None) as answer,
        ):
            body = answer.read()
    except (OSError, ValueError, HTTPException):
        return None
    if answer.status == 422 and b"urn:irforge:problem" in body:
        _raise_if_not_cached(body)
    plain = "x-irforge-id" in answer.headers and "x-irforge-diagnostics" not in answer.headers
    return body if answer.status == 200 and plain else None


def _raise_if_not_cached(document: bytes) -> None:
    """Asking again would spend the whole time limit again."""
    import json

    error = IrforgeError.from_problem(json.loads(document))
    if isinstance(error, LimitError):
        raise error
