"""The tile kit. Private: plugins reach it through `tenwise_qt.api.tiles`."""
