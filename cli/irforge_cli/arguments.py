"""The grammar of the command line. Each subcommand names its handler as `module:function`."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="irforge", description="LLVM optimization as a service.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, handler: str, summary: str) -> ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(handler=f"irforge_cli.{handler}")
        return subparser

    serve = command("serve", "serve.command:run", "run Redis, a worker and the API together")
    _add_address(serve)
    _add_concurrency(serve)
    serve.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="default: $XDG_DATA_HOME/irforge"
    )
    serve.add_argument(
        "--redis-memory",
        default="2gb",
        metavar="SIZE",
        help="for the index, the jobs' records and small results (default: %(default)s)",
    )
    serve.add_argument(
        "--cache-size", metavar="SIZE", help="the cap on the store on disk (default: 20GiB)"
    )
    _add_address(command("api", "serve.roles:api", "run the API against IRFORGE_REDIS_URL"))
    worker = command("worker", "serve.roles:worker", "run a worker against IRFORGE_REDIS_URL")
    _add_concurrency(worker)
    worker.add_argument(
        "--check", action="store_true", help="only check that one on this host is taking jobs"
    )
    _add_compile(
        command(
            "compile",
            "compile.start:run",
            "compile modules through IRFORGE_URL, or else locally",
        )
    )
    _add_shrink(command("shrink", "shrink.command:run", "search for a module's smallest object"))
    _add_bisect(
        command("bisect", "bisect.command:run", "find the pass that breaks a program or crashes")
    )
    _add_remarks(
        command("remarks", "remarks.command:run", "show, export or compare the remarks of builds")
    )
    _add_keys(commands.add_parser("keys", help="manage API keys and tenants"))
    _add_shares(commands.add_parser("shares", help="list and remove share links"))
    _add_status(
        command("status", "admin.status:run", "show the workers, the queues and the hit rate")
    )
    command(
        "doctor", "admin.doctor:run", "show what is installed, what is missing and how to get it"
    )
    command(
        "accelerate", "admin.accelerate:run", "build a faster copy of LLVM for this user's workers"
    ).add_argument("--toolchain", metavar="NAME", help="such as llvm-22 (default: the default one)")
    return parser


def _add_address(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=_port, default=8000, help="default: %(default)s")
    parser.add_argument(
        "--public", action="store_true", help="serve callers without a key, within tight limits"
    )


def _operator_actions(
    parser: ArgumentParser, module: str
) -> Callable[[str, str, str], ArgumentParser]:
    """Each takes --data-dir before or after its name."""
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    where = "that of an `irforge serve` (default: IRFORGE_REDIS_URL, or else serve's default)"
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help=where)

    def action(name: str, handler: str, summary: str) -> ArgumentParser:
        subparser = actions.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(handler=f"irforge_cli.admin.{module}:{handler}")
        subparser.add_argument("--data-dir", type=Path, metavar="DIR", default=SUPPRESS, help=where)
        return subparser

    return action


def _add_keys(parser: ArgumentParser) -> None:
    action = _operator_actions(parser, "keys")
    create = action("create", "create", "make a key for a tenant and print it")
    create.add_argument("--read-only", action="store_true", help="it takes hits and stores nothing")
    for subparser in (create, action("purge", "purge", "delete all that a tenant has stored")):
        tenant = subparser.add_mutually_exclusive_group(required=True)
        tenant.add_argument("tenant", nargs="?", metavar="TENANT")
        tenant.add_argument("--tenant", dest="tenant_option", metavar="TENANT")
    action("list", "show", "list the keys' ids and tenants")
    action("revoke", "revoke", "revoke a key").add_argument("key", metavar="ID_OR_KEY")


def _add_shares(parser: ArgumentParser) -> None:
    action = _operator_actions(parser, "shares")
    remove = action("remove", "remove", "remove the links with these ids, or all of a tenant's")
    remove.add_argument("ids", nargs="*", metavar="ID")
    for subparser in (remove, action("list", "show", "list the links, with tenants and sizes")):
        subparser.add_argument(
            "--tenant", help="only this one's; _anonymous for those without a key"
        )


def _add_remarks(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] PATH...\n       %(prog)s [options] diff OLD NEW"
    parser.epilog = (
        "diff exits with 1 if a loop stops vectorizing or a hot call stops inlining, "
        "and with 2 if a source has remarks only in OLD."
    )
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="an IRFORGE_REMARKS folder, or a JSON file"
    )
    for flag, dest in [("--pass", "passes"), ("--kind", "kinds")]:
        parser.add_argument(
            flag,
            dest=dest,
            type=_names,
            action="extend",
            default=[],
            metavar="NAME,...",
            help=f"only these {dest}",
        )
    for flag, dest in [("--function", "functions"), ("--file", "files")]:
        parser.add_argument(
            flag,
            dest=dest,
            action="append",
            default=[],
            metavar="PATTERN",
            help=f"only {dest} that hold this text or match this glob; may be repeated",
        )
    parser.add_argument(
        "--format",
        choices=["text", "yaml", "sarif", "html", "json"],
        help="default: by OUT's suffix, or else text",
    )
    parser.add_argument("-o", "--output", default="-", metavar="OUT", help="default: stdout")
    parser.add_argument(
        "--root", type=Path, metavar="DIR", help="paths are relative to it (default: the project)"
    )
    parser.add_argument(
        "--all", action="store_true", help="diff: fail on calls that are not hot too"
    )
    parser.add_argument(
        "--accept",
        type=Path,
        metavar="FILE",
        help="diff: the losses to let pass (default: .irforge-accept.toml above the new sources)",
    )


def _add_concurrency(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--concurrency", type=_count, metavar="N", help="jobs at once (default: one for each core)"
    )


def _add_status(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print it as JSON")
    parser.add_argument(
        "--data-dir",
        type=Path,
        metavar="DIR",
        help="that of a running `irforge serve`; default: IRFORGE_REDIS_URL, then IRFORGE_URL",
    )


def _add_compile(parser: ArgumentParser) -> None:
    """Destinations are named after the request's fields, whose models check the values."""
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="LLVM IR as text or bitcode, C or C++; - is stdin"
    )
    _add_options(parser)
    parser.add_argument(
        "--emit",
        type=str.lower,
        choices=["ir", "bitcode", "asm", "object"],
        help="default: by OUT's suffix (.bc, .s, .ptx, .o, .obj), or else ir",
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        help="a file or a folder (default: stdout for one FILE, and beside each of several)",
    )
    parser.add_argument(
        "-j",
        "--jobs",
        type=_count,
        metavar="N",
        help="files at once (default: one for each core, or 16 through a service)",
    )
    parser.add_argument(
        "--split", action="store_true", help="compile an object in parts, side by side"
    )

    remarks = parser.add_argument_group("remarks, printed on stderr")
    remarks.add_argument("--remarks", action="store_true", help="all of them")
    for flag, metavar, summary in [
        ("--remark-passes", "PASS,...", "those of these passes"),
        ("--remark-kinds", "KIND,...", "those of these kinds: passed, missed, analysis, failure"),
    ]:
        remarks.add_argument(
            flag, type=_names, action="extend", default=[], metavar=metavar, help=summary
        )

    trace = parser.add_argument_group("the passes that changed something, printed on stderr")
    trace.add_argument("--trace", action="store_true", help="a line for each")
    trace.add_argument("--trace-diff", action="store_true", help="with its diff")
    trace.add_argument(
        "--trace-function",
        dest="trace_functions",
        action="append",
        default=[],
        metavar="NAME",
        help="only those that changed this function; may be repeated",
    )


