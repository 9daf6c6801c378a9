"""The self-test, `tenwise check-plugin` and the test kit."""
