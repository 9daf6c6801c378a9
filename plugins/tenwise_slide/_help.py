"""The Help pages of Tenwise."""

from tenwise_qt.api import HelpTopic, tr


def topics() -> list[HelpTopic]:
    return [
        HelpTopic(
            tr("Slide and add"),
            tr(
                "Each move slides every number as far as it will go. Two numbers that meet become their "
                "sum, and you score that sum. Then the number shown under Next arrives on an empty square."
            ),
            [[3, "+", 4, "=", 7]],
        ),
        HelpTopic(
            # Translators: to carry as in a written sum. Use the term that schools use.
            tr("Make ten and carry"),
            tr(
                "A tile’s colour shows how near a number is to the next place up. Fill a tile exactly and "
                "it carries, as in a written sum. That is the name: numbers grow by tens. So do not look "
                "for a number’s twin. Look for the one that fills it up."
            ),
            [[7, "+", 3, "=", 10], [40, "+", 60, "=", 100]],
        ),
        HelpTopic(
            tr("Why do these stay apart?"),
            tr(
                "A number is always one digit followed by zeros. 7 and 5 would spill past ten. 10 and 5 "
                "belong to different places, like two columns of a sum, and each place has its own colour. "
                "Pairs are tried from the side that you slide toward, and a number joins once in a move."
            ),
            [[7, "|", 5, "", 10, "|", 5]],
        ),
        HelpTopic(
            tr("The five pairs"),
            tr(
                "Teachers call them number bonds; on an abacus they are the complements of ten, and every "
                "carry uses one. Knowing them at a glance is the root of adding in your head."
            ),
            [[1, 9, "", 2, 8, "", 3, 7], [4, 6, "", 5, 5]],
        ),
        HelpTopic(
            tr("Tips"),
            tr(
                "Keep small digits next to your 6s, 7s, 8s and 9s, and think twice before joining them to "
                "each other: a 1 rescues a 9, but a 2 cannot.\n"
                "Favour two directions, so that tens and hundreds gather in one corner.\n"
                "Look at Next before you move.\n"
                "A full board is not the end while one pair can still join."
            ),
        ),
        HelpTopic(
            tr("How long is a game?"),
            tr(
                "It ends when no move changes the board. There is no winning number, but after move 400 "
                "the digits 6 to 9 start to arrive, so every game ends. A relaxed game takes a few hundred "
                "moves, a careful one thousands, and 10000 is very rare."
            ),
        ),
        HelpTopic(
            tr("Undo and saving"),
            tr(
                "Undo takes back one move, even the last of a game. The same move again brings the same "
                "number to the same square. Every move is saved on this computer, with no account."
            ),
        ),
    ]
