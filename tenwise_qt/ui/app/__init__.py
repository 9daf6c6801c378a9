"""Starts Qt, opens the window, and answers the operating system."""
