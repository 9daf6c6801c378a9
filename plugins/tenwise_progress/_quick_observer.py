"""Counts the answers in Quick ten. Only the first answer to a question is a try."""

from tenwise_progress._bonds import bond_of
from tenwise_progress._storage import count
from tenwise_progress._tallies import CORRECTED, HELPED, REHEARSED, Tally, found_in, time_played, tried
from tenwise_qt.api import Player, Turn
from tenwise_quick_ten.rules import ANSWER_SECONDS, DIGITS, Answered, State


class QuickObserver:
    def __init__(self, player: Player) -> None:
        self._player = player

    def __call__(self, turn: Turn) -> None:
        if turn.automatic or turn.repeated:
            return
        answers = [event for event in turn.step.events if isinstance(event, Answered)]
        news = [(bond_of([each.shown, 10 - each.shown]), _tally(each, turn)) for each in answers]
        count(self._player, news, time_played(turn.seconds))


def _tally(answer: Answered, turn: Turn) -> Tally:
    if answer.attempt == "first" and not (turn.helped or turn.known_deal):
        attempt = tried(answer.right, _luck(answer.shown, turn.before))
        thought = max(0.0, turn.seconds - ANSWER_SECONDS) if turn.before.answers else turn.seconds
        found = found_in(thought)._replace(habitual=int(not attempt.tries))
        return attempt.plus(found) if answer.right else attempt
    if answer.right and answer.attempt != "copied":
        return HELPED if turn.helped else REHEARSED if turn.known_deal else CORRECTED
    return Tally()


def _luck(shown: int, state: State) -> float:
    """One in nine, or more if a habit would give the right answer.

    A child who presses 5 for everything, or copies the number shown, always gets 5 + 5 right. The
    habit is measured on the round's other questions, where it is wrong. Once is a slip.
    """
    others = [
        (asked, given) for asked, given in zip(state.questions, state.answers, strict=False) if asked != shown
    ]
    habitual = sum(given == 10 - shown or (shown == 5 and given == asked) for asked, given in others)
    return max(1 / len(DIGITS), habitual / len(others) if habitual > 1 else 0)
