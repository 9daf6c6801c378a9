"""`tenwise --self-test DIR`: plays every mode, variant, way and tool through the real window."""

import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QImage, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication

from tenwise_qt.api import Dice, GameTool, MenuItem, Setup, Timer, tr
from tenwise_qt.base.errors import PluginError, UserError
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.ways import PRACTICE, listed_ways, owner_of
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.system.instance import Request
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.worker import any_work_running
from tenwise_qt.ui.app.application import start_qt
from tenwise_qt.ui.app.stray_exceptions import catch_stray_exceptions
from tenwise_qt.ui.play.controller import Controller, Phase
from tenwise_qt.ui.shell.window import MainWindow

_MOVES = 4
_TRIES_A_MOVE = 50
_SECONDS_OF_WORK = 8


def self_test(host: Host, folder: Path, platform: str | None) -> int:
    """A plugin that failed to load is reported and passed over. Any later fault fails the test."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            tr("Cannot make {folder}: {cause}.").format(folder=folder, cause=error.strerror)
        ) from error
    start_qt(platform)
    catch_stray_exceptions(host)
    host.notices.deliver_to(lambda text: print(text, file=sys.stderr))
    known = len(host.notices.posted)
    window = MainWindow(host, Clock(), Request(mode=next(iter(host.registry.modes), None)))
    window.model.ask_to_give_up = lambda game, go_on: go_on()
    window.appearance.preferences.set("muted", True)
    window.show()
    _settle(window)
    while window.notices.waiting:
        window.notices.dismiss.click()
    faults = [] if host.registry.modes else [tr("No game is installed.")]
    for mode in host.registry.modes:
        found = _test_mode(window, mode, folder)
        print(
            f"{mode}: {tr('failed') if found or _has_failed(host.registry, mode) else tr('ok')}", flush=True
        )
        faults += found
    for item in host.registry.declared(MenuItem):
        _test_menu_item(window, item)
    window.close()
    faults += host.notices.posted[known:]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


def _has_failed(registry: Registry, mode: str) -> bool:
    return registry.owner(registry.modes[mode]) in registry.faults.causes


def _test_mode(window: MainWindow, mode: str, folder: Path) -> list[str]:
    model, registry = window.model, window.model.registry
    model.show(mode)
    faults = [] if _play(window, _MOVES) else [tr("{mode}: no action could be played.").format(mode=mode)]
    _settle(window)
    if _is_blank(window.play.pane.view.grab().toImage()):
        faults.append(tr("{mode}: the board is blank.").format(mode=mode))
    if not window.grab().save(str(path := folder / f"{mode}.png")):
        faults.append(tr("Cannot save {name}.").format(name=path))
    played = model.game
    for tool in registry.declared(GameTool):
        if played and not played.way.rules and (not tool.modes or mode in tool.modes):
            window.commands.run_plugin(tool, played.record())
            _settle(window)
    for variant in registry.variants(mode):
        model.start(PRACTICE, Setup(mode, options={variant: {}}), afresh=True)
        _play(window, 1)
        _settle(window)
    for way in listed_ways(registry, mode):
        if way.setup and owner_of(registry, way) and not (played and played.way.id == way.id):
            model.show(mode, way.id)
            _play(window, 1)
            _settle(window)
    return faults


def _test_menu_item(window: MainWindow, item: MenuItem) -> None:
    """In the first mode and way that have it. Practice comes first, since nothing there asks questions."""
    model = window.model
    for mode in model.registry.modes:
        for way in (PRACTICE, *item.ways):
            if (not item.modes or mode in item.modes) and (not item.ways or way in item.ways):
                model.show(mode, way)
                if item in window.commands.menu_items():
                    window.commands.run_plugin(item)
                    _settle(window)
                    return


def _play(window: MainWindow, moves: int) -> bool:
    controller, view, dice = window.play.pane.controller, window.play.pane.view, Dice(1)
    if controller is None:
        return False
    game = controller.game
    keys = [action.keys[0] for action in game.mode.actions if action.keys]
    buttons = [action.id for action in game.mode.actions if not action.keys]
    goal = game.session.moves + moves
    for _ in range(moves * _TRIES_A_MOVE):
        made, played = game.session.moves, len(game.session.actions)
        if made >= goal or game.finished:
            break
        if window.play.pane.controller is not controller or _has_failed(window.model.registry, game.mode.id):
            break
        if controller.phase in (Phase.READY, Phase.PAUSED):
            controller.toggle_pause()
        if keys:
            key = QKeySequence(dice.choice(keys))[0].key()  # type: ignore[index]
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                QApplication.sendEvent(view, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))
        if buttons and window.play.controls:
            window.play.controls.action_buttons[dice.choice(buttons)].click()
        if (scene := view.board_scene) and scene.clickable and scene.board:
            rows, columns = window.play.pane.reader.shape()
            _click(
                window,
                view.mapFromScene(
                    scene.board.rect((dice.below(rows), dice.below(columns))).center()
                ).toPointF(),
            )
        if game.session.moves > made:
            _wait(0)  # draws it, perhaps while a plugin works in the background
        elif len(game.session.actions) == played and (timer := _timer_of(controller)):
            controller.play(timer.action)  # sooner than the clock would
    return bool(game.session.actions)


def _timer_of(controller: Controller) -> Timer | None:
    with suppress(PluginError):
        return controller.game.session.rules.timer(controller.game.session.state)
    return None


def _settle(window: MainWindow) -> None:
    """Let work in the background end and be drawn. Animations are cut short, as a quick player's are."""
    deadline = QDeadlineTimer(_SECONDS_OF_WORK * 1000)
    _wait(0)
    if scene := window.play.pane.scene:
        scene.settle()
    while any_work_running() and not deadline.hasExpired():
        _wait(5)
    _wait(1)


def _click(window: MainWindow, point: QPointF) -> None:
    viewport, left = window.play.pane.view.viewport(), Qt.MouseButton.LeftButton
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        event = QMouseEvent(
            kind, point, viewport.mapToGlobal(point), left, held, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(viewport, event)


def _is_blank(image: QImage) -> bool:
    """Squared paper alone has two colours."""
    colours: set[int] = set()
    for y in range(0, image.height(), 5):
        colours.update(image.pixel(x, y) for x in range(0, image.width(), 5))
        if len(colours) > 2:
            return False
    return True


def _wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
