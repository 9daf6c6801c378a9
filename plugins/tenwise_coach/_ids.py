"""The ids of the modes that the coach plays, and of its ways."""

MODES = ("tenwise", "sumstack")
WATCH, SECOND_TRY = "watch", "second-try"
