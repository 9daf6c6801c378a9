"""The widget kit. Private: plugins reach it through `tenwise_qt.api.widgets`."""
