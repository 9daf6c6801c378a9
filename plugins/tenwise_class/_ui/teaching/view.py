"""How the Class page is arranged, which outlasts its being built again."""

from dataclasses import dataclass, field
from datetime import date

from tenwise_class._standings import usual_since


@dataclass
class View:
    shows_work: bool = False
    since: date = field(default_factory=usual_since)
    sorted_by: int = 0
    descending: bool = False
    pupil: str = ""
    """The id of the chosen pupil."""
    work: str = ""
    """The id of the chosen work."""
