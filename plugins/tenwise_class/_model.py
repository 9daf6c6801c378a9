"""The classes on this computer and their pupils, as the rest of this plugin sees them. It loads no Qt.

    group = current_class(app)                  # or classes(app), or named_class(app, "3A")
    group.put("work/7f3a", {"minutes": 10})     # a label: any JSON value, where None removes it
    for pupil in group.pupils():                # each has an id, a name and a Player
        pupil.labels("comment/")                # {"comment/autumn": "..."}
        pupil.add("done/7f3a/2026-09-14", 500)  # a counter, which only grows
        pupil.sums("done/7f3a/")                # {"done/7f3a/2026-09-14": 500}

Labels and counters reach every computer that shares the class. Of two values of a label, the one that was put
in knowledge of the other wins, and no clock is asked. What computers add to a counter is summed.

A label can arrive from a file with any JSON value, so check its form when reading it. Keep whatever concerns
one child, such as their group, in that pupil's own labels: these follow the child into another class, and go
when the child is erased. An id changes when two pupils are joined, so never store one in a label.

The model's own labels start with a dot. Set work from before there were labels is the label "earlier-work" of
the class and of each pupil, where the pupil's own is the one that applies. It is a dict of `stamp`, `id`,
`mode` (empty for no work), `pairs`, `pace`, `help`, `single_blocks` and `minutes`. The milliseconds that a
pupil gave to it are their counter "earlier-work/ID".

`_roll` adds classes and pupils, and `_ui.managing` gives the teacher's page its actions.
"""

from collections.abc import Iterable
from typing import Any

from tenwise_class import _counters
from tenwise_class._records import ARCHIVED, CLASS, JOINED, NAME, RANK, Labels, after
from tenwise_class._seating import unlike_others
from tenwise_qt.api import App, Player, UserError, name_key, tr


class Pupil:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.ids: list[str] = player.data["ids"]
        """A pupil has several if computers each gave one to a pupil of the earlier release."""
        self.id = self.ids[0]
        self.name: str = self.get(NAME, "")
        """In a class's list, the second of two namesakes has a number after it."""

    def get(self, key: str, default: Any = None) -> Any:
        return self.labels(key).get(key, default)

    def labels(self, prefix: str) -> dict[str, Any]:
        return _values(self.player.data.get("labels", {}), prefix)

    def put(self, key: str, value: Any) -> None:
        if "ids" in self.player.data:  # or they were erased meanwhile, and a write would bring the name back
            labels = self.player.data["labels"]
            self.player.data["labels"] = labels | {key: after(labels.get(key), value)}

    def class_labels(self, prefix: str) -> dict[str, Any]:
        """Those of their class, for an observer or a way, which has no `App`."""
        return _values(_labels_of(self.get(CLASS), self.player.shared_data.get("classes", [])), prefix)

    def add(self, key: str, amount: int) -> None:
        _counters.add(self.player, key, amount)

    def total(self, key: str) -> int:
        return _counters.total(self.player, key)

    def counters(self, prefix: str) -> list[str]:
        """Their keys alone, which are quicker to read than their sums."""
        return _counters.keys(self.player, prefix)

    def sums(self, prefix: str = "") -> dict[str, int]:
        counters = _counters.packed(self.player).items()
        return {key: sum(runs.values()) for key, runs in counters if key.startswith(prefix)}


class Class:
    def __init__(self, app: App, ids: list[str]) -> None:
        self._app, self.ids, self.id = app, ids, ids[0]
        self.name: str = self.get(NAME) or tr("My class")

    def pupils(self) -> list[Pupil]:
        """By name, without those who are archived."""
        return self._among(self._app.players())

    def archived(self) -> list[Pupil]:
        hidden = self._among(self._app.roster.hidden())
        return [pupil for pupil in hidden if not pupil.get(JOINED)]

    def get(self, key: str, default: Any = None) -> Any:
        return self.labels(key).get(key, default)

    def labels(self, prefix: str) -> dict[str, Any]:
        return _values(_labels_of(self.id, self._app.data.get("classes", [])), prefix)

    def put(self, key: str, value: Any) -> None:
        labels = _labels_of(self.id, stored := self._app.data["classes"])
        labels[key] = after(labels.get(key), value)
        self._app.data["classes"] = stored

    def _among(self, players: Iterable[Player]) -> list[Pupil]:
        pupils = [pupil for player in players if (pupil := pupil_of(player)) and pupil.get(CLASS) in self.ids]
        taken: set[str] = set()
        for pupil in sorted(pupils, key=lambda pupil: (pupil.get(RANK, 0), pupil.id)):
            pupil.name = unlike_others(pupil.name, taken)
        return pupils


def classes(app: App) -> list[Class]:
    """By name, without those that have been removed."""
    found = [Class(app, each["ids"]) for each in app.data.get("classes", [])]
    found = [group for group in found if not group.get(ARCHIVED) or group.pupils() or group.archived()]
    taken: set[str] = set()
    for group in found:
        group.name = unlike_others(group.name, taken)
    return sorted(found, key=lambda group: name_key(group.name))


def current_class(app: App) -> Class | None:
    """The class that this computer is showing. It is None only if there is no class."""
    found, chosen = classes(app), app.data.get("current")
    return next((group for group in found if chosen in group.ids), found[0] if found else None)


def choose_class(app: App, group: Class) -> None:
    app.data["current"] = group.id


def named_class(app: App, name: str | None) -> Class:
    """The class that a command means, which needs no name if it is the only one. Raises UserError."""
    if not (found := classes(app)):
        raise UserError(tr("There is no class in this data folder yet."))
    meant = [group for group in found if name is None or name_key(group.name) == name_key(name)]
    if len(meant) != 1:
        names = ", ".join(f"“{group.name}”" for group in found)
        raise UserError(tr("Give --class with one of these: {names}.").format(names=names))
    return meant[0]


def pupil_of(player: Player) -> Pupil | None:
    return Pupil(player) if "ids" in player.data else None


def _labels_of(class_id: str, stored: list[dict[str, Any]]) -> dict[str, Any]:
    return next((each["labels"] for each in stored if class_id in each["ids"]), {})


def _values(labels: Labels, prefix: str) -> dict[str, Any]:
    keys = sorted(key for key in labels if key.startswith(prefix))
    return {key: labels[key][1] for key in keys if labels[key][1] is not None}
