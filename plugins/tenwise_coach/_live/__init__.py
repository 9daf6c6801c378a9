"""The coach on the real board: hints, and playing in the player’s place."""
