"""Sound, loaded when first needed."""
