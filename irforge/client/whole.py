"""Whole compiles: a clang command runs on the farm, over files of this machine."""

import base64
import os
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from irforge.client.modules import supplying
from irforge.client.session import Session, Steps, off_loop
from irforge.errors import problem
from irforge.models import Priority
from irforge.whole import MissingFiles, WholeResult
from irforge_launcher.fallback import Fallback


def compile_whole(
    session: Session,
    command: Sequence[str | os.PathLike[str]],
    directory: str | os.PathLike[str] = ".",
    *,
    environment: Mapping[str, str] | None = None,
    remarks: bool = False,
    split: bool = False,
    shrink: bool = False,
    trials: int | None = None,
    cache: bool = True,
    priority: Priority | None = None,
) -> Steps[WholeResult]:
    """What `command`, such as `clang -c a.c`, gives when it runs in `directory`. Writes no file."""
    # These need a Unix, and the other operations do not.
    from irforge_launcher.driver.invocation import Invocation
    from irforge_launcher.job import Job

    if isinstance(command, str) or not command:
        raise problem("invalid_request", "the command must be a list of words, the compiler first")
    variables = dict(os.environ if environment is None else environment)
    words = [os.fspath(word) for word in command]
    invocation = Invocation(words, os.path.realpath(directory), variables)
    try:
        job = yield from off_loop(partial(Job, invocation))
        request = {"compiler": job.compiler.identity, "steps": job.steps, "cache": cache}
        more = {"shrink": shrink or None, "trials": trials, "priority": priority}
        request |= {"remarks": remarks, "split": split}
        request |= {name: value for name, value in more.items() if value is not None}
        trees, difference = job.trees(), None
        while tree := (yield from off_loop(partial(next, trees, None))):
            result = yield from _compile(session, request | tree, tree["files"])
            check = partial(job.first_difference, result.log.as_json(), bool(result.exit_status))
            if not (difference := (yield from off_loop(check))):
                break
        else:
            raise Fallback("unseen_input", f"the farm saw other files than are here: {difference}")
        if result.local:
            raise Fallback(*result.local)
    except (Fallback, OSError) as cause:
        raise problem("unsupported", f"This command must run locally: {cause}") from None
    messages = base64.b64encode(job.warnings + result.output("stderr")).decode()
    return result.model_copy(update={"outputs": result.outputs | {"stderr": messages}})


def _compile(
    session: Session, request: dict[str, Any], files: dict[str, str]
) -> Steps[WholeResult]:
    return supplying(
        lambda: _upload(session, files),
        lambda: session.fetch(WholeResult, "POST", "/v1/whole/compile", json=request),
    )


def _upload(session: Session, files: dict[str, str]) -> Steps[None]:
    from irforge_launcher.helper.uploads import ChangedError, batches

    paths = {digest: path for path, digest in files.items()}
    asked = {"digests": list(paths)}
    answer = yield from session.fetch(MissingFiles, "POST", "/v1/files/missing", json=asked)
    # The small batches that a caller without a key must send suit any caller.
    bodies = batches({each: paths[each] for each in paths.keys() & answer.missing}, anonymous=True)
    try:
        while body := (yield from off_loop(partial(next, bodies, None))):
            yield from session.call("POST", "/v1/files", content=body)
    except ChangedError as path:
        raise Fallback("unseen_input", f"{path} changed during the compile") from None
