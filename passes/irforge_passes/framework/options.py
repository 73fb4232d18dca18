"""A pass's options are a frozen dataclass, spelled in a pipeline as LLVM spells its own.

name<flag;no-other-flag;width=8;mode=fast>
"""

import dataclasses
import re
from collections.abc import Iterator
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from irforge.spelling import nearest

T = TypeVar("T")

_LARGEST = 2**31 - 1


@dataclasses.dataclass(frozen=True)
class NoOptions:
    pass


def option(default: T, summary: str, *, minimum: int = 0, maximum: int = _LARGEST) -> T:
    """A field of type `bool`, `int`, `str` or a `Literal` of strings."""
    metadata = {"summary": summary, "range": range(minimum, maximum + 1)}
    return dataclasses.field(default=default, metadata=metadata)


@dataclasses.dataclass(frozen=True)
class _Option:
    field: dataclasses.Field[Any]
    type: Any

    @property
    def name(self) -> str:
        return self.field.name.replace("_", "-")

    @property
    def choices(self) -> tuple[str, ...]:
        return get_args(self.type) if get_origin(self.type) is Literal else ()

    def convert(self, text: str | None) -> object:
        if self.type is bool:
            if text not in (None, "true", "false"):
                raise ValueError(f"write '{self.name}' or 'no-{self.name}'")
            return text != "false"
        if not text:
            raise ValueError(f"'{self.name}' needs a value, as in '{self.name}=...'")
        if self.type is int:
            allowed = self.field.metadata.get("range", range(_LARGEST + 1))
            if not re.fullmatch(r"-?[0-9]{1,10}", text) or int(text) not in allowed:
                raise ValueError(f"'{self.name}' takes {allowed[0]} to {allowed[-1]}, not '{text}'")
            return int(text)
        if self.choices and text not in self.choices:
            raise ValueError(f"'{self.name}' takes {' or '.join(self.choices)}, not '{text}'")
        return text


class Schema:
    def __init__(self, options_type: type) -> None:
        self._type = options_type
        hints = get_type_hints(options_type)
        options = [_Option(field, hints[field.name]) for field in dataclasses.fields(options_type)]
        self._options = {option.name: option for option in options}
        for each in options:
            if each.type not in (bool, int, str) and not each.choices:
                raise TypeError(f"option '{each.name}' must be a bool, int, str or Literal")
        options_type()  # Every option needs a default.

    def parse(self, text: str) -> Any:
        """Raises `ValueError`, as may the dataclass's own `__post_init__`."""
        values = {}
        for entry in filter(None, map(str.strip, text.split(";"))):
            found, value = self._find(entry)
            values[found.field.name] = found.convert(value)
        return self._type(**values)

    def _find(self, entry: str) -> tuple[_Option, str | None]:
        name, equals, value = map(str.strip, entry.partition("="))
        if name in self._options:
            return self._options[name], value if equals else None
        for each in self._options.values():
            if each.type is bool and entry == f"no-{each.name}":
                return each, "false"
            if entry in each.choices:  # A choice alone, as in `<O2>`.
                return each, entry
        meant = nearest(name, self._options)
        hint = f"did you mean '{meant}'?" if meant else self._summary()
        raise ValueError(f"unknown option '{name}'; {hint}")

    def _summary(self) -> str:
        return f"it takes {', '.join(self._options) or 'none'}"

    def describe(self) -> Iterator[dict[str, Any]]:
        for each in self._options.values():
            yield {
                "name": each.name,
                "type": " | ".join(each.choices) or each.type.__name__,
                "default": each.field.default,
                "summary": each.field.metadata.get("summary", ""),
            }
