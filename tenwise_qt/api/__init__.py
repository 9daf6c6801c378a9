"""What a plugin may import. Loads no Qt.

Drawing is in `tenwise_qt.api.tiles`, widgets in `.widgets` and the test kit in `.testing`.
"""

from tenwise_qt.api._entries import Command, GameTool, Measure, MenuItem
from tenwise_qt.api._first_use import on_first_use
from tenwise_qt.api._game import Game, Setup, Turn
from tenwise_qt.api._hookspecs import hookimpl
from tenwise_qt.api._match import LiveBoards, Seat
from tenwise_qt.api._mode import Action, Feat, Figure, HelpTopic, Mode
from tenwise_qt.api._player import Player, Roster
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
from tenwise_qt.api._skill import Attempt, Question, Shape, Skill
from tenwise_qt.api._variant import Setting, Variant
from tenwise_qt.api._way import Offer, Result, Way
from tenwise_qt.api._window import App, Window
from tenwise_qt.base.dice import Dice, seed_from_text
from tenwise_qt.base.errors import UserError
from tenwise_qt.base.names import name_key, valid_name
from tenwise_qt.base.text import is_right_to_left, left_to_right, tr, tr_n

API_VERSION = 3

__all__ = [
    "API_VERSION",
    "Action",
    "App",
    "Attempt",
    "Cell",
    "Command",
    "Dice",
    "Feat",
    "Figure",
    "Game",
    "GameRecord",
    "GameTool",
    "Grid",
    "HelpTopic",
    "LiveBoards",
    "Measure",
    "MenuItem",
    "Mode",
    "Offer",
    "Options",
    "Player",
    "Question",
    "Result",
    "Roster",
    "Rules",
    "RulesWrapper",
    "Seat",
    "Setting",
    "Setup",
    "Shape",
    "Skill",
    "SpawnPolicy",
    "Status",
    "Step",
    "Timer",
    "Turn",
    "UserError",
    "Variant",
    "Way",
    "Window",
    "hookimpl",
    "is_right_to_left",
    "left_to_right",
    "name_key",
    "on_first_use",
    "seed_from_text",
    "tr",
    "tr_n",
    "valid_name",
]
