"""The PDF for parents' evening."""