def _add_bisect(parser: ArgumentParser) -> None:
    parser.epilog = "It exits with 0 if it has found the fault, and with 3 if it blames nothing."
    _add_file(parser)
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")
    call = parser.add_argument_group(
        "what to run", "By default it looks for a failing compile, and then runs main."
    )
    call.add_argument("--function", metavar="NAME", help="as IR names it (default: main)")
    call.add_argument(
        "--arg",
        dest="arguments",
        action="append",
        default=[],
        metavar="VALUE",
        help="the next argument, such as 7, null, '\"text\"' or '[1, 2]'; may be repeated",
    )
    call.add_argument(
        "--argv", action="append", default=[], metavar="WORD", help="for main; may be repeated"
    )
    call.add_argument("--stdin", type=Path, metavar="FILE", help="the program's standard input")
    call.add_argument("--no-run", action="store_true", help="look only for a failing compile")
    call.add_argument(
        "--emit",
        type=str.lower,
        choices=["ir", "bitcode", "asm", "object"],
        help="of that compile; asm and object take in the back end (default: ir)",
    )
    _add_options(parser)


def _add_shrink(parser: ArgumentParser) -> None:
    _add_file(parser)
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help="the object")
    parser.add_argument(
        "--trials",
        type=_count,
        metavar="N",
        help="how many compiles to try (default: fewer for a large file)",
    )
    parser.add_argument(
        "--save-recipe", metavar="FILE", help="with it, `irforge compile --recipe` needs no search"
    )
    _add_input(parser)


