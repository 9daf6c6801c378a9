"""Race: two boards side by side on one deal, against a friend or the coach."""

from tenwise_qt.api import Way, Window, hookimpl, tr

REQUIRES_API = 2

WAY = "race"


@hookimpl
def tenwise_ways() -> list[Way]:
    from tenwise_race import _goal, _help

    return [
        Way(
            WAY,
            tr("Race"),
            modes=list(_goal.TARGETS),
            description=tr("Two boards, one deal. Not saved or ranked."),
            icon="people",
            order=60,
            help=_help.topics(),
            figures=False,
            open=_open,
            rules=_goal.with_slower_fall,
            outcome=_goal.outcome,
        )
    ]


def _open(window: Window) -> None:
    from tenwise_race._pages import open_race

    open_race(window)
