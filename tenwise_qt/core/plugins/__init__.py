"""Finds, checks and guards plugins."""
