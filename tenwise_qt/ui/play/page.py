"""The board with everything around it. Only the window's size decides where the board is."""

import math
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr
from tenwise_qt.base.events import Subscriptions
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.play.ways import PRACTICE, home_way
from tenwise_qt.ui.input.click_guard import ClickGuard
from tenwise_qt.ui.play import arrangement
from tenwise_qt.ui.play.arrangement import Form, Need
from tenwise_qt.ui.play.confetti import celebrate
from tenwise_qt.ui.play.control_bar import ControlBar, new_game_label
from tenwise_qt.ui.play.controller import Phase
from tenwise_qt.ui.play.live_pane import LivePane
from tenwise_qt.ui.play.narrow_bars import BottomBar, TopBar
from tenwise_qt.ui.play.offer_row import OfferRow
from tenwise_qt.ui.play.result_card import ResultCard, ResultStrip
from tenwise_qt.ui.play.side_column import SideColumn
from tenwise_qt.ui.play.way_parts import WayParts
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.widgets.drawer import Drawer
from tenwise_qt.widgets.layouts import column, discard, in_reading_order
from tenwise_qt.widgets.scroller import Scroller

if TYPE_CHECKING:
    from tenwise_qt.ui.play.practice_panel import PracticePanel

_FLURRY_SECONDS = 0.8


