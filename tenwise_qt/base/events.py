"""A signal without Qt."""

from collections.abc import Callable
from typing import Any, Generic, TypeVarTuple

Arguments = TypeVarTuple("Arguments")


class Event(Generic[*Arguments]):
    def __init__(self) -> None:
        self._listeners: list[Callable[[*Arguments], object]] = []

    def connect(self, listener: Callable[[*Arguments], object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[[*Arguments], object]) -> None:
        self._listeners = [each for each in self._listeners if each != listener]

    def emit(self, *arguments: *Arguments) -> None:
        for listener in list(self._listeners):
            listener(*arguments)


class Subscriptions:
    """Connections that end together, for listeners that do not last as long as what they listen to."""

    def __init__(self) -> None:
        self._connections: list[tuple[Any, Callable[..., object]]] = []

    def add(self, source: Any, listener: Callable[..., object]) -> None:
        """The source is an Event or one of Qt's signals."""
        source.connect(listener)
        self._connections.append((source, listener))

    def end(self) -> None:
        while self._connections:
            source, listener = self._connections.pop()
            source.disconnect(listener)
