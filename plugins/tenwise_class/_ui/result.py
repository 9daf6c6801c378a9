"""What a pupil sees of their set work: how far they are, and the card at the end of a round or a game."""

import math
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel

from tenwise_class._set_work import ROUNDS
from tenwise_class._set_work.done import Effort, duties, in_all
from tenwise_class._set_work.playing import play_freely, start_work
from tenwise_class._ui.picker import show_picker
from tenwise_qt.api import Game, Offer, Result, Window, is_right_to_left, tr, tr_n
from tenwise_qt.api.widgets import paint_avatar
from tenwise_quick_ten.rounds import round_result

_HEIGHT = 64
_TICK = ((-0.45, 0.0), (-0.12, 0.35), (0.45, -0.32))
_FLAG = ((-0.3, 0.55), (-0.3, -0.5), (0.5, -0.2), (-0.3, 0.1))


def result(window: Window, game: Game) -> Result:
    """The first button always plays on, and the second always hands the computer over."""
    effort, mode = in_all(duties(game.player)), game.setup.mode
    if effort and effort.seconds_left:
        play_on = Offer(tr("Keep going"), lambda: start_work(window))
    else:
        play_on = Offer(tr("Play for fun"), lambda: play_freely(window, mode))
    offers = [play_on, Offer(tr("Next pupil"), lambda: show_picker(window))]
    if mode != ROUNDS:
        card = Result(tr("Good going!"), offers=offers)
    elif "placing" in (
        game.setup.start or ()
    ):  # it goes on until the questions are too hard, so it has no score
        card = Result(tr("All set!"), offers=offers)
    else:
        card = round_result(game, offers)
    return replace(
        card, text="\n".join(filter(None, (card.text, _time_left(effort)))), icons=("play", "people")
    )


def headline(window: Window, game: Game) -> str:
    effort = in_all(duties(game.player))
    return (
        tr("Finish this round")
        if effort and not effort.seconds_left and game.setup.mode == ROUNDS
        else _time_left(effort)
    )


def _time_left(effort: Effort | None) -> str:
    if effort is None:
        return tr("No work is set.")
    minutes = math.ceil(effort.seconds_left / 60)
    return tr_n("{n} minute left", "{n} minutes left", minutes) if minutes else tr("All done!")


class WorkTrack(QLabel):
    """The pupil's own picture walks toward a flag, which turns into a tick. A label, so that it is spoken."""

    def __init__(self, window: Window, game: Game) -> None:
        super().__init__()
        self._window, self._game = window, game
        self.share = 0.0
        self._follow()
        game.watch(self, self._follow)

    def sizeHint(self) -> QSize:
        return QSize(0, _HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius, done = self._window.theme, _HEIGHT * 0.42, self.share >= 1
        start, goal = QPointF(radius, _HEIGHT / 2), QPointF(self.width() - radius - 2, _HEIGHT / 2)
        if is_right_to_left():
            start, goal = goal, start
        track = QLineF(start, goal)
        here = track.pointAt(self.share * max(0, 1 - 2.1 * radius / max(1, track.length())))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, end in ((theme.line, goal), (theme.accent, goal if done else here)):
                painter.setPen(QPen(colour, 10, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(start, end)
            painter.setPen(QPen(theme.accent, 2))
            painter.setBrush(theme.accent if done else theme.surface)
            painter.drawEllipse(goal, radius, radius)
            ink = theme.on_accent if done else theme.accent
            painter.setPen(
                QPen(ink, 5 if done else 3, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            )
            painter.drawPolyline(
                QPolygonF([goal + QPointF(*at) * radius for at in (_TICK if done else _FLAG)])
            )
            face = QRectF(here.x() - radius, here.y() - radius, 2 * radius, 2 * radius)
            paint_avatar(painter, face, "", self._game.player.face)

    def _follow(self) -> None:
        effort = in_all(duties(self._game.player))
        self.share = effort.share if effort else 0.0
        self.setText(_time_left(effort))
        self.update()
