"""The parts of the Class page, and its dialogs for teaching."""
