"""The window. Private."""
