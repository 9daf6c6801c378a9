import ast
import gc
from pathlib import Path

import pytest
import shiboken6
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

import tenwise_qt.kit
from driver import FakeClock, flush
from positions import board
from shown_board import ShownBoard
from tenwise_qt.api.tiles import Renderer
from tenwise_qt.kit.scene.board_scene import BoardScene
from tenwise_qt.kit.scene.view import SceneView
from tenwise_qt.kit.theme import theme_named
from tenwise_slide.rules import State

MODULES = {
    ".".join(path.with_suffix("").parts[path.parts.index("tenwise_qt") :]): list(
        ast.walk(ast.parse(path.read_text("utf-8")))
    )
    for path in Path(tenwise_qt.kit.__file__).parent.rglob("*.py")
}


class Blot(Renderer):
    """An overlay that paints `area`, and uses its item as it closes."""

    def __init__(self, stage, closed):
        self.area, self.closed = QRectF(), closed
        self.item = stage.draw(
            stage.layer().rect(), lambda painter: painter.fillRect(self.area, stage.theme.ink)
        )

    def show(self, state):
        pass

    def close(self):
        self.item.update()
        self.closed.append(True)


def test_no_object_in_the_kit_touches_anothers_private_members():
    touched = [
        f"{name}: {ast.unparse(node)}"
        for name, nodes in MODULES.items()
        for node in nodes
        if isinstance(node, ast.Attribute) and node.attr.startswith("_") and not node.attr.endswith("__")
        if ast.unparse(node.value) not in ("self", "sys") and node.attr != "_replace"
    ]
    assert touched == []


@pytest.mark.parametrize("how", ["replaced", "deleted", "deleted later", "parent deleted", "forgotten"])
def test_renderers_are_closed_once_however_their_view_ends(qapp, host, how):
    closed, parent = [], QWidget()
    view = SceneView(None if how == "forgotten" else parent)
    scene = BoardScene(view, host.registry, FakeClock(), theme_named("light"), "tenwise", {})
    view.set_scene(scene)
    scene.add_overlay("tests", lambda stage: Blot(stage, closed))
    if how == "replaced":
        view.set_scene(None)
    elif how == "deleted later":
        view.deleteLater()
    elif how == "forgotten":
        del view
        gc.collect()
    else:
        shiboken6.delete(view if how == "deleted" else parent)
    flush()
    flush()
    assert (closed, shiboken6.isValid(scene), host.notices.posted) == ([True], False, [])


def test_an_overlay_can_be_taken_off_again(qtbot, host):
    shown, closed = ShownBoard(qtbot, host, "tenwise"), []
    bare = shown.picture()
    handle = shown.scene.add_overlay("tests", lambda stage: Blot(stage, closed))
    handle.renderer.area = QRectF(50, 50, 200, 200)
    assert shown.picture() != bare
    for _ in range(2):
        shown.scene.remove_overlay(handle)
    assert (shown.picture(), closed) == (bare, [True])


def test_a_caption_gives_way_to_a_hint_that_comes_later(qtbot, host):
    shown = ShownBoard(qtbot, host, "tenwise", State(board(". . . . .", "3 . . 7 ."), 2))
    hint = shown.scene.add_overlay("tests", lambda stage: Blot(stage, [])).renderer
    shown.play("left")
    shown.clock.advance(0.3)
    hint.area = shown.lines()["3 + 7 = 10"]
    hint.item.update()
    shown.clock.advance(0.01)
    assert not shown.lines()["3 + 7 = 10"].intersects(hint.area) and shown.overlaps() == []


def test_what_an_overlay_changes_during_a_move_is_drawn_once_the_tiles_arrive(qtbot, host):
    shown = ShownBoard(qtbot, host, "tenwise", State(board(". . 3 . 7"), 1))
    blot = shown.scene.add_overlay("tests", lambda stage: Blot(stage, [])).renderer
    hidden = shown.scene.add_overlay("tests", lambda stage: Blot(stage, [])).renderer
    hidden.area = shown.scene.board.rect()
    hidden.item.hide()

    def is_inked(cell):
        point = shown.view.mapFromScene(shown.scene.board.rect(cell).topLeft() + QPointF(3, 3))
        flush()
        on_screen = shown.view.screen().grabWindow(shown.view.winId())  # `grab` would paint it all afresh
        return on_screen.toImage().pixelColor(point) == shown.scene.theme.ink

    assert not is_inked((3, 3))
    shown.play("left")
    blot.area = shown.scene.board.rect((3, 3))
    blot.item.update()
    assert not is_inked((3, 3))
    shown.clock.advance(3)
    assert is_inked((3, 3)) and not is_inked((2, 2))
    shown.play("right")
    assert not is_inked((3, 3))


def test_an_overlays_drawing_stays_inside_the_one_that_it_was_put_in(qtbot, host):
    shown = ShownBoard(qtbot, host, "tenwise", State(board(". . 3 . 7"), 1))
    overlay = shown.scene.add_overlay("tests", lambda stage: Blot(stage, []))
    inner = overlay.contents.add_drawing(QRectF(0, 0, 9, 9), lambda painter: None, secret=True)
    inner.setParentItem(overlay.renderer.item)
    shown.play("left")
    assert not inner.isVisible()
    shown.clock.advance(3)
    assert inner.isVisible() and overlay.renderer.item.isAncestorOf(inner)
    shown.scene.remove_overlay(overlay)
    assert not shiboken6.isValid(inner) and not host.faults.causes


def test_an_overlays_goal_outranks_the_games_own_while_it_lasts(qtbot, host):
    def with_goal(stage):
        stage.show_goal("Mine", 0.5)
        return Blot(stage, [])

    shown = ShownBoard(qtbot, host, "tenwise", State(board(". . 3 . 7"), 1))
    overlay = shown.scene.add_overlay("tests", with_goal)
    shown.play("left")
    assert shown.scene.figures.goal.title == "Mine"
    shown.scene.remove_overlay(overlay)
    assert shown.scene.figures.goal.title == "Next goal: 50"
