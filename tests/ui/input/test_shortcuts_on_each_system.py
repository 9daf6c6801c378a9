from collections import Counter

import pytest
from PySide6.QtGui import QAction

KEPT_BY_THE_SYSTEM = {
    "macos": {"Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Space", "Ctrl+Tab", "Ctrl+Shift+Q", "Ctrl+Shift+3"},
    "windows": {"Alt+F4", "Alt+Tab", "Alt+Space", "Alt+Esc", "Ctrl+Esc", "Ctrl+Shift+Esc"},
}


@pytest.mark.parametrize("system", KEPT_BY_THE_SYSTEM, indirect=True)
def test_each_shortcut_has_one_owner(launch, system):
    actions = launch(mode="tenwise").window.findChildren(QAction)
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert {"Ctrl+Q", "Ctrl+,", "Ctrl+Shift+Z", "F1", "F11"} < set(keys)
    assert [key for key, owners in keys.items() if owners > 1 or key in KEPT_BY_THE_SYSTEM[system]] == []
    assert not [key for key in keys if key.startswith("Ctrl+Alt+")]  # AltGr, which types letters on Windows
