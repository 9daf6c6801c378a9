import pytest
import shiboken6
from PySide6.QtWidgets import QVBoxLayout, QWidget

from driver import drop_in, flush, open_host
from positions import board
from shown_board import ShownBoard
from tenwise_qt.api import Status
from tenwise_qt.core.store.records import Records
from tenwise_qt.kit.figures import layout as figure_layout
from tenwise_qt.kit.figures.values import Figure
from tenwise_qt.kit.scene.figures_view import FiguresView
from tenwise_slide.rules import State
from tenwise_sumstack.rules import Piece

RECORDS = Records([Status(score, True, {"level": 2}) for score in (900, 500, 100)], {"score": 900})


@pytest.fixture
def side(qtbot):
    column = QWidget()
    qtbot.addWidget(column)
    layout = QVBoxLayout(column)
    layout.addWidget(figures := FiguresView())
    layout.addStretch()
    column.resize(280, 700)
    column.show()
    yield figures


def board_in_pixels(shown):
    flush()
    return shown.view.mapFromScene(shown.scene.board.rect()).boundingRect()


@pytest.mark.parametrize(("mode", "size"), [("tenwise", (700, 400)), ("sumstack", (300, 700))])
def test_the_board_grows_while_a_side_column_has_its_figures(qtbot, host, side, mode, size):
    shown = ShownBoard(qtbot, host, mode)
    shown.view.resize(*size)
    together, picture, figures = board_in_pixels(shown), shown.picture(), shown.figures()
    side.set_scene(shown.scene)
    assert board_in_pixels(shown).width() > 1.15 * together.width()
    assert side.height() > 200 and shown.figures() == figures
    side.set_scene(None)
    assert (shown.picture(), side.height()) == (picture, 0)


def test_figures_stand_above_a_square_board_and_beside_a_tall_one(qtbot, host):
    square, tall = (ShownBoard(qtbot, host, mode) for mode in ("tenwise", "sumstack"))
    assert square.scene.sceneRect().top() < -80 and square.scene.sceneRect().width() == 540
    assert tall.scene.sceneRect().right() > 500 and tall.scene.sceneRect().height() == 640


def test_the_side_column_follows_the_game_and_hides_next_in_a_pause(qtbot, host, side):
    pictures = {}
    for number in (1, 4):
        shown = ShownBoard(qtbot, host, "tenwise", State(board("3 . . . ."), number))
        side.set_scene(shown.scene)
        for paused in (False, True):
            shown.scene.conceal(paused)
            flush()
            pictures[number, paused] = side.grab().toImage()
            assert bool(shown.scene.board_description().previews) != paused
    assert pictures[1, False] != pictures[4, False] and pictures[1, True] == pictures[4, True]


@pytest.mark.parametrize("width", [230, 320])
def test_a_squeezed_column_is_still_whole(qtbot, host, side, width):
    shown = ShownBoard(qtbot, host, "sumstack", records=RECORDS)
    side.set_scene(shown.scene)
    counts = []
    for height in (side.heightForWidth(width), side.minimumSizeHint().height()):
        side.setFixedSize(width, height)
        flush()
        assert max(side._in_pixels(part).bottom() for part in side._parts) <= height + 0.01
        counts.append(len(side._parts))
    assert counts == [5, 4]


def test_a_puzzle_shows_only_next_and_its_board_stays_put_when_that_runs_out(qtbot, host, side):
    shown = ShownBoard(qtbot, host, "tenwise", State(board("3 . . 7 ."), 2))
    shown.scene.hide_figures()
    place = board_in_pixels(shown)
    shown.play("left")
    shown.clock.advance(0.3)
    described = shown.scene.board_description()
    assert (described.figures, described.goal, len(described.previews)) == ([], None, 1)
    assert list(shown.lines()) == ["3 + 7 = 10"]
    shown.scene.show(State(board("3 . . 7 ."), 0))
    assert (shown.scene.board_description().previews, board_in_pixels(shown)) == ([], place)


def test_with_nothing_next_a_puzzle_leaves_the_side_column_empty(qtbot, host, side):
    start = host.registry.rules("sumstack", {}).start(1)
    shown = ShownBoard(
        qtbot, host, "sumstack", start._replace(piece=Piece(((0, 2),), (4,)), next=Piece((), ()))
    )
    shown.scene.hide_figures()
    side.set_scene(shown.scene)
    for action in ("left", "turn", "drop"):
        shown.play(action)
        shown.clock.advance(1)
        shown.scene.description()
    flush()
    assert (side.height(), list(shown.squares()), host.notices.posted) == (0, [(11, 1)], [])
    shown.play("enter")
    assert (list(shown.squares()), host.notices.posted) == ([(11, 1)], [])


def test_either_view_may_go_first(qtbot, host, side):
    shown = ShownBoard(qtbot, host, "tenwise")
    together = shown.scene.sceneRect()
    (other := FiguresView()).set_scene(shown.scene)
    shiboken6.delete(other)
    assert shown.scene.sceneRect() == together
    side.set_scene(shown.scene)
    shown.view.set_scene(None)
    flush()
    side.grab()
    side.set_scene(None)
    assert side.sizeHint().height() == 0


def test_a_renderer_with_its_own_size_and_readouts_is_left_as_it_is(qtbot, data_dir, side):
    source = """
        from tenwise_qt.api import Variant, hookimpl
        from tenwise_qt.api.tiles import Renderer

        class Fixed(Renderer):
            size = (700, 300)

            def __init__(self, stage):
                self.board, self.score = stage.grid(5, 5, 10, 10, 50), stage.readout("Points", 500, 20)

            def show(self, state):
                self.score.set(1234)

        @hookimpl
        def tenwise_variants():
            return [Variant("fixed", "Fixed", mode="tenwise")]

        @hookimpl(tryfirst=True)
        def tenwise_renderer(stage):
            return Fixed(stage)
    """
    drop_in(data_dir, "fixed_size.py", source)
    host = open_host(data_dir)
    shown = ShownBoard(qtbot, host, "tenwise", options={"fixed": {}})
    side.set_scene(shown.scene)
    flush()
    assert (shown.scene.sceneRect().getRect(), side.height()) == ((0, 0, 700, 300), 0)
    assert shown.view.rect().contains(shown.view.mapFromScene(shown.scene.sceneRect()).boundingRect())
    assert list(shown.figures()) == ["Points"]
    host.database.close()


def test_a_note_in_the_strip_runs_on_until_the_next_note(qtbot, host):
    figures = ShownBoard(qtbot, host, "tenwise").scene.figures
    figures.set_number(Figure("Moves", "1", "a note that needs room", False))
    figures.set_number(Figure("Other", "1", "", False))
    figures.set_number(Figure("Last", "1", "short", False))
    boxes = {part.value: part.rect for part in figure_layout.strip(figures, 300).parts}
    moves, *_, last = figures.numbers[1:]
    assert (boxes[moves.note].left(), boxes[moves.note].right()) == (
        boxes[moves].left(),
        boxes["short"].left(),
    )
    assert boxes["short"].width() == boxes[last].width()
