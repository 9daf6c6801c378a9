"""The speeds at which the coach can be watched."""

from tenwise_qt.api import tr

MOVE_SECONDS = {"slow": 3.0, "steady": 1.0, "fast": 0.25, "fastest": 0.03}
USUAL_SPEED = "steady"


def speed_names() -> dict[str, str]:
    return {
        "slow": tr("Slow"),
        "steady": tr("Steady", context="speed"),
        "fast": tr("Fast"),
        "fastest": tr("Fastest"),
    }
