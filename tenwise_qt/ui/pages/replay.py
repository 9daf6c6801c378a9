"""Plays a finished game again on the board."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QHideEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSlider, QStyle, QWidget

from tenwise_qt.api import GameRecord, tr
from tenwise_qt.base.errors import PluginError
from tenwise_qt.core.host import Host
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.session import Position, Session
from tenwise_qt.kit.scene.figures_view import FiguresView
from tenwise_qt.ui.play import arrangement
from tenwise_qt.ui.play.pane import BoardContent, BoardPane
from tenwise_qt.ui.play.result_text import summary
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.widgets.button import TOUCH_TARGET, Button
from tenwise_qt.widgets.chooser import Chooser
from tenwise_qt.widgets.labels import FittedLabel, label
from tenwise_qt.widgets.layouts import column, row

_SPEEDS = (0.5, 1, 2, 4, 16)
_MOVE_SECONDS = 0.45
_STEER_SECONDS = 0.09
_HANDLE = 22
_MARGIN = 10


class _Scrubber(QSlider):
    """A press anywhere on the track goes there, so a finger need not find the handle."""

    def __init__(self, moves: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(moves)
        self.setAccessibleName(tr("Move", context="a turn in a game"))
        self.setMinimumHeight(TOUCH_TARGET)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setPageStep(max(1, moves // 10))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            along, track = int(event.position().x()) - _HANDLE // 2, self.width() - _HANDLE
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), along, track))


def positions_of(registry: Registry, record: GameRecord) -> list[Position]:
    """The position after each move, with the game's last position standing for its last move."""
    session = Session.replayed(registry.rules(record.mode, record.options), record.seed)
    positions = [Position(session.state)]
    for action in record.actions:
        session.play_all([action])
        if session.moves == len(positions):
            positions.append(Position(session.state, len(session.actions), session.moves))
    if session.moves:
        positions[-1] = Position(session.state, len(session.actions), session.moves)
    return positions


