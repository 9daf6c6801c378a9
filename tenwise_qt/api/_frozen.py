"""Frozen dataclasses that take half the usual time to define, since every launch defines them all."""

from dataclasses import dataclass, fields
from operator import attrgetter
from reprlib import recursive_repr
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def frozen(kind: type[T]) -> type[T]:
    """As `@dataclass(frozen=True)`, which would compile these three methods afresh for each class."""
    made: Any = dataclass(frozen=True, eq=False, repr=False)(kind)
    names = [field.name for field in fields(made)]
    values = attrgetter(*names)

    def equals(self: object, other: object) -> Any:
        return values(self) == values(other) if type(other) is type(self) else NotImplemented

    def describe(self: object) -> str:
        listed = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__qualname__}({listed})"

    made.__eq__ = equals
    made.__hash__ = lambda self: hash(values(self))
    made.__repr__ = recursive_repr()(describe)
    return kind
