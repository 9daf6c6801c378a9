"""Dialogs. Each loads when first opened, and none blocks the event loop."""
