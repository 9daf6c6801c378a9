"""A coach for both games, which sees only what a player sees."""
