"""How each pupil stands, and the words for it, for the class page and the report."""

from typing import NamedTuple

from tenwise_class._roll import pupils_here
from tenwise_class._work import PAIRS, Work, seconds_done, work_of
from tenwise_progress.results import Summary, summary
from tenwise_qt.api import App, Player, is_right_to_left, tr, tr_n
from tenwise_qt.api.widgets import date_text

STARS = 5
MOST_PAIRS = "most"
UNTRIED = "untried"
NO_NEED = "none"
NEEDS = (*PAIRS, MOST_PAIRS, UNTRIED, NO_NEED)

_FEW_STARS = 2


class Standing(NamedTuple):
    player: Player
    summary: Summary
    work: Work
    work_seconds: float

    @property
    def minutes_this_week(self) -> int:
        return minutes(self.summary.weeks[-1][1])

    @property
    def share_done(self) -> float | None:
        return min(1.0, self.work_seconds / 60 / self.work.minutes) if self.work.mode else None

    @property
    def need(self) -> str:
        """One of NEEDS: the pair that their own page names, or else the weakest if it has few stars."""
        judged = self.summary.judged
        weak = sorted((stars, pair) for pair, stars in judged.items() if stars <= _FEW_STARS)
        if self.summary.in_doubt:
            return self.summary.in_doubt
        if weak:
            return MOST_PAIRS if 2 * len(weak) > len(PAIRS) else weak[0][1]
        return NO_NEED if 2 * len(judged) > len(PAIRS) else UNTRIED

    def last_played_text(self) -> str:
        return date_text(self.summary.last_played) if self.summary.last_played else "–"

    def work_text(self) -> str:
        if self.share_done is None:
            return "–"
        if self.share_done >= 1:
            return tr("Done", context="set work is finished")
        done = min(minutes(self.work_seconds), self.work.minutes - 1)
        return tr("{done} of {total} min").format(done=done, total=self.work.minutes)


def standings(app: App, weeks: int = 1) -> list[Standing]:
    return [
        Standing(each, summary(each, weeks), work_of(each), seconds_done(each)) for each in pupils_here(app)
    ]


def minutes(seconds: float) -> int:
    """Whole ones, as set work counts them, though any play at all shows as one."""
    return max(1, int(seconds // 60)) if seconds else 0


def pair_title(pair: str) -> str:
    title = pair.replace("+", " + ")
    return f"\N{LEFT-TO-RIGHT ISOLATE}{title}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left() else title


def need_title(need: str) -> str:
    if need in PAIRS:
        return tr("Need help with {pair}").format(pair=pair_title(need))
    if need == MOST_PAIRS:
        return tr("Need help with most pairs")
    return tr("Too soon to tell") if need == UNTRIED else tr("No weak pair")


def game_titles() -> dict[str, str]:
    return {"quick-ten": tr("Quick ten"), "sumstack": tr("Sum Stack"), "tenwise": tr("Tenwise")}


def work_title(work: Work) -> str:
    game = game_titles().get(work.mode, work.mode)
    return tr_n("{game} for {n} minute", "{game} for {n} minutes", work.minutes).format(game=game)
