"""A player's preferences, and the theme and language that follow from them."""
