"""Drives the real window with real events, under a clock that the test controls."""

import textwrap

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QScrollArea

from tenwise_qt.base.errors import Notices
from tenwise_qt.core.host import Host
from tenwise_qt.core.session import Position, Session
from tenwise_qt.core.store.database import DiskDatabase
from tenwise_qt.core.system.instance import Request
from tenwise_qt.kit.clock import Clock
from tenwise_qt.ui.play.live_pane import LivePane
from tenwise_qt.ui.shell.window import MainWindow

SIZE = (1180, 740)


class FakeClock(Clock):
    def __init__(self):
        self.time = 0.0
        self._set = {}

    def now(self):
        return self.time

    def alarm(self, owner, ring):
        return FakeAlarm(self, owner, ring)

    def running(self):
        """The alarms that are set, with their times."""
        self._set = {alarm: due for alarm, due in self._set.items() if shiboken6.isValid(alarm.owner)}
        return self._set

    def advance(self, seconds, late=0.0):
        """Let time pass, with each alarm ringing `late` seconds after it is due."""
        end = self.time + seconds
        while (alarms := self.running()) and alarms[
            alarm := min(alarms, key=alarms.get)
        ] + late <= end + 1e-9:
            self.time = max(self.time, alarms.pop(alarm) + late)
            alarm.ring()
            QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        self.time = max(self.time, end)


class FakeAlarm:
    def __init__(self, clock, owner, ring):
        self.clock, self.owner, self.ring = clock, owner, ring

    def start(self, seconds):
        self.clock._set[self] = self.clock.time + max(seconds, 0) + 1e-12

    def stop(self):
        self.clock._set.pop(self, None)


def open_host(folder, safe_mode=False):
    folder.mkdir(parents=True, exist_ok=True)
    notices = Notices()
    return Host(folder, DiskDatabase(folder, notices), notices, safe_mode)


def drop_in(folder, name, source):
    """Put a plugin in a data folder's plugin folder."""
    path = folder / "plugins" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(source), "utf-8")


def flush():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


class Covered(QObject):
    """Keeps a window from hearing that it is on the screen, so that Qt paints only for `grab`."""

    def __init__(self, window):
        window.winId()  # which makes the handle
        super().__init__(window.windowHandle())
        window.windowHandle().installEventFilter(self)
        window.installEventFilter(self)  # once it has shown a dialog, Qt takes it to be on the screen anyway

    def eventFilter(self, watched, event):
        return event.type() in (QEvent.Type.Expose, QEvent.Type.UpdateRequest)


