"""Plugins, games and storage. Private, and free of Qt."""
