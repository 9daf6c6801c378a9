"""Finds keys that could never work."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from tenwise_qt.api import Mode
from tenwise_qt.checking.findings import Findings, literal


def check_keys(mode: Mode, findings: Findings) -> None:
    owners: dict[str, str] = {}
    for action in mode.actions:
        for key in action.keys:
            spelt = QKeySequence(key).toString().replace("Enter", "Return")
            if not _is_known(key):
                findings.add(f"“{key}” is not the name of a key, such as Left, A or Return", literal(key))
            elif QKeySequence(key)[0].keyboardModifiers() or QKeySequence(key).count() > 1:  # type: ignore[index]
                findings.add(f"“{key}” is not a single key, as an action's must be", literal(key))
            elif owners.setdefault(spelt, action.id) != action.id:
                findings.add(
                    f"the key “{key}” is on both “{owners[spelt]}” and “{action.id}”",
                    rf"(?s)Action\(\s*{literal(action.id)}.*?{literal(key)}",
                )


def check_shortcut(shortcut: str, findings: Findings) -> None:
    if shortcut and not _is_known(shortcut):
        findings.add(f"“{shortcut}” is not the name of a shortcut, such as Ctrl+K", literal(shortcut))


def _is_known(name: str) -> bool:
    sequence = QKeySequence(name)
    return bool(sequence.count()) and sequence[0].key() != Qt.Key.Key_unknown  # type: ignore[index]
