"""The `irforge` command: run the chosen subcommand and turn its failure into a message."""

import sys
from collections.abc import Sequence
from importlib import import_module

from irforge.errors import IrforgeError
from irforge_cli.arguments import build_parser
from irforge_cli.failure import CommandError

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    try:
        # Imported by name, so that each command pays only for its own libraries.
        module, _, function = arguments.handler.partition(":")
        status: int = getattr(import_module(module), function)(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _fail(f"{place}{error.strerror or error}")
    except (CommandError, IrforgeError) as error:
        return _fail(str(error))
    return status


def _fail(message: str) -> int:
    print(f"irforge: error: {message}", file=sys.stderr)
    return 1
