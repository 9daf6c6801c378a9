"""The coach's play of Sum Stack."""
