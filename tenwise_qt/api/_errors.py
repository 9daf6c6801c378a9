"""A fault that is no bug."""


class UserError(Exception):
    """Its text is one plain sentence that names the cause."""
