"""Expand `@FILE` arguments as clang's driver does."""

import os

from . import files
from .fallback import Fallback

_DEEPEST = 20


def expand(arguments: list[str], directory: str = "", depth: int = 0) -> list[str]:
    expanded = []
    for argument in arguments:
        if not argument.startswith("@"):
            expanded.append(argument)
            continue
        path = os.path.join(directory, argument[1:])
        # A pipe can be read only once, and that is left to the compiler.
        if depth == _DEEPEST or not os.path.isfile(path):
            raise Fallback("unsupported_option", argument)
        content = files.read(path).removeprefix(b"\xef\xbb\xbf")
        if b"\0" in content:
            raise Fallback("unsupported_option", f"{argument} is in UTF-16")
        expanded += expand(split(os.fsdecode(content)), directory, depth + 1)
    return expanded


def split(text: str) -> list[str]:
    """GNU quoting, except that a backslash escapes within single quotes too."""
    words, word, quote = [], "", ""
    characters = iter(text)
    for character in characters:
        if character == "\\":
            word += next(characters, "\\")
        elif character == quote:
            quote = ""
        elif quote:
            word += character
        elif character in "\"'":
            quote = character
        elif character in " \t\r\n":
            words.append(word)
            word = ""
        else:
            word += character
    return [word for word in (*words, word) if word]