class ReplayPage(QWidget):
    def __init__(
        self, host: Host, appearance: Appearance, record: GameRecord, timeline: list[Position]
    ) -> None:
        super().__init__()
        self._record, self._timeline = record, timeline
        self._mode = host.registry.mode(record.mode)
        self._rules = host.registry.rules(record.mode, record.options)
        self._alarm = appearance.clock.alarm(self, self._tick)
        self.position = timeline[0]
        self.playing = False
        self._preferences = appearance.preferences
        self.pane = BoardPane(host, appearance)
        self.pane.draw(BoardContent(record.mode, record.options), self.position.state)
        self.toggle = Button(
            tr("Play", context="start the replay"),
            lambda: self.set_playing(not self.playing),
            icon="play",
            primary=True,
        )
        self.back = Button(tr("Step back"), lambda: self.step(-1), icon="step-back")
        self.forward = Button(tr("Step forward"), lambda: self.step(1), icon="step")
        self.slider = _Scrubber(len(timeline) - 1)
        self.slider.valueChanged.connect(self._scrub)
        self.speed = Chooser(tr("Speed"))
        for speed in _SPEEDS:
            self.speed.offer(f"{speed}×", speed)
        self.speed.setCurrentIndex(1)
        self.count = FittedLabel()
        self._lay_out()
        self._scrub(0)

    def set_playing(self, playing: bool) -> None:
        if playing and self.position.actions >= self._timeline[-1].actions:
            self._scrub(0)
        self.playing = playing
        self.toggle.set_label(
            *((tr("Pause"), "pause") if playing else (tr("Play", context="start the replay"), "play"))
        )
        if playing:
            self._alarm.start(0)
        else:
            self._alarm.stop()

    def step(self, by: int) -> None:
        self.set_playing(False)
        self._set_animation_speed(1)
        target = self.position.moves + by
        if by < 0:
            steering = self.position.actions > self._timeline[self.position.moves].actions
            self._scrub(self.position.moves if steering else max(0, target))
        while self.position.moves < target and self._advance():
            pass
        if by > 0 and self.position.moves == len(self._timeline) - 1:
            while self._advance():  # a game can end after its last move, as when no piece fits
                pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            if not event.isAutoRepeat():
                self.set_playing(not self.playing)
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._scrub(0 if event.key() == Qt.Key.Key_Home else len(self._timeline) - 1)
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.step(-1 if event.key() == Qt.Key.Key_Left else 1)
        else:
            event.ignore()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # or the wide form would keep the page from ever becoming narrow

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self.set_playing(False)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.pane.draw(None)

    def _lay_out(self) -> None:
        end = self._timeline[-1]
        figures = summary(self._mode, self._rules.status(end.state), end.moves)
        self.result = label(tr("Result: {summary}").format(summary=figures))
        self.result.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._figures, self._controls = FiguresView(), QWidget()
        buttons = row(self.back, self.toggle, self.forward, self.count, self.speed, spacing=3)
        buttons.setStretch(3, 1)
        if self.isRightToLeft():  # like the slider, the buttons keep time running to the right
            buttons.setDirection(buttons.Direction.RightToLeft)
        self._controls.setLayout(
            controls := column(self._figures, None, self.result, self.slider, buttons, spacing=2)
        )
        controls.setContentsMargins(_MARGIN, 6, _MARGIN, 8)
        self._layout = column(self.pane, self._controls, spacing=0)
        self._layout.setStretch(0, 1)
        self.setLayout(self._layout)
        self.pane.scene_changed.connect(self._arrange)
        self.setFocusProxy(self.pane)

    def _arrange(self) -> None:
        """As in play, a wide page has the figures and the buttons beside the board."""
        form, direction = arrangement.form_of(self), QBoxLayout.Direction
        beside = form is not arrangement.Form.NARROW
        self._layout.setDirection(direction.LeftToRight if beside else direction.TopToBottom)
        self._controls.setMinimumWidth(width := arrangement.side_width(self) * 6 // 5 if beside else 0)
        self._controls.setMaximumWidth(width or self.maximumWidth())
        self._figures.set_scene(self.pane.scene if beside else None)
        controls = 2 * self.fontMetrics().height() + TOUCH_TARGET + self.toggle.sizeHint().height()
        self._figures.fit_into(max(1, width - 2 * _MARGIN), self.height() - controls - 2 * _MARGIN)

    def _scrub(self, move: int) -> None:
        self._go_to(self._timeline[move])
        if self.pane.scene:
            self.pane.scene.show(self.position.state)

    def _go_to(self, position: Position) -> None:
        self.position = position
        self.slider.blockSignals(True)
        self.slider.setValue(position.moves)
        self.slider.blockSignals(False)
        self.count.setText(tr("Move {n} of {total}").format(n=position.moves, total=self.slider.maximum()))

    def _advance(self) -> float | None:
        """Show one more action, and give the seconds to dwell on it. None at the end."""
        state, actions, moves = self.position
        try:
            step = (
                self._rules.apply(state, self._record.actions[actions])
                if actions < len(self._record.actions)
                else None
            )
            timer = self._rules.timer(step.state) if step and step.is_move and self._mode.timed else None
        except PluginError:
            return None
        if step is None:
            return None
        self._go_to(Position(step.state, actions + 1, moves + step.is_move))
        if self.pane.scene:
            self.pane.scene.animate(state, step)
        return timer.seconds + _STEER_SECONDS if timer else _MOVE_SECONDS if step.is_move else _STEER_SECONDS

    def _set_animation_speed(self, times: float) -> None:
        if self.pane.scene:
            self.pane.scene.animator.speed = self._preferences.animation_speed() * times

    def _tick(self) -> None:
        speed = self.speed.currentData()
        self._set_animation_speed(max(1, speed / 2))
        if dwell := self._advance():
            self._alarm.start(dwell / speed)
        else:
            self.set_playing(False)
