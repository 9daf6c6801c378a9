"""Pages that take the place of the board. Each loads when first opened."""
