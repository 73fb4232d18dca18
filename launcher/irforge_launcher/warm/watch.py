"""Follow one run of the front end, and work out the facts that its result rests on.

Clang's include graph lists the files read, system headers too, and leaves the user's dependency
file alone. Every name that those files mention is then tried in every folder where clang might
have tried it, whatever the order, which covers shadowing and `#include_next` alike.
"""

import os
import re
import stat
import time

from . import facts, scan, store
from .facts import DoubtError, Facts, Stamp
from .survey import require_no_clock, survey, values

LABEL = re.compile(rb'label="(.*)"\];$', re.MULTILINE)
# The -cc1 flags that put the working folder into the output or the warnings.
NAMES_THE_FOLDER = (
    *("-debug-info-kind", "-fdiagnostics-absolute-paths", "-fdiagnostics-format", "-coverage"),
    *("-fcoverage-mapping", "-opt-record", "-R"),
)


class Watch:
    def __init__(self, compiler: str, arguments: list[str], source: int, surroundings: bytes):
        self._command = compiler, arguments
        self._source = arguments[source]
        self._cc1, self._search, self._toolchain = survey(compiler, arguments, source, surroundings)
        self._words = arguments[:source] + arguments[source + 1 :]
        self._graph = os.path.abspath(store.scratch(os.urandom(store.DIGEST_SIZE)))
        with open(self._graph, "xb"):  # Clang would fail if it could not write there.
            pass
        self.arguments = ["-Xclang", "-dependency-dot", "-Xclang", self._graph]
        # Builds write to these folders, so their ctimes cannot tell whether a header went away.
        self._before = {
            folder: (facts.stamp(facts.status(folder))[:2], _listing(folder))
            for folder in (".", _folder_of(self._source), *self._search)
        }
        self._started = time.time_ns()
        self._statuses: dict[str, os.stat_result | None] = {}
        self._files: dict[str, tuple[Stamp, bytes]] = {}
        self._scans: dict[str, scan.Scan] = {}
        self._kinds: dict[str, int] = {}
        self._lacking: dict[str, set[str]] = {}
        self._steady: set[str] = set()

    def close(self) -> None:
        try:
            os.unlink(self._graph)
        except OSError:
            pass

    def conclude(self, source_digest: bytes) -> Facts:
        """The facts, once the front end has run. Raises DoubtError if they cannot be known."""
        for path in (self._source, *self._listed_files()):
            self._read(path)
        if self._files[self._source][1] != source_digest:
            raise DoubtError
        for header in values(self._cc1, "-include", "-imacros"):
            for path in self._try(header, [".", *self._search]):
                self._read(path)
        definitions = [word.replace("=", " ", 1) for word in values(self._cc1, "-D")]
        predefined = "".join(f"#define {definition}\n" for definition in definitions)
        self._scans["<command line>"] = scan.scan(os.fsencode(predefined))
        self._follow_includes()
        self._follow_queries()
        if scan.may_spell_a_clock({p for each in self._scans.values() for p in each.clock_pieces}):
            require_no_clock(*self._command)
        self._read_files_named_by_flags()
        for folder in self._search:
            if self._is_file(folder):
                raise DoubtError  # A header map, made since the survey.
            self._kinds[folder] = facts.kind(self._status(folder))
        self._require_no_change()

        names_folder = any(word.startswith(NAMES_THE_FOLDER) for word in self._cc1)
        kinds = {path: kind for path, kind in self._kinds.items() if path not in self._files}
        present = [*self._files, *(path for path, kind in kinds.items() if kind)]
        return (
            facts.place() if names_folder else None,
            self._toolchain,
            self._files,
            kinds,
            {
                folder: (self._settled_stamp(folder), "\0".join(names))
                for folder, names in self._lacking.items()
            },
            facts.aliases({path: facts.stamp(self._status(path)) for path in present}),
        )

    def _listed_files(self) -> list[str]:
        graph = store.contents(self._graph)
        if not graph.endswith(b"}\n"):
            raise DoubtError
        root = (values(self._cc1, "-isysroot") or ["/"])[-1]
        paths = []
        for label in LABEL.findall(graph):
            name = os.fsdecode(re.sub(rb'\\([{}<>|"])', rb"\1", label))
            # The graph drops the system root from a name, so either reading may be meant.
            readings = [path for path in (name, root + name) if self._is_file(path)]
            if not readings or "\\" in name:
                raise DoubtError
            if name not in readings and self._could_be_spelled(name):
                self._try(name, ["."], asked=True)
            paths += readings
        return paths

    def _could_be_spelled(self, name: str) -> bool:
        """Whether a file with this name was perhaps read, and has been removed since."""
        return not os.path.isabs(name) and name.partition("/")[0] in self._before["."][1]

    def _follow_includes(self) -> None:
        read = {found[:2]: path for path, (found, _) in self._files.items()}
        pending = list(self._scans)
        seen = {self._position(path) for path in self._files}
        searched = set()
        while pending:
            path = pending.pop()
            traits, included, *_ = self._scans[path]
            if traits & scan.COMPUTED_INCLUDE:
                included = [*included, *self._possible_names(_folder_of(path))]
            for name in included:
                folders = [_folder_of(path)] if name[0] == '"' else []
                if name[1:] not in searched:
                    searched.add(name[1:])
                    folders += self._search
                for found in self._try(name[1:], folders):
                    # The graph gives a file one name. Under another, it has other neighbours.
                    if found not in self._files and self._inode(found) in read:
                        self._read(found)
                        if self._position(found) not in seen:
                            seen.add(self._position(found))
                            pending.append(found)

    def _possible_names(self, beside: str) -> set[str]:
        """Each name that `#include MACRO` may have stood for."""
        read = set(map(os.path.basename, self._files))
        strings = {value[1:] for scanned in self._scans.values() for value in scanned.values}
        names = {'"' + string for string in strings if os.path.basename(string) in read}
        paths = [os.path.abspath(path) for path in self._files]
        for folder in (beside, *self._search):
            for spell, files in ((os.path.abspath, paths), (str, list(self._files))):
                prefix = os.path.join(spell(folder), "")
                names.update('"' + path[len(prefix) :] for path in files if path.startswith(prefix))
        names.update('"' + path for path in self._files if not os.path.isabs(path))
        return names

    def _follow_queries(self) -> None:
        traits = 0
        asked, embedded = set(), set()
        for scanned in self._scans.values():
            traits |= scanned.traits
            asked.update(scanned.asked)
            embedded.update(scanned.embedded)
        if traits & scan.UNREPEATABLE or scan.may_expand_a_name(list(self._scans.values())):
            raise DoubtError
        # A query inside a macro starts from whichever file expands it.
        beside = list({_folder_of(path) for path in self._files})
        for name in asked:
            self._try(name[1:], self._search + (beside if name[0] == '"' else []), asked=True)
        stores = [word.partition("=")[2] for word in self._cc1 if word.startswith("--embed-dir=")]
        for name in embedded:
            for path in self._try(name[1:], [".", *beside, *stores], asked=True):
                self._read(path)

    def _read_files_named_by_flags(self) -> None:
        for word in {*self._cc1, *self._words}:
            path = word.rpartition("=")[2]
            if "=" in word and not word.startswith("-D") and word[0] == "-" and self._is_file(path):
                self._read(path)

    def _try(self, name: str, folders: list[str], asked: bool = False) -> list[str]:
        """Note what each folder holds under this name, and return the files."""
        if os.path.isabs(name):
            folders = ["/"]
        parts = [part for part in name.split("/") if part not in ("", ".")]
        files = []
        for folder in folders:
            if not self._status(folder):
                self._kinds[folder] = 0
                continue
            for part in parts:
                path = folder + part if folder[-1] == "/" else f"{folder}/{part}"
                if not self._status(path):
                    self._note_missing(folder, part, path, asked)
                    break
                folder = path
            else:
                self._kinds[folder] = facts.kind(self._status(folder))
                if self._kinds[folder] == stat.S_IFREG:
                    files.append(folder)
        return files

    def _note_missing(self, folder: str, name: str, path: str, asked: bool) -> None:
        if os.access(path, os.F_OK, follow_symlinks=False):
            self._kinds[path] = 0  # A broken link can mend with no change to its folder.
        self._lacking.setdefault(folder, set()).add(name)
        # The graph omits files that were only asked about, so one may have gone unnoticed.
        if asked and not self._settled_stamp(folder):
            earlier = dict(self._before.values()).get(self._inode(folder))
            if earlier is None or name in earlier:
                raise DoubtError

    def _read(self, path: str) -> None:
        if path in self._files:
            return
        found = self._status(path)
        if not found or facts.kind(found) != stat.S_IFREG:
            raise DoubtError
        stamp = facts.stamp(found)
        key = store.key("scan-2", stamp)
        known = store.read(key)
        if known is None:
            data = store.contents(path)
            # The size differs for files that the kernel makes up as they are read.
            if len(data) != found.st_size or facts.stamp(os.stat(path)) != stamp:
                raise DoubtError
            known = (store.digest(data), tuple(scan.scan(data)))
            if facts.settled(found, self._started):
                store.write(key, known)
        self._files[path] = (stamp, known[0])
        self._scans[path] = scan.Scan(*known[1])

    def _require_no_change(self) -> None:
        for folder, (inode, _) in self._before.items():
            if self._inode(folder) != inode:
                raise DoubtError
        for path in (*self._files, *self._lacking, *self._kinds):
            if self._status(path):
                self._require_steady(path)
        if any(facts.stamp(facts.status(path)) != was for path, was in self._toolchain.items()):
            raise DoubtError

    def _require_steady(self, path: str) -> None:
        """Refuse if the file, or a link or folder on the way to it, changed after clang began."""
        if path in self._steady:
            return
        self._steady.add(path)
        found = os.lstat(path)
        # A new file in a folder moves both of its times. Renaming the folder moves only one.
        only_filled = stat.S_ISDIR(found.st_mode) and found.st_ctime_ns == found.st_mtime_ns
        if not only_filled and not facts.settled(found, self._started):
            raise DoubtError
        if stat.S_ISLNK(found.st_mode):
            self._require_steady(os.path.join(os.path.dirname(path), os.readlink(path)))
        self._require_steady(_folder_of(path))

    def _settled_stamp(self, path: str) -> Stamp:
        found = self._status(path)
        settled = found and facts.settled(found, self._started)
        return facts.stamp(found) if settled else facts.NO_STAMP

    def _status(self, path: str) -> os.stat_result | None:
        if path not in self._statuses:
            self._statuses[path] = facts.status(path)
        return self._statuses[path]

    def _is_file(self, path: str) -> bool:
        return facts.kind(self._status(path)) == stat.S_IFREG

    def _inode(self, path: str) -> Stamp:
        return facts.stamp(self._status(path))[:2]

    def _position(self, path: str) -> tuple[Stamp, Stamp]:
        return self._inode(_folder_of(path)), self._inode(path)


def _folder_of(path: str) -> str:
    return os.path.dirname(path) or "."


def _listing(folder: str) -> set[str]:
    try:
        return set(os.listdir(folder))
    except (FileNotFoundError, NotADirectoryError):
        return set()
