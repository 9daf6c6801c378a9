"""The ids of the modes that the coach plays, and of its ways; and the key for a hint."""

MODES = ("tenwise", "sumstack")
WATCH, SECOND_TRY = "watch", "second-try"
HINT_KEY = "H"
