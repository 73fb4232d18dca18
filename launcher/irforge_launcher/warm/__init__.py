"""Find an earlier result for a compile without running clang.

The command, the environment and the source's text make a key. Under it lie the last few
results, each with the facts about the file system that it rests on. A result is returned only
while all of its facts hold, and is recorded only if they cannot have changed during the compile.

A lookup loads this file, `facts` and `store`. The rest waits for a miss.
"""

import marshal
import os

from . import facts, store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .watch import Watch

RESULTS_PER_KEY = 16
VARIABLE_PREFIXES = (b"CLANG_", b"LLVM_", b"CCC_", b"CC_", b"RC_DEBUG_", b"LD_", b"AS_SECURE_")
VARIABLE_SUFFIXES = (b"_INCLUDE_PATH", b"_DEPLOYMENT_TARGET")
VARIABLES = (b"CPATH", b"COMPILER_PATH", b"INCLUDE", b"SDKROOT", b"SOURCE_DATE_EPOCH")
# The word after one of these may name a file, but never the source.
TAKES_A_FILE = ("-o", "-MF", "-MT", "-MQ", "-MJ", "-include", "-imacros", "-Xclang", "--config")


class Probe:
    """One compile: `lookup`, and on a miss run clang with `front_end_arguments`, then `record`."""

    def __init__(self, compiler_path: str, arguments: list[str]) -> None:
        self._compiler = os.fspath(compiler_path)
        self._arguments = list(arguments)
        self._watch: Watch | None = None
        self._source = _source_position(self._arguments)
        self._surroundings = self._key = self._text = b""
        if self._source is not None:
            try:
                self._surroundings = _surroundings(self._compiler, self._arguments)
                self._text = store.digest(store.contents(self._arguments[self._source]))
            except OSError:
                return
            self._key = store.key("results-2", self._surroundings, self._arguments, self._text)

    def lookup(self) -> dict[str, bytes] | None:
        """The entry last recorded for this compile, if nothing it rests on has changed."""
        if not self._key:
            return None
        results = store.read(self._key) or []
        for position, (identity, entry_key, packed) in enumerate(results):
            known = marshal.loads(packed)
            holds, restamped = facts.check(known)
            if not holds:
                continue
            entry: dict[str, bytes] | None = store.read(entry_key)
            if restamped or position:
                self._put_first(results, (identity, entry_key, marshal.dumps(known)))
            return entry
        return None

    @property
    def front_end_arguments(self) -> list[str]:
        """What makes clang list the files it reads. Ask before clang starts."""
        if self._key and self._source is not None and self._watch is None:
            from .watch import Watch

            try:
                self._watch = Watch(
                    self._compiler, self._arguments, self._source, self._surroundings
                )
            except (OSError, facts.DoubtError):
                self._key = b""
        return self._watch.arguments if self._watch else []

    def record(self, entry: dict[str, bytes]) -> None:
        """Keep the entry, unless there is any doubt about what the compile read."""
        if self._watch is None:
            return
        try:
            known = self._watch.conclude(self._text)
        except (OSError, facts.DoubtError):
            return
        entry_key = store.digest(marshal.dumps(entry, 2))
        store.write(entry_key, entry)
        result = (facts.identity(known), entry_key, marshal.dumps(known))
        self._put_first(store.read(self._key) or [], result)
        store.trim(entry_key)
        store.trim(self._key)

    def close(self) -> None:
        if self._watch:
            self._watch.close()

    def _put_first(
        self, results: list[tuple[bytes, bytes, bytes]], result: tuple[bytes, bytes, bytes]
    ) -> None:
        # Of two builds that write at once, one loses a result, which costs it only a miss.
        others = [other for other in results if other[0] != result[0]]
        store.write(self._key, [result, *others][:RESULTS_PER_KEY])


def _source_position(arguments: list[str]) -> int | None:
    positions = [
        position
        for position, (before, word) in enumerate(zip(["", *arguments], arguments, strict=False))
        if not word.startswith("-") and before not in TAKES_A_FILE and os.path.isfile(word)
    ]
    return positions[0] if len(positions) == 1 else None


def _surroundings(compiler: str, arguments: list[str]) -> bytes:
    """A digest of what the driver reads besides its arguments."""
    variables = sorted(
        (name, value)
        for name, value in os.environb.items()
        if name in VARIABLES
        or name.startswith(VARIABLE_PREFIXES)
        or name.endswith(VARIABLE_SUFFIXES)
    )
    # Warnings are coloured and wrapped to suit a terminal.
    terminal = os.isatty(2) and [os.environ.get(name) for name in ("TERM", "COLUMNS", "NO_COLOR")]
    # The processor can change only with a restart, or when the store moves to another machine.
    native = any(word.endswith("=native") for word in arguments)
    boot = native and store.contents("/proc/sys/kernel/random/boot_id")
    return store.key(compiler, facts.stamp(os.stat(compiler)), variables, terminal, boot)
