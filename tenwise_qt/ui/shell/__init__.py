"""The main window, and all that surrounds the board and the pages."""
