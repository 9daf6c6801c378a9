"""Race: two boards side by side on one deal, against a friend or the coach."""

from tenwise_qt.api import Way, hookimpl, on_first_use, tr
from tenwise_race._goal import TARGETS, WAY, outcome, with_slower_fall
from tenwise_race._help import topics


@hookimpl
def tenwise_ways() -> list[Way]:
    return [
        Way(
            WAY,
            tr("Race"),
            modes=list(TARGETS),
            description=tr("Two boards, one deal. Not saved or ranked."),
            icon="race",
            place="race",
            order=60,
            help=topics(),
            figures=False,
            open=on_first_use(__name__, "_pages.open_race"),
            rules=with_slower_fall,
            outcome=outcome,
        )
    ]
