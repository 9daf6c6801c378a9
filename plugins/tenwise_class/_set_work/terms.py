"""What a piece of set work asks, and the form in which it is stored."""

from datetime import date, timedelta
from types import MappingProxyType
from typing import Any, NamedTuple

from tenwise_qt.api import Options

REPEATS = ("once", "daily", "weekly")
MOST_MINUTES = 600


class Task(NamedTuple):
    """A game if it has a `mode`, or else rounds of questions: in a skill, or at each pupil's next step."""

    skill: str = ""
    facts: tuple[str, ...] = ()
    """The facts to stress. With none, Progress chooses."""
    mode: str = ""
    options: Options = MappingProxyType({})


class Terms(NamedTuple):
    """What the work asks from one day on, until it is changed again."""

    task: Task = Task()
    group: str = ""
    """The id of the group that it is for. Without one, it is for the whole class."""
    minutes: int = 10
    repeat: str = "once"
    stopped: bool = False
    since: date = date.min
    number: int = 0
    """Its place among all the changes to a class's work, which Undo takes back in turn."""

    def stored(self) -> dict[str, Any]:
        task = self.task._asdict() | {"options": dict(self.task.options)}
        return self._asdict() | {"task": task, "since": self.since.isoformat()}

    @classmethod
    def read(cls, stored: Any) -> "Terms":
        """Raises ValueError if it is unsound, as a label from anyone's file may be."""
        match stored:
            case {
                "task": {
                    "skill": str(skill),
                    "facts": list(facts),
                    "mode": str(mode),
                    "options": dict(options),
                },
                "group": str(group),
                "minutes": int(minutes),
                "repeat": repeat,
                "stopped": bool(stopped),
                "since": str(since),
                "number": int(number),
            } if (
                0 < minutes <= MOST_MINUTES
                and repeat in REPEATS
                and all(isinstance(each, dict) for each in options.values())
            ):
                task = Task(skill, tuple(map(str, facts)), mode, options)
                return cls(task, group, minutes, repeat, stopped, date.fromisoformat(since), number)
        raise ValueError("these are not the terms of set work")


class Assignment(NamedTuple):
    """One piece of set work. It keeps its earlier terms, so that a change leaves past weeks as they were."""

    id: str
    history: tuple[Terms, ...]

    @property
    def terms(self) -> Terms:
        """The latest, whatever this computer's clock says."""
        return self.history[-1]

    def terms_on(self, day: date) -> Terms | None:
        return next((terms for terms in reversed(self.history) if terms.since <= day), None)


def today() -> date:
    return date.today()


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())
