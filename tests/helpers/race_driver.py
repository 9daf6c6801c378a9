"""Sets up and follows a race in the real window."""

from tenwise_qt.core.session import Position, Session
from tenwise_qt.kit.worker import finish_all_work
from tenwise_qt.ui.play.match_boards import COUNT_SECONDS


class RaceDriver:
    def __init__(self, app, shortest=True):
        self.app = app
        app.choose("Race")
        if shortest and hasattr(self.page, "target"):
            self.page.target.setCurrentIndex(0)

    @property
    def page(self):
        return self.app.window.pages.current()

    @property
    def panes(self):
        return self.page.boards.widgets

    @property
    def phase(self):
        return self.page.boards.phase

    def start(self, rival):
        self.page.rival.setCurrentIndex(index := self.page.rival.findText(rival))
        assert index >= 0
        self.app.click(self.page.start)
        return self.count_down()

    def count_down(self):
        assert self.phase == "counting"
        self.app.wait(3 * COUNT_SECONDS)
        assert self.phase == "playing"
        return self

    def wait(self, seconds):
        """The coach's search takes no time on the test's clock."""
        for _ in range(round(seconds * 20)):
            finish_all_work()
            self.app.wait(0.05)

    def actions(self):
        """Each side's own, without those of the timer."""
        return [
            [each for each in game.record().actions if each not in ("fall", "enter")]
            for game in self.page.games
        ]

    def put(self, side, **fields):
        """Change a side's position."""
        pane = self.panes[side]
        old = pane.game.session
        state = old.state._replace(**fields)
        pane.game.session = Session(old.rules, Position(state, len(old.actions), old.moves), old.actions)
        pane.scene.show(state)
