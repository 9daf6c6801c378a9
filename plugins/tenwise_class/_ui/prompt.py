"""Asks for a line or two, and reports what goes wrong."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtWidgets import QLineEdit

from tenwise_qt.api import Offer, UserError, Window, tr
from tenwise_qt.api.widgets import Button, Dialog, inform, label

FINGER = 44


@contextmanager
def problems_shown(window: Window) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        inform(window.front, str(error))


def ask_for_name(
    window: Window, title: str, name: str, use: Callable[[str], object], then: Callable[[], object]
) -> None:
    prompt = Prompt(window, title, [tr("Name")], use)
    prompt.lines[0].setText(name)
    prompt.lines[0].selectAll()
    prompt.accepted.connect(then)
    prompt.present()


def offer(window: Window, title: str, about: str, *offers: Offer) -> None:
    dialog = Dialog(window.front, title, tr("Cancel"))

    def choose(chosen: Offer) -> None:
        dialog.accept()
        chosen.run()

    dialog.add_text(about)
    buttons = [Button(each.label, partial(choose, each), primary=each is offers[0]) for each in offers]
    for button in buttons:
        dialog.body.addWidget(button)
    buttons[0].setFocus()
    dialog.present()


class Prompt(Dialog):
    """`use` gets the lines' texts. If it raises UserError, that is shown, and the dialog stays."""

    def __init__(
        self,
        window: Window,
        title: str,
        questions: Sequence[str],
        use: Callable[..., object],
        secret: bool = False,
    ) -> None:
        super().__init__(window.front, title, tr("Cancel"))
        self._use = use
        self.lines = [QLineEdit() for _ in questions]
        self.problem = label(bold=True)
        for question, line in zip(questions, self.lines, strict=True):
            line.setAccessibleName(question)
            line.setMinimumSize(280, FINGER)
            line.setEchoMode(QLineEdit.EchoMode.Password if secret else QLineEdit.EchoMode.Normal)
            line.textEdited.connect(self.problem.clear)
            self.body.addWidget(label(question))
            self.body.addWidget(line)
        self.body.addWidget(self.problem)
        self.add_button(Button(tr("OK"), self._try, primary=True), default=True)
        self.lines[0].setFocus()

    def _try(self) -> None:
        try:
            self._use(*(line.text() for line in self.lines))
        except UserError as error:
            self.problem.setText(str(error))
            self.lines[0].selectAll()
            self.lines[0].setFocus()
        else:
            self.accept()
