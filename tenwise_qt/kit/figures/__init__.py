"""The score, Next and the goal, which stand beside a board."""
