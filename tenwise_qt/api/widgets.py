"""The widget kit: what pages, panels and dialogs are made of. Loads Qt."""

from tenwise_qt.kit.dates import alphabetical, date_text
from tenwise_qt.kit.shapes import paint_picture
from tenwise_qt.kit.text import grouped, write
from tenwise_qt.widgets.avatar import paint_avatar
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.card import Card
from tenwise_qt.widgets.chooser import Chooser
from tenwise_qt.widgets.dialogs import Dialog, confirm, inform
from tenwise_qt.widgets.file_dialogs import ask_what_to_open, ask_where_to_save
from tenwise_qt.widgets.keys.key_button import KeyButton
from tenwise_qt.widgets.keys.own_letters import key_text
from tenwise_qt.widgets.labels import FittedLabel, label
from tenwise_qt.widgets.layouts import column, row
from tenwise_qt.widgets.paper import paper_chooser, save_pdf
from tenwise_qt.widgets.scroller import Scroller
from tenwise_qt.widgets.stars import paint_stars
from tenwise_qt.widgets.tick_box import TickBox

__all__ = [
    "Button",
    "Card",
    "Chooser",
    "Dialog",
    "FittedLabel",
    "KeyButton",
    "Scroller",
    "TickBox",
    "alphabetical",
    "ask_what_to_open",
    "ask_where_to_save",
    "column",
    "confirm",
    "date_text",
    "grouped",
    "inform",
    "key_text",
    "label",
    "paint_avatar",
    "paint_picture",
    "paint_stars",
    "paper_chooser",
    "row",
    "save_pdf",
    "write",
]
