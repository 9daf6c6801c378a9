"""The two sets of keys. They belong to the keyboard, so all the players of a computer share them."""

from tenwise_qt.api import App, tr

Keys = dict[str, str]

_DEFAULTS: dict[str, list[Keys]] = {
    "tenwise": [
        {"left": "A", "right": "D", "up": "W", "down": "S"},
        {"left": "Left", "right": "Right", "up": "Up", "down": "Down"},
    ],
    "sumstack": [
        {"left": "A", "right": "D", "turn": "W", "turn-back": "Q", "down": "S", "drop": "F"},
        {"left": "Left", "right": "Right", "turn": "Up", "turn-back": ".", "down": "Down", "drop": "Return"},
    ],
}


def action_names() -> dict[str, str]:
    return {
        "left": tr("Left"),
        "right": tr("Right"),
        "up": tr("Up"),
        "down": tr("Down"),
        "turn": tr("Turn", context="rotate the piece"),
        "turn-back": tr("Turn back", context="rotate anticlockwise"),
        "drop": tr("Drop", context="let the piece fall"),
    }


def keys_of(app: App, mode: str) -> list[Keys]:
    return [dict(keys) for keys in app.data.get(f"keys/{mode}", _DEFAULTS[mode])]


def bind(app: App, mode: str, side: int, action: str, key: str) -> None:
    """A key that is in use changes places with the old one, so that no key ever plays both boards."""
    both = keys_of(app, mode)
    old = both[side][action]
    both = [{each: old if key and name == key else name for each, name in keys.items()} for keys in both]
    both[side][action] = key
    app.data[f"keys/{mode}"] = both


def reset(app: App, mode: str) -> None:
    app.data.pop(f"keys/{mode}", None)
