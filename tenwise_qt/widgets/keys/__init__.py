"""The names of keys, on any keyboard layout."""
