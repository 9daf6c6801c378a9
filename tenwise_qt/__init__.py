"""The Tenwise host. Only `tenwise_qt.api` is public."""

__version__ = "1.0.0"
