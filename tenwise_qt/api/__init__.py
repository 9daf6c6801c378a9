"""What a plugin may import. Loads no Qt.

Drawing is in `tenwise_qt.api.tiles` and the test kit in `tenwise_qt.api.testing`.
Every name in the three `__all__` lists keeps working in all later releases.
"""

from tenwise_qt.api._dice import Dice, seed_from_text
from tenwise_qt.api._hookspecs import hookimpl
from tenwise_qt.api._host import App, Command, GameTool, MenuItem, Player, Turn, Window
from tenwise_qt.api._mode import Action, Figure, HelpTopic, Mode
from tenwise_qt.api._rules import (
    Cell,
    GameRecord,
    Grid,
    Options,
    Rules,
    RulesWrapper,
    SpawnPolicy,
    Status,
    Step,
    Timer,
)
from tenwise_qt.api._text import tr, tr_n
from tenwise_qt.api._variant import Setting, Variant

API_VERSION = 1

__all__ = [
    "API_VERSION",
    "Action",
    "App",
    "Cell",
    "Command",
    "Dice",
    "Figure",
    "GameRecord",
    "GameTool",
    "Grid",
    "HelpTopic",
    "MenuItem",
    "Mode",
    "Options",
    "Player",
    "Rules",
    "RulesWrapper",
    "Setting",
    "SpawnPolicy",
    "Status",
    "Step",
    "Timer",
    "Turn",
    "Variant",
    "Window",
    "hookimpl",
    "seed_from_text",
    "tr",
    "tr_n",
]