def _add_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="LLVM IR as text or bitcode, C or C++; - is stdin"
    )


def _add_options(parser: ArgumentParser) -> None:
    """Those of any compile."""
    parser.add_argument(
        "-p",
        "--pipeline",
        "-passes",
        help="O0 to O3, Os, Oz, or `opt -passes=` syntax (default: O2)",
    )
    parser.add_argument(
        "-O", dest="pipeline", type="O{}".format, metavar="LEVEL", help="-O3 is short for -p O3"
    )
    parser.add_argument(
        "--llvm-option",
        dest="llvm_options",
        action="append",
        metavar="OPTION",
        help="such as --llvm-option=-inline-threshold=500; may be repeated",
    )
    parser.add_argument(
        "--source-lines", action="store_true", help="tie remarks and debug info to FILE's lines"
    )
    parser.add_argument(
        "--recipe", metavar="FILE", help="replay what `irforge shrink --save-recipe` found"
    )
    _add_input(parser)


def _add_input(parser: ArgumentParser) -> None:
    """Those that say what is compiled, and for which machine."""
    parser.add_argument("--toolchain", metavar="NAME", help="such as llvm-22 or llvmlite")
    parser.add_argument(
        "-x",
        "--language",
        type=str.lower,
        choices=["llvm", "c", "c++"],
        help="default: by FILE's suffix",
    )
    parser.add_argument(
        "--clang-option",
        dest="clang_options",
        action="append",
        metavar="OPTION",
        help="such as --clang-option=-std=c++20; may be repeated",
    )
    parser.add_argument(
        "--strip-optnone", action="store_true", help="optimize the output of clang -O0 too"
    )
    parser.add_argument(
        "--no-cache", dest="cache", action="store_false", help="bypass the service's cache"
    )

    target = parser.add_argument_group("target, which follows the module by default")
    target.add_argument("--triple", "--target", help="such as aarch64-linux-gnu")
    target.add_argument("--cpu", help="such as neoverse-n1")
    target.add_argument("--features", help="such as --features=+avx2,-fma")
    target.add_argument("--abi", help="such as lp64d")
    target.add_argument("--opt-level", metavar="N", help="the back end's level, 0 to 3")
    target.add_argument("--relocation", metavar="MODEL", help="such as pic or static")
    target.add_argument("--code-model", metavar="MODEL", help="such as small or large")
    target.add_argument("--function-sections", action="store_true", help="a section per function")
    target.add_argument("--data-sections", action="store_true", help="a section per variable")
    target.add_argument(
        "--back-end-flag",
        dest="back_end_flags",
        action="append",
        metavar="FLAG",
        help="for IR, such as --back-end-flag=-ffp-contract=fast; may be repeated",
    )


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()
