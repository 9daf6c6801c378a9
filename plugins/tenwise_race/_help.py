"""Race's tab in How to play."""

from tenwise_qt.api import HelpTopic, tr


def topics() -> list[HelpTopic]:
    return [
        HelpTopic(
            tr("Two boards, one deal"),
            tr(
                "Race another player, a guest or the coach. Both boards are dealt the same numbers. The "
                "first to the target wins. If one board fills up, whoever gets further wins. "
                "Finishing within a quarter of a second of each other is a dead heat."
            ),
        ),
        HelpTopic(
            tr("An even race"),
            tr(
                "Give either side a lower target, or in Sum Stack a slower fall. The bar between the boards "
                "shows how near each side is to its own target."
            ),
        ),
        HelpTopic(
            tr("Keys and controllers"),
            tr(
                "Each side has its own keys, which you can change before the start. The mouse or a finger "
                "plays the board under it. Switch game controllers on in Preferences, and each takes a side. "
                "Escape pauses both boards, and a race that you leave waits for you until Tenwise is closed."
            ),
        ),
    ]
