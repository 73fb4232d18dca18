"""What is assumed of a method that the module only declares, as `code_llvm` leaves its callees.

There is no code to decide from, so Base's naming is all the evidence. A method that is defined is
never judged by its name.
"""

import re

from ....ir import Function
from ..symbols import method_name

_THROWS = re.compile(r"[_#]*throw.*|error(_.*)?|.*(domain|argument)_error")
_DESCRIBES = re.compile(r"#?_?(print_to_|assert_to|dims2)?string(#\d*)?|repr|summary")
# A user's type is spelled with its module, and its constructor may do anything.
_BASE_CONSTRUCTOR = re.compile(r"\(::Type\{(Base\.|Core\.|\w+[{}])")


def is_named_as_throw(declared: Function) -> bool:
    return bool(_THROWS.fullmatch(method_name(declared) or ""))


def is_named_as_builder(declared: Function) -> bool:
    """Of a message or of an exception."""
    name = method_name(declared) or ""
    if name[:1].isupper():  # Older Julia gives no signature to tell a type from a function.
        signature = declared.attribute("julia.fsig")
        return not signature or bool(_BASE_CONSTRUCTOR.match(signature))
    return bool(_DESCRIBES.fullmatch(name))
