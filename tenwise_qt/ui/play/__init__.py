"""The board in play: input, timing and the panels around it."""
