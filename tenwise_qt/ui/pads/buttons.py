"""Which button of a pad does what in a mode. Buttons go by SDL's names, which are an Xbox pad's.

Translators: a button of a game controller.
"""

from collections.abc import Mapping

from tenwise_qt.api import Mode, tr

DIRECTIONS = ("left", "right", "up", "down")
START, UNDO = "start", "back"

_BY_ICON = {
    **{direction: (direction,) for direction in DIRECTIONS},
    "turn": ("a", "rightshoulder"),
    "turn-back": ("b", "leftshoulder"),
    "drop": ("x", "y"),  # not Up, which a thumb brushes on its way from Left to Right
    "tap": ("a",),
}
# A and the directions are kept for a board that is played with a cursor.
_SPARE = (
    "x",
    "y",
    "b",
    "leftshoulder",
    "rightshoulder",
    "lefttrigger",
    "righttrigger",
    "leftstick",
    "rightstick",
)


def button_titles() -> dict[str, str]:
    """Those that can be given an action."""
    return {
        "left": tr("Left"),
        "right": tr("Right"),
        "up": tr("Up"),
        "down": tr("Down"),
        "a": "A",
        "b": "B",
        "x": "X",
        "y": "Y",
        "leftshoulder": tr("Left shoulder"),
        "rightshoulder": tr("Right shoulder"),
        "lefttrigger": tr("Left trigger"),
        "righttrigger": tr("Right trigger"),
        "leftstick": tr("Left stick, pressed"),
        "rightstick": tr("Right stick, pressed"),
    }


def bindings(mode: Mode, chosen: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    """Action ids by button, with the player's choices, which are by mode, over the defaults."""
    known = {action.id for action in mode.actions}
    merged = {**_defaults(mode), **chosen.get(mode.id, {})}
    return {button: action for button, action in merged.items() if action in known}


def _defaults(mode: Mode) -> dict[str, str]:
    """By icon, then by gesture. An action that has neither, or lost its button to another, gets a spare."""
    found: dict[str, str] = {}
    for action in mode.actions:
        for button in _BY_ICON.get(action.icon or "", ()):
            found.setdefault(button, action.id)
    for action in mode.actions:
        if action.gesture and action.id not in found.values():
            for button in _BY_ICON[action.gesture.rpartition("-")[2]]:
                found.setdefault(button, action.id)
    unplaced = [action.id for action in mode.actions if action.id not in found.values()]
    return found | dict(zip([button for button in _SPARE if button not in found], unplaced, strict=False))
