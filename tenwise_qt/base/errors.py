"""Faults that are told to the player in a sentence."""

from collections.abc import Callable


class UserError(Exception):
    """Its text is one plain sentence that names the cause."""


class UsageError(UserError):
    """A wrong word on the command line."""


class PluginError(UserError):
    """A plugin failed. It has already been logged and posted as a notice."""


class Notices:
    """Carries messages to the player, each once, holding them until there is somewhere to show them."""

    def __init__(self) -> None:
        self.posted: list[str] = []
        self._show: Callable[[str], None] | None = None
        self.on_forgotten: Callable[[str], object] = lambda text: None

    def post(self, text: str) -> None:
        if text not in self.posted:
            self.posted.append(text)
            if self._show:
                self._show(text)

    def forget(self, text: str) -> None:
        """Let it be said again."""
        self.posted = [each for each in self.posted if each != text]
        self.on_forgotten(text)

    def deliver_to(self, show: Callable[[str], None]) -> None:
        self._show = show
        for text in self.posted:
            show(text)


def excerpt(value: object, limit: int = 40) -> str:
    """Outside text made safe to quote in a one-line message."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[: limit + 1])
    return text if len(text) <= limit else text[:limit] + "…"
