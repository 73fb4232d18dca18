"""Which of a job's system calls are trapped, and how each is answered from its file system."""

import errno
import mmap
import os
import platform
import stat
import struct
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import pyseccomp as seccomp

from ..sandbox.confinement import system_call_filter
from .contents import MemoryFile
from .file_system import File, FileSystem, Folder

CLOCK_PATH = "/irforge/time-zone"
"""The job's TZ. The C library opens it when clang first turns a time into a date."""

_AT_FDCWD = -100
_AT_SYMLINK_NOFOLLOW = 0x100
_OPEN_FILES = "/proc/self/fd"
_QUESTION = struct.Struct("7l")
_NONE = -1


class Call(NamedTuple):
    """How one is answered, and which of its arguments are what."""

    action: str
    path: int = _NONE
    second_path: int = _NONE
    buffer: int = _NONE
    flags: int = _NONE


# Their answers would depend on the client, and the log could not say how.
_UNOBSERVABLE = """
    openat2 creat statx statfs chdir fchdir mkdir mkdirat rmdir link linkat symlink symlinkat
    truncate execve execveat uname
"""
_CALLS = {
    "open": Call("open", 0, flags=1),
    "openat": Call("open", 1, flags=2),
    "stat": Call("stat", 0, buffer=1),
    "lstat": Call("lstat", 0, buffer=1),
    "newfstatat": Call("stat", 1, buffer=2, flags=3),
    "access": Call("access", 0),
    "faccessat": Call("access", 1),
    "faccessat2": Call("access", 1),
    "readlink": Call("readlink", 0, buffer=1),
    "readlinkat": Call("readlink", 1, buffer=2),
    "getcwd": Call("getcwd", buffer=0),
    "rename": Call("rename", 0, 1),
    "renameat": Call("rename", 1, 3),
    "renameat2": Call("rename", 1, 3),
    "unlink": Call("unlink", 0),
    "unlinkat": Call("unlink", 1),
    **dict.fromkeys(_UNOBSERVABLE.split(), Call("refuse")),
}
_BY_NUMBER = {
    number: (name, call)
    for name, call in _CALLS.items()
    if (number := seccomp.resolve_syscall(seccomp.Arch.NATIVE, name)) >= 0
}
_ON_DESCRIPTORS = ("pread64", "pwrite64", "ftruncate", "recvmsg")
# LLVM's handlers would replace the one that passes calls on, or hide the signal of a limit.
_WITHHELD = ("rt_sigaction", "mmap")


@cache
def confinement() -> bytes:
    """The seccomp filter's instructions."""
    calls = system_call_filter(without=_WITHHELD)
    calls.add_rule(seccomp.ALLOW, "mmap", seccomp.Arg(3, seccomp.MASKED_EQ, mmap.MAP_SHARED, 0))
    for name in _ON_DESCRIPTORS:
        calls.add_rule(seccomp.ALLOW, name)
    for number in _BY_NUMBER:
        calls.add_rule(seccomp.TRAP, number)
    instructions = MemoryFile()
    with open(instructions.descriptor, "wb", closefd=False) as file:
        calls.export_bpf(file)
    return instructions.read()


@cache
def shapes() -> bytes:
    """`Job.shapes` of native/server.cpp."""
    calls = (_BY_NUMBER.get(number, ("", Call("")))[1] for number in range(1024))
    return b"".join(
        struct.pack("3b?", call.path, call.second_path, call.buffer, call.action == "readlink")
        for call in calls
    )


class Answer(NamedTuple):
    result: int = 0
    content: bytes = b""
    """For the call's buffer, or the real name of a file that was opened for reading."""
    descriptor: int | None = None
    """To be sent, and then closed."""


class UnobservableError(Exception):
    """The job asked something that a log cannot hold."""


