"""Set work: what is set and for whom, the time given to it, and how it is played. It loads no Qt."""

ROUNDS = "quick-ten"
"""The mode that asks questions in any skill."""

ROUND_WAY, GAME_WAY = "set-round", "set-work"
"""They are two because a game shows its score, and a round shows only its stars."""
