"""The daily's part of the help."""

from tenwise_daily._deals import MOVES
from tenwise_qt.api import HelpTopic, tr


def how_moves_are_marked() -> str:
    return tr(
        "A best move is as good as the coach’s. Any other move is a miss if it scores nothing when it could"
        " have scored."
    )


def topics() -> list[HelpTopic]:
    deal = tr(
        "Everyone gets the same numbers on the same day: {moves} moves of Tenwise, or {pieces} pieces of Sum"
        " Stack. There is no Undo."
    )
    stars = tr("The coach marks each move. Few misses earn one star, and many best moves earn two or three.")
    counts = tr(
        "Only your first try earns stars. It earns none if you give it up, take a hint, or have played those"
        " numbers before. You can play again as often as you like."
    )
    calendar = tr(
        "Your streak is the days in a row that you played to the end on the day itself. An earlier day from"
        " the calendar earns stars, but adds nothing to your streak."
    )
    sharing = tr(
        "Copy result gives a few lines that show nothing of the board. Whoever pastes them into New game"
        " from code, in the Game menu, plays the same daily."
    )
    return [
        HelpTopic(tr("A deal a day"), deal.format(moves=MOVES["tenwise"], pieces=MOVES["sumstack"])),
        HelpTopic(tr("Stars"), f"{stars} {how_moves_are_marked()}"),
        HelpTopic(tr("The first try counts"), counts),
        HelpTopic(tr("Calendar and streak"), calendar),
        HelpTopic(tr("Sharing", context="a result"), sharing),
    ]
