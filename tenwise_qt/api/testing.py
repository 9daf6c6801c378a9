"""The test kit. It draws offscreen, and touches no saved data."""

from tenwise_qt.checking.mode_check import check_mode

__all__ = ["check_mode"]
