"""How a tile is painted."""
