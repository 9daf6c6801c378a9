"""Challenge codes and game files."""
