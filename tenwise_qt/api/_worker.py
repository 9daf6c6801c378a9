"""Slow work on another thread."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Job(Protocol):
    """What work may do on its thread. Made by the host."""

    def checkpoint(self) -> None:
        """Call it every few milliseconds. It lets the window draw, and raises to end unwanted work."""

    def send(self, receive: Callable[[T], object], value: T) -> None:
        """Call `receive` with `value` on the window's thread, unless the work is cancelled by then."""


class Worker(Protocol):
    """Does one piece of work at a time, until its owner ends. Made by the host."""

    def start(self, work: Callable[[Job], T], then: Callable[[T], object]) -> None:
        """Cancel earlier work, call `work` on another thread, and give its result to `then` on this one."""

    def cancel(self) -> None:
        """Nothing more arrives from the work, which ends at its next checkpoint."""
