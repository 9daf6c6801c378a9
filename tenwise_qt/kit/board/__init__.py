"""A grid of animated tiles, and the canvas that it is drawn on."""
