"""The Tenwise host. Only `tenwise_qt.api` is public."""

__version__ = "2.0.0"
