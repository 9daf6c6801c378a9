"""Fills the screen with one question and its picture, for a whole class. It knows of no pupil."""

import random
from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QLabel, QSizePolicy

from tenwise_class._ui.teaching.fields import chooser
from tenwise_qt.api import Question, Skill, Window, left_to_right, tr
from tenwise_qt.api.tiles import Theme
from tenwise_qt.api.widgets import Button, column, inform, paint_picture, row, write

_ONWARD = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Right, Qt.Key.Key_PageDown)
_BACK = (Qt.Key.Key_Left, Qt.Key.Key_PageUp)
"""A presenter's remote control sends the page keys."""


def show_projector(window: Window, skill: str = "") -> None:
    if not window.skills():
        inform(window.front, tr("No skills are switched on."))
        return
    if game := window.game:  # closes the Class page, which the whole room would see afterwards
        window.play(game.way, game.setup.mode)
    projector = Projector(window, skill)
    projector.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    projector.setModal(True)
    projector.showFullScreen()


class Projector(QDialog):
    def __init__(self, window: Window, skill: str) -> None:
        super().__init__(window.front, Qt.WindowType.Window)
        self.setWindowTitle(tr("Projector"))
        self._skills = window.skills()
        self.skill = chooser(tr("Skill"), [(each.id, each.name) for each in self._skills.values()], skill)
        self.picture = Button(tr("Picture"), self._show)
        self.picture.setCheckable(True)
        self.picture.setChecked(True)
        self.onward = Button("", lambda: self._go(1), primary=True)
        self.slide = _Slide(window.theme)
        self._start()
        controls = row(Button(tr("Close"), self.reject), self.skill, self.picture, None, self.onward)
        self.setLayout(layout := column(self.slide, controls))
        layout.setContentsMargins(16, 16, 16, 12)
        self.skill.currentIndexChanged.connect(self._start)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_ONWARD, *_BACK):
            if not event.isAutoRepeat():
                self._go(1 if event.key() in _ONWARD else -1)
        elif event.key() == Qt.Key.Key_P:
            self.picture.click()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.slide.geometry().contains(event.position().toPoint()):
            self._go(1)

    def _start(self) -> None:
        self._questions = _endless_questions(self._skills[self.skill.currentData()])
        self._asked: list[Question] = []
        self._step = 0
        """Each question takes two: it is asked, and then worked out."""
        self._show()
        self.slide.setFocus()

    def _go(self, steps: int) -> None:
        self._step = max(0, self._step + steps)
        self._show()

    def _show(self) -> None:
        number, solved = divmod(self._step, 2)
        if number == len(self._asked):
            self._asked.append(next(self._questions))
        skill = self._skills[self.skill.currentData()]
        self.slide.present(skill, self._asked[number], bool(solved), self.picture.isChecked())
        self.picture.setEnabled(skill.picture is not None)
        self.onward.set_label(tr("Next question") if solved else tr("Show the answer"))


def _endless_questions(skill: Skill) -> Iterator[Question]:
    """Every fact comes once before any comes again, and none comes twice running."""
    last = None
    while True:
        for fact in random.sample(list(skill.facts), len(skill.facts)):
            if fact != last or len(skill.facts) == 1:
                yield random.choice(skill.ask(last := fact))


class _Slide(QLabel):
    """A label, so that a screen reader speaks it."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._theme = theme
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def present(self, skill: Skill, question: Question, solved: bool, pictured: bool) -> None:
        pictured = pictured or solved or not question.numbers  # "?" alone asks about the picture
        self._shapes = skill.picture(question, solved) if skill.picture and pictured else ()
        self.setText(question.solution if solved else question.text)
        self.setAccessibleDescription("" if solved else question.spoken)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        words = QRectF(0, 0, width, height * (0.36 if self._shapes else 1))
        with QPainter(self) as painter:
            write(painter, words, left_to_right(self.text()), height * 0.26, self._theme.ink)
            picture = QRectF(0.04 * width, words.bottom(), 0.92 * width, 0.6 * height)
            paint_picture(painter, picture, self._shapes, self._theme)
