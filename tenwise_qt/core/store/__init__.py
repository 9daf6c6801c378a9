"""What is kept on disk: players, settings, games and records."""