class SystemCalls:
    def __init__(self, files: FileSystem, questions: dict[str, Callable[[], bool]]) -> None:
        """`questions` are paths that exist if their function says so. They are not logged."""
        self._files = files
        self._questions = questions
        self.read_the_clock = False

    def answer(self, question: bytes) -> Answer:
        """Nothing in the question is trusted."""
        try:
            number, *arguments = _QUESTION.unpack_from(question)
            path, second_path, _ = question[_QUESTION.size :].decode().split("\0")
        except (struct.error, ValueError):
            raise UnobservableError("a path that is not UTF-8") from None
        name, call = _BY_NUMBER.get(number, (f"system call {number}", Call("refuse")))
        from_a_folder = call.path == 1 and arguments[0] & 0xFFFFFFFF != _AT_FDCWD & 0xFFFFFFFF
        if call.action == "refuse" or (from_a_folder and not path.startswith("/")):
            raise UnobservableError(name)
        try:
            return self._act(call, path, second_path, arguments)
        except OSError as error:
            if error.errno not in (errno.ENOENT, errno.EINVAL, errno.EISDIR, errno.ERANGE):
                raise
            return Answer(-error.errno)

    def _act(self, call: Call, path: str, second_path: str, arguments: Sequence[int]) -> Answer:
        files, flags = self._files, arguments[call.flags] if call.flags != _NONE else 0
        match call.action:
            case "open":
                return self._open(path, flags)
            case "stat" | "lstat":
                return self._stat(
                    path, call.action == "lstat" or bool(flags & _AT_SYMLINK_NOFOLLOW)
                )
            case "access" if path in self._questions:
                return Answer(0 if self._questions[path]() else -errno.ENOENT)
            case "access" if path != _OPEN_FILES:
                files.find(path)
            case "readlink":
                target = files.read_link(path).encode()[: arguments[call.buffer + 1]]
                return Answer(len(target), target)
            case "getcwd":
                directory = files.directory().encode() + b"\0"
                fits = len(directory) <= arguments[1]
                return Answer(len(directory), directory) if fits else Answer(-errno.ERANGE)
            case "rename" | "unlink":
                if path not in files.written:
                    return Answer(-errno.ENOENT)
                file = files.written.pop(path)
                if second_path:
                    files.written[second_path] = file
        return Answer()

    def _open(self, path: str, flags: int) -> Answer:
        files = self._files
        if path == CLOCK_PATH:
            self.read_the_clock = True
            return Answer(-errno.ENOENT)
        if flags & os.O_DIRECTORY:
            files.find(path)
            raise UnobservableError(f"a listing of {path}")
        if flags & os.O_CREAT:
            if flags & os.O_APPEND:
                raise UnobservableError(f"an addition to {path}")
            return Answer(descriptor=files.memory(files.create(path)).reopen(os.O_RDWR))
        node = files.find(path)
        if isinstance(node, Folder):  # clang takes this as it takes a folder that it has opened.
            return Answer(-errno.EISDIR)
        return Answer(content=node.path.encode(), descriptor=files.memory(node).reopen(os.O_RDONLY))

    def _stat(self, path: str, of_link: bool) -> Answer:
        if of_link:
            try:
                size = len(self._files.read_link(path).encode())
                return _status(stat.S_IFLNK | 0o777, 0, 0, size, 0)
            except OSError as error:
                if error.errno != errno.EINVAL:
                    raise
        node = self._files.find(path)
        if not isinstance(node, File):
            return _status(stat.S_IFDIR | 0o755, 1, 1 + self._files.number(node), 0, 0)
        real = os.fstat(self._files.memory(node).descriptor)
        return _status(real.st_mode, real.st_dev, real.st_ino, real.st_size, int(real.st_mtime))


def _status(mode: int, device: int, inode: int, size: int, seconds: int) -> Answer:
    """The kernel's `struct stat`."""
    if platform.machine() == "x86_64":
        packed = struct.pack("QQQI20xq32xq48x", device, inode, 1, mode, size, seconds)
    else:
        packed = struct.pack("QQII24xq32xq32x", device, inode, mode, 1, size, seconds)
    return Answer(0, packed)
