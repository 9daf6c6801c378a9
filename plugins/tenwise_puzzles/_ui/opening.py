"""Opens a pack, solving its puzzles in the background."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tenwise_puzzles._pack import PackError, open_pack
from tenwise_puzzles._puzzle import SUM_STACK, TENWISE, Chapter
from tenwise_puzzles._shelf import entries, in_mode, keep_pack
from tenwise_puzzles._way import play
from tenwise_qt.api import Window, tr, tr_n
from tenwise_qt.api.tiles import Job
from tenwise_qt.api.widgets import Button, ask_what_to_open, inform, label, row

_MISTAKES_SHOWN = 5


class PackOpener(QWidget):
    """Once a pack is added, `show_in_picker` is given the id of its first puzzle in the chosen mode."""

    def __init__(self, window: Window, show_in_picker: Callable[[str], object]) -> None:
        super().__init__()
        self._show_in_picker = show_in_picker
        self._window, self._worker, self._busy = window, window.worker(self), False
        self.button = Button(tr("Open a pack…"), self._press)
        self.status = label(muted=True)
        self.setLayout(layout := row(self.status, self.button))
        layout.setStretch(0, 1)

    def open(self, path: Path) -> None:
        def work(job: Job) -> list[Chapter] | PackError:
            try:
                return open_pack(path, job.checkpoint, lambda *counts: job.send(self._show_progress, counts))
            except PackError as error:
                return error

        self._set_busy(True)
        self._worker.start(work, lambda answer: self._finish(path.name, answer))

    def _press(self) -> None:
        if self._busy:
            self._worker.cancel()
            self._set_busy(False)
        else:
            ask_what_to_open(self, tr("Open a pack"), tr("Puzzle packs"), [".txt"], self.open)

    def _set_busy(self, busy: bool) -> None:
        self._busy = busy
        self.button.set_label(tr("Stop") if busy else tr("Open a pack…"))
        self.status.clear()

    def _show_progress(self, counts: tuple[int, ...]) -> None:
        self.status.setText(tr("Solving {number} of {total}…").format(number=counts[0] + 1, total=counts[1]))

    def _finish(self, name: str, answer: list[Chapter] | PackError) -> None:
        self._set_busy(False)
        if isinstance(answer, PackError):
            lines = [tr("“{name}” was not opened.").format(name=name), *answer.problems[:_MISTAKES_SHOWN]]
            if (more := len(answer.problems) - _MISTAKES_SHOWN) > 0:
                lines.append(tr_n("There is {n} more mistake.", "There are {n} more mistakes.", more))
            inform(self, "\n\n".join(lines))
            return
        window = self._window
        keep_pack(window, name, answer)
        if own := in_mode(answer, window.mode or ""):
            self._show_in_picker(own[0].puzzles[0].id)
        else:
            play(window, answer[0].puzzles[0])
        window.tell(_news_of(answer))


def _news_of(chapters: list[Chapter]) -> str:
    slides, stacks = (len(entries(in_mode(chapters, mode))) for mode in (TENWISE, SUM_STACK))
    if slides and stacks:
        both = tr(
            "Puzzles were added for all players: {tenwise} under Tenwise and {sum_stack} under Sum Stack."
        )
        return both.format(tenwise=slides, sum_stack=stacks)
    return tr_n(
        "{n} puzzle was added for all players.", "{n} puzzles were added for all players.", slides + stacks
    )
