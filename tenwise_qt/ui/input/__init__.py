"""Turns keys, clicks and touches into actions."""
