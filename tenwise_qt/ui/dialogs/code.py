"""Asks for a challenge code."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.sharing.codes import code_for, read_code
from tenwise_qt.widgets.dialogs import TextPrompt


def ask_for_code(parent: QWidget, model: Model, play_deal: Callable[[str, int], object]) -> None:
    chosen: list[tuple[str, int]] = []
    prompt = TextPrompt(
        parent,
        tr("New game from code"),
        tr("Type or paste a code to be dealt the same numbers. Your own game will wait for you."),
        lambda text: chosen.append(read_code(text, model.registry.modes)),
    )
    if model.mode:
        # Translators: an example, in an empty text box.
        prompt.line.setPlaceholderText(tr("such as {code}").format(code=code_for(model.mode, 2**31)))
    prompt.accepted.connect(lambda: play_deal(*chosen[0]))
