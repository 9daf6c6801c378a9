"""Short lines that are written over a board, clear of its digits."""
