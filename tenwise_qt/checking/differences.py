"""Says how two values differ."""

import dataclasses
import reprlib
from collections.abc import Mapping
from typing import Any

_short = reprlib.Repr()
_short.maxother = 90


def difference(expected: Any, found: Any, name: str = "state") -> str:
    """The first part that differs, such as: state.board[2][0] is 4, not 7."""
    ours, theirs = _parts(expected), _parts(found)
    if type(expected) is type(found) and (ours.keys() == theirs.keys() or isinstance(found, Mapping)):
        for key in {**ours, **theirs}:
            if ours.get(key) != theirs.get(key):
                return difference(ours.get(key), theirs.get(key), name + key)
    return f"{name} is {_short.repr(found)}, not {_short.repr(expected)}"


def _parts(value: Any) -> dict[str, Any]:
    if dataclasses.is_dataclass(value):
        return {f".{field.name}": getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return {f".{name}": part for name, part in value._asdict().items()}
    if isinstance(value, Mapping):
        return {f"[{key!r}]": part for key, part in value.items()}
    return {f"[{index}]": part for index, part in enumerate(value)} if isinstance(value, tuple | list) else {}
