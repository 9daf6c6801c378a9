"""The checks behind `check_mode` and `tenwise check-plugin`. They speak to authors, and so in English."""
