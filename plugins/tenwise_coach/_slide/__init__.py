"""The coach's play of Tenwise."""
