"""Icons, licences and translations, read with importlib.resources."""