class PlayPage(QWidget):
    changed = Signal()
    """After each move, and each change of game or phase."""
    ended = Signal()

    def __init__(
        self, host: Host, model: Model, appearance: Appearance, parts: WayParts, subscriptions: Subscriptions
    ) -> None:
        super().__init__()
        self.pane = LivePane(host, appearance)
        self.pane.expose_to_screen_readers()
        self.setFocusProxy(self.pane)
        self._model, self._appearance, self._parts = model, appearance, parts
        self._form = Form.WIDE
        self._has_variants = False
        self._offers_new_game = True
        self._last_enter = -math.inf
        self.controls: ControlBar | None = None
        self.panel: QWidget | None = None
        self.result: ResultCard | None = None
        self.result_strip: ResultStrip | None = None
        self.game: Game | None = None
        self.side = SideColumn()
        self.second_column: Scroller | None = None
        self._second_contents = column()
        self.offers = OfferRow(
            lambda: parts.offers(self.game) if self.game and not self.game.finished else []
        )
        self.top = TopBar(model.new_game, self.open_side)
        self.bottom = BottomBar()
        self.drawer = Drawer(self, Qt.AlignmentFlag.AlignRight)
        for part in (self.pane, self.side, self.top, self.bottom):
            part.setParent(self)
        self.pane.gate.add_cover(self.drawer)
        self.drawer.closed.connect(self.setFocus)
        self.pane.noted.connect(self._show_note)
        self.pane.phase_changed.connect(self._show_phase)
        self.pane.scene_changed.connect(self._place)
        subscriptions.add(appearance.theme_changed, self._rebuild_panel)
        subscriptions.add(model.about_to_change, self.pane.interrupt)
        # The next player's theme would otherwise draw this player's game again.
        subscriptions.add(model.player_left, lambda: self.load(None))
        subscriptions.add(model.changed, self._show_game)
        subscriptions.add(model.plugins_changed, self._rebuild_panel)
        self._move_parts()

    def load(self, game: Game | None) -> None:
        old = self.game
        if old is game:
            self.refresh()
            return
        if old:
            old.changed.disconnect(self.refresh)
        if game:
            game.changed.connect(self.refresh)
        self._discard_result()
        self.game = game
        self.pane.load(game)
        self._show_panel(game, keep=bool(old and game and _same_practice(old, game)))
        self._build_controls()
        self.offers.refresh()
        (self._fit if self.isVisible() else self._place)()
        self._show_result(announce=False)
        self.refresh()

    def offer_new_game(self, offered: bool) -> None:
        if offered != self._offers_new_game:
            self._offers_new_game = offered
            self._build_controls()
            self.refresh()

    def refresh(self) -> None:
        game = self.game
        if game:
            headline = self._parts.headline(game)
            # The side bar or a tab names a way that has a picture.
            named = game.way.icon or self.result or game.way.id == home_way(game.registry, game.mode.id)
            untitled = bool(named and not headline)
            cost = game.way.hint_cost or tr("With a hint: not ranked.")
            hinted = cost if game.way.ranked and game.helped else ""
            title = headline or game.way.title
            about = hinted or ("" if self.result else game.way.description)
            if self.side.set_heading("" if untitled else title, about):
                self._place()
            self.top.show_way(
                game.way,
                title if self._is_narrow() else "",
                new_game_label(game) if self._offers_new_game else "",
                has_more=self._is_narrow() and bool(self.panel or hinted),
                finished=bool(self.result),
            )
        self.offers.refresh()
        if self.controls and game:
            for button, stays in ((self.controls.undo, game.can_undo), (self.controls.redo, game.can_redo)):
                self._take_focus_from(None if stays else button)
        for part in (self.controls, self.result):
            if part:
                part.refresh()
        if self.result_strip and game:
            self.result_strip.undo.setEnabled(game.can_undo)
        self.changed.emit()

    def holds_focus(self) -> bool:
        """Whether the focus is on something still in use here, such as a tick that Tab has reached."""
        focus = self.window().focusWidget()
        return bool(focus and focus.isVisible() and self.isAncestorOf(focus))

    def parts_in_order(self) -> list[QWidget]:
        """As the eye takes them."""
        first = [self.top, self.pane] if self._is_narrow() else [self.pane, self.top]
        return [*first, *filter(None, [self.second_column]), self.side, self.bottom]

    def open_side(self) -> None:
        self.drawer.open(self.side, arrangement.side_width(self))

    def key_pressed(self, event: QKeyEvent) -> bool:
        if self.result and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.take_next_step(self.pane.inputs.plays_with("Return"), event.isAutoRepeat())
            return True
        return self.pane.inputs.key_pressed(event)

    def take_next_step(self, may_be_late: bool, held: bool = False) -> None:
        """A press that was meant for the game, held, late or mashed, must not take the result away."""
        earlier, self._last_enter = self._last_enter, self._appearance.clock.now()
        late = may_be_late and self._last_enter - earlier < _FLURRY_SECONDS
        if self.result and self.pane.gate.is_open() and not (late or held):
            self.result.next_step.click()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        scene = self.pane.scene
        if self._form is not (form := arrangement.form_of(self, wide_board=bool(scene and scene.is_wide))):
            self._form = form
            self._move_parts()
            self._build_controls()
            self._show_strip()
            self.refresh()
        self._place()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()  # the game may have changed behind a page

    def paintEvent(self, event: QPaintEvent) -> None:
        """Carries the board's squared paper on to the page's edges."""
        view = self.pane.view
        with QPainter(self) as painter:
            painter.translate(self.pane.pos())
            painter.setTransform(view.viewportTransform(), combine=True)
            view.drawBackground(painter, painter.transform().inverted()[0].mapRect(QRectF(event.rect())))

    def _show_game(self) -> None:
        self.load(self._model.game)
        self.pane.gate.check()  # the change has stopped the time, even of a game that stays

    def _rebuild_panel(self) -> None:
        self._show_panel(self.game)
        self._place()

    def _is_narrow(self) -> bool:
        return self._form is Form.NARROW

    def _move_parts(self) -> None:
        self.drawer.shut()
        self.side.setParent(self)
        self.side.set_short(self._form is Form.SHORT)
        self.side.setVisible(not self._is_narrow())
        self.bottom.setVisible(self._is_narrow())
        (self.side.buttons if self._form is Form.WIDE else self.top.offers).insertWidget(0, self.offers)
        self._show_note(self.pane.note)

    def _place(self) -> None:
        narrow, short = self._is_narrow(), self._form is Form.SHORT
        self.side.figures.set_scene(None if narrow else self.pane.scene)
        self.side.figures.setVisible(not (narrow or self.result))
        bar = self.top.sizeHint().height() if narrow or (short and not self.result) else 0
        if narrow:
            places = arrangement.between_bars(self, bar, self.bottom.sizeHint().height())
        else:
            places = arrangement.beside_board(self, self.pane.view.sceneRect().size(), self._need(), bar)
            self._put(self.side, arrangement.widened(self, places.side) if self.result else places.side)
        self._place_panel(places.before)
        beside = self.panel if places.before.isEmpty() else None
        if not narrow:
            self.side.make_room_for(beside)
        if self.result:
            self.result.fit_height(self.height(), short)
        self.side.put_note(last=bool(self.result))
        self.side.fill_with_contents(bool(self.result and self.result.has_gauge and not beside))
        self._put(self.pane, places.board)
        self._put(self.top, places.top)
        self.top.setVisible(bar > 0)
        self._put(self.bottom, places.bottom)
        self.drawer.setGeometry(QRect(self.rect()))
        self.update()

    def _need(self) -> Need:
        if self._has_variants:
            return Need.LIST
        game = self.game
        bare = game and not (
            game.way.figures or game.pauses or self.panel or self.result or self.offers.buttons
        )
        if bare and self.controls and not self.controls.action_buttons:
            return Need.BUTTON
        return Need.PANEL if self.panel or self._form is Form.SHORT else Need.USUAL

    def _place_panel(self, second_column: QRect) -> None:
        if not second_column.isEmpty():
            if not self.second_column:
                self.second_column = Scroller(column(self._second_contents, None))
                self.second_column.setParent(self)
            self._put(self.second_column, second_column)
        home = self.side.contents if second_column.isEmpty() else self._second_contents
        if self.panel and home.indexOf(self.panel) < 0:
            home.addWidget(self.panel)
        if self.panel and self._has_variants and not self.panel.isVisible():
            # Its height is wanted before Qt would first tell it of its width.
            cast("PracticePanel", self.panel).fit_to(second_column.width() or self.side.width())
        if self.second_column:
            self.second_column.setVisible(not second_column.isEmpty())

    def _put(self, part: QWidget, box: QRect) -> None:
        part.setGeometry(in_reading_order(self, box))

    def _build_controls(self) -> None:
        self._discard(self.controls)
        self.controls = None
        if controller := self.pane.controller:
            width, one_row = arrangement.side_width(self), self._form is not Form.WIDE
            self.controls = ControlBar(controller, self.pane.inputs, self._model.new_game, width, one_row)
            (self.bottom.buttons if self._is_narrow() else self.side.buttons).addWidget(self.controls)
            if not self._offers_new_game:
                self.controls.new_game.hide()
            self.controls.setVisible(not self.result)

    def _show_panel(self, game: Game | None, keep: bool = False) -> None:
        if keep and (refresh := getattr(self.panel, "refresh", None)):
            refresh()  # it stays open, and scrolled where it was, while the player ticks
            return
        self.drawer.shut()
        self._discard(self.panel)
        self.panel = self._parts.panel(game) if game else None
        self._has_variants = bool(game and game.way.id == PRACTICE)

    def _show_phase(self) -> None:
        self._show_result(announce=True)
        self.refresh()
        if self.result:
            self.ended.emit()

    def _show_result(self, announce: bool) -> None:
        controller = self.pane.controller
        if not (controller and controller.phase is Phase.OVER):
            self._discard_result()
        elif not self.result:
            ending = self._parts.ending(controller.game)
            self.result = ResultCard(controller.game, ending, controller.rewind)
            self._last_enter = self._appearance.clock.now()
            ClickGuard(self.result, self._appearance.clock, self.pane.inputs.last_click)
            self._take_focus_from(self.controls)
            self.side.contents.insertWidget(0, self.result)
            self.side.scroller.ensureVisible(0, 0)
            if self.controls:
                self.controls.hide()
            self._show_strip()
            self._place()
            if announce:
                self.pane.reader.announce(self.result.spoken())
                self._mark_the_end(
                    happy=bool(ending.cheer or ending.result.stars or controller.game.outcome == "won")
                )

    def _mark_the_end(self, happy: bool) -> None:
        self._appearance.sound(*(("level", 2) if happy else ("over", 0)))
        if happy and self.pane.scene:
            celebrate(self.pane.scene)

    def _show_strip(self) -> None:
        self._discard(self.result_strip)
        self.result_strip = None
        if self.result and self._is_narrow():
            self.result_strip = ResultStrip(self.result, self.open_side)
            ClickGuard(self.result_strip, self._appearance.clock, self.pane.inputs.last_click)
            self.bottom.buttons.addWidget(self.result_strip)
        self.bottom.note.setVisible(not self.result)

    def _discard_result(self) -> None:
        if self.result:
            self.drawer.shut()
            self._discard(self.result)
            self.result = None
            self._show_strip()
            if self.controls:
                self.controls.show()
            self._place()

    def _show_note(self, text: str) -> None:
        self.bottom.note.setText(text)
        self.side.note.setText(text)
        self.side.note.setVisible(bool(text) and not self._is_narrow())

    def _take_focus_from(self, part: QWidget | None) -> None:
        """Before it is hidden or disabled, which would pass the focus to whatever button is next."""
        if part and part.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()

    def _discard(self, part: QWidget | None) -> None:
        self._take_focus_from(part)
        discard(part)


def _same_practice(old: Game, new: Game) -> bool:
    return old.slot == new.slot and new.way.id == PRACTICE