class Driver:
    """One launch of the app."""

    def __init__(self, folder, size=SIZE, every_frame=True, **request):
        """With no `size`, the window has the one that it would choose or has saved.

        Without `every_frame`, Qt does not paint after each key and click, which is much of a test's time.
        """
        self.clock = FakeClock()
        self.host = open_host(folder)
        self.window = MainWindow(self.host, self.clock, Request(**request))
        self.sounds, self.spoken = [], []
        self.window.appearance.speaker = self
        self.window.findChild(LivePane).reader.spoke.connect(self.spoken.append)
        if size:
            self.window.resize(*size)
        if not every_frame:
            Covered(self.window)
        self.window.show()
        self.activate()
        self.open = True

    def play(self, name, rise, volume):
        """Stands in for the speaker."""
        self.sounds.append((name, rise))

    def close(self):
        pass

    def quit(self):
        if self.open:
            self.open = False
            self.window.close()
            self.window.deleteLater()
            flush()
            self.host.database.close()

    def activate(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        flush()

    @property
    def page(self):
        return self.window.play

    @property
    def game(self):
        return self.window.model.game

    @property
    def games(self):
        return self.window.model.games

    @property
    def way(self):
        return self.game.way.id

    @property
    def practising(self):
        return self.way == "practice"

    @property
    def note(self):
        """The line beside the board."""
        return self.page.side.note.text()

    def resize(self, width, height):
        self.window.resize(width, height)
        flush()

    def choose(self, title):
        """Click the way to a way to play or a page: its place, and then its tab or its line in a menu."""
        navigation, header = self.window.navigation, self.window.body.header
        place = next(entry.place for entry in navigation.entries if entry.title == title)
        if place in ("teacher", "players"):
            self.click(header.teacher if place == "teacher" else header.player)
        else:
            if title not in header.tabs.buttons or not header.tabs.isVisible():
                self.go_to(place)
            if title in header.tabs.buttons:
                tab = header.tabs.buttons[title]
                self.click(tab if tab.isVisible() else header.tabs.more)
        self._choose_in_popup(title)

    def _choose_in_popup(self, title):
        if menu := QApplication.activePopupWidget():
            action = next(each for each in menu.actions() if each.text() == title)
            self.click(menu, menu.actionGeometry(action).center())

    def back(self):
        self.click(self.window.body.header.heading.back)

    def go_to(self, place):
        """Click a place in the side bar, unfolding it if need be."""
        while not (self.window.body.side_bar.isVisible() or self.window.body.header.unfold.isVisible()):
            self.back()
        if not self.window.body.side_bar.isVisible():
            self.click(self.window.body.header.unfold)
        self.click(self.window.body.side_bar.buttons[place])

    @property
    def entries(self):
        """The ways to play and the pages that the places list, by title."""
        return {entry.title: entry for entry in self.window.navigation.entries}

    def tick(self, variant):
        """Click a variant in the Practice panel."""
        self.click(self.page.panel.ticks[variant])

    def plugin_window(self, plugin):
        """The API's Window, as that plugin is given it."""
        return self.window.window_for(plugin)

    def offer(self, label):
        """Click one of the way's buttons, beside the board or on the result."""
        result = self.page.result
        buttons = [result.next_step, *result.tools.values()] if result else self.page.offers.buttons
        button = next(button for button in buttons if button.text() == label)
        self.click(result.more if button.isHidden() else button)
        self._choose_in_popup(label)

    @property
    def state(self):
        return self.game.session.state

    @property
    def scene(self):
        return self.page.pane.view.board_scene

    @property
    def phase(self):
        return self.page.pane.controller.phase.name

    @property
    def notices(self):
        return self.window.notices.waiting

    @property
    def dialog(self):
        """The topmost open dialog, or None."""
        flush()
        return next((each for each in reversed(self.window.findChildren(QDialog)) if each.isVisible()), None)

    def set_state(self, state):
        """Put a made-up position on the board. Such a game cannot be replayed from its seed."""
        session = self.game.session
        self.game.session = Session(
            session.rules, Position(state, len(session.actions), session.moves), session.actions
        )
        self.scene.show(state)

    def key(self, *names):
        """Press and release keys, such as "Left" or "Ctrl+Z", as the window system would."""
        for name in names:
            self.hold(name)
            self.release(name)

    def hold(self, name):
        self._send(QTest.keyPress, name)

    def release(self, name):
        self._send(QTest.keyRelease, name)

    def _send(self, send, name):
        combination = QKeySequence(name)[0]
        send(
            QApplication.focusWindow() or self.window.windowHandle(),
            combination.key(),
            combination.keyboardModifiers(),
        )
        QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)

    def wait(self, seconds, **options):
        QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        self.clock.advance(seconds, **options)

    def click(self, widget, point=None):
        flush()
        assert widget.isVisible()
        for area in widget.window().findChildren(QScrollArea):
            if area.widget() and area.widget().isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        top = widget.window()
        at = widget.mapTo(top, widget.rect().center() if point is None else point)
        QTest.mouseClick(top.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
        flush()

    def click_cell(self, cell):
        view = self.page.pane.view
        self.click(view.viewport(), view.mapFromScene(self.scene.board.rect(cell).center()))

    def drag(self, *offsets, start=None, touch=False):
        """Press at `start` in the view, by default its centre, move by each offset from there, and let go."""
        viewport, handle = self.page.pane.view.viewport(), self.window.windowHandle()
        origin = viewport.mapTo(self.window, viewport.rect().center() if start is None else QPoint(*start))
        points = [origin, *(origin + QPoint(*offset) for offset in offsets)]
        if touch:
            device = QTest.createTouchDevice()
            QTest.touchEvent(handle, device, False).press(0, origin, handle).commit()
            for point in points[1:]:
                QTest.touchEvent(handle, device, False).move(0, point, handle).commit()
            QTest.touchEvent(handle, device, False).release(0, points[-1], handle).commit()
        else:
            QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=origin)
            for point in points[1:]:
                QTest.mouseMove(handle, point)
            QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=points[-1])
        flush()

    def menu(self, *path):
        """Choose a menu entry by its texts, such as menu("Game", "New game")."""
        menu = self.window.menuBar()
        for text in path:
            if isinstance(menu, QMenu):
                menu.aboutToShow.emit()
            action = next(each for each in menu.actions() if each.text().replace("&", "").strip() == text)
            menu = next(
                (each for each in self.window.findChildren(QMenu) if each.menuAction() is action), None
            )
        assert action.isEnabled()
        action.trigger()
        flush()

    def tiles(self):
        """Every tile that can be seen on the board's squares, as (cell, Tile), lower layers first."""
        return [pair for grid in self.scene.grids() if not grid.name for pair in grid.tiles.items()]

    def picture(self):
        flush()
        return self.page.pane.view.grab().toImage()

    def play_to_the_end(self):
        """Press the mode's keys in turn until the game is over."""
        keys = [action.keys[0] for action in self.game.mode.actions]
        while not self.game.finished:
            self.key(*keys)
            self.wait(0.1)
        flush()
