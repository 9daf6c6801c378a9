"""The Help pages of Sum Stack."""

from tenwise_qt.api import HelpTopic, tr


def topics() -> list[HelpTopic]:
    return [
        HelpTopic(
            tr("Make ten"),
            tr(
                "Steer each piece so that blocks which touch along an edge total exactly ten. They light "
                "up and clear. Corners do not count as touching, and a full row means nothing."
            ),
            [[7, 3, "=", 10]],
        ),
        HelpTopic(
            tr("Any shape, any number"),
            tr(
                "A group can bend and branch, and every block in it scores 10. It must hold a block that "
                "has just landed or fallen. Where groups overlap, the one with most blocks clears; between "
                "equals, the lowest, then the leftmost."
            ),
            [["", 1], [3, 2, 4, "=", 10]],
        ),
        HelpTopic(
            tr("Chains"),
            tr(
                "Blocks fall into gaps, even the part of a piece that overhangs, and may make a new ten. "
                "The second step of a chain scores double, the third triple. Here 3 and 7 clear, and the 6 "
                "falls beside the 4."
            ),
            [[6], [3], [7, 4, "→", 6, 4]],
        ),
        HelpTopic(
            tr("Levels and the end"),
            tr(
                "Every eight groups bring a new level and a faster fall, up to level 13. The game ends "
                "when a piece has no room to enter. Pausing hides the digits, so it buys no thinking time."
            ),
        ),
        HelpTopic(
            tr("Tips"),
            tr(
                "The dashed outline shows where the piece will land, and a small arrow where a block "
                "that overhangs will fall to.\n"
                "Know the five pairs that make ten, then look for threes such as 2 + 3 + 5.\n"
                "Do not bury 8s and 9s: only a few digits can free them.\n"
                "Keep the middle low, since pieces enter there.\n"
                "To set up a chain, add digits that have yet to meet."
            ),
            [[1, 9, "", 2, 8, "", 3, 7], [4, 6, "", 5, 5]],
        ),
    ]
