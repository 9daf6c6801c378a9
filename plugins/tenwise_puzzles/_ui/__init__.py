"""All of the puzzles that loads Qt."""
