"""Gathers what is wrong, each with where in the game it showed and the plugin's own line."""

import re
import sys
import traceback
from collections.abc import Collection, Iterator
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from tenwise_qt.base.errors import Notices, PluginError
from tenwise_qt.core.plugins.faults import Faults, describe


class Finding(NamedTuple):
    text: str
    place: str
    line: str
    """As "file.py:12", or "" if none of the plugin's is to blame."""

    def __str__(self) -> str:
        return f"{self.line + ': ' if self.line else ''}{self.text}{f' ({self.place})' if self.place else ''}"


class Broken(Exception):
    """The game cannot be checked any further. `clue` is as for `Findings.add`."""

    def __init__(self, text: str, clue: object = None) -> None:
        super().__init__(text)
        self.clue = clue


class Findings:
    def __init__(self, packages: Collection[str]) -> None:
        """`packages` are the top-level names of the code that is being checked."""
        self.packages = set(packages)
        self.place = ""
        """How far the check has come, such as: seed 1, action 7, “left”."""
        self._found: dict[tuple[str, str], Finding] = {}

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._found.values())

    def add(self, text: str, clue: object = None) -> None:
        """The `clue` to the line is an exception, a function, or a pattern for the source.

        Without one it is the line that is running. A mistake is told once for each line.
        """
        line = self._line_for(clue)
        kind = re.sub(
            r"-?\d+", "", describe(clue) if isinstance(clue, BaseException) else text.partition(": ")[0]
        )
        self._found.setdefault((line, kind), Finding(text, self.place, line))

    def _line_for(self, clue: object) -> str:
        if clue is None:
            return self._innermost(list(traceback.walk_stack(sys._getframe()))[::-1])
        if isinstance(clue, SyntaxError) and clue.filename and Path(clue.filename).is_file():
            return f"{clue.filename}:{clue.lineno}"
        if isinstance(clue, BaseException):
            return self._innermost(list(traceback.walk_tb(clue.__traceback__))) or self._named_in(str(clue))
        if isinstance(clue, str):
            return self.search(clue)
        code = getattr(clue, "__code__", None)
        if code and self.owns(clue):
            return f"{code.co_filename}:{code.co_firstlineno}"
        return self.search(rf"def {getattr(clue, '__name__', '')}\(")

    def owns(self, function: object) -> bool:
        return str(getattr(function, "__module__", "")).partition(".")[0] in self.packages

    def _innermost(self, frames: list[tuple[FrameType, int]]) -> str:
        for frame, number in reversed(frames):
            if frame.f_globals.get("__name__", "").partition(".")[0] in self.packages:
                return f"{frame.f_code.co_filename}:{number}"
        return ""

    def _named_in(self, objection: str) -> str:
        """The host objects to an answer after the plugin has given it, so only its words lead there."""
        patterns = [literal(text) for text in re.findall(r"“(.+?)”", objection)]
        patterns += [rf"def {name}\(" for name in re.findall(r"(\w+(?=\(\))|tenwise_\w+)", objection)]
        patterns += [rf"\b{name}=" for name in re.findall(r"[A-Z]\w+\.(\w+)", objection)]
        return next(filter(None, map(self.search, patterns)), "")

    def search(self, pattern: str) -> str:
        for name, module in sorted(sys.modules.items()):
            path = getattr(module, "__file__", None) if name.partition(".")[0] in self.packages else None
            if path and Path(path).is_file():
                source = Path(path).read_text("utf-8", errors="replace")
                if found := re.search(pattern, source):
                    return f"{path}:{source.count(chr(10), 0, found.end() - 1) + 1}"
        return ""


def literal(text: str) -> str:
    """The pattern of a string in the source."""
    return f"[\"']{re.escape(text)}[\"']"


class FaultsAsFindings(Faults):
    def __init__(self, findings: Findings, notices: Notices) -> None:
        super().__init__(notices, None)
        self._findings = findings

    def report(self, plugin: str, error: BaseException) -> PluginError:
        if plugin not in self.causes:  # later faults only follow from the first
            self._findings.add(f"“{plugin}” failed: {describe(error)}", error)
        return super().report(plugin, error)
