"""Asks for a challenge code."""

from tenwise_qt.api import tr
from tenwise_qt.core.sharing.codes import code_for, read_code
from tenwise_qt.ui.window import MainWindow
from tenwise_qt.widgets.dialogs import TextPrompt


def open_dialog(window: MainWindow) -> None:
    chosen: list[tuple[str, int]] = []
    prompt = TextPrompt(
        window,
        tr("New game from code"),
        tr("Type or paste a code to be dealt the same numbers. Your own game will wait for you."),
        lambda text: chosen.append(read_code(text, window.host.registry.modes)),
    )
    if window.mode:
        prompt.line.setPlaceholderText(tr("such as {code}").format(code=code_for(window.mode, 2**31)))
    prompt.accepted.connect(lambda: window.commands.start_challenge(*chosen[0]))
