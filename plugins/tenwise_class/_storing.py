"""Reads what this computer knows from the store, and takes into the store what others know.

A pupil's `Player.data` holds their "ids", their "labels" and their counters, so all of it goes with the
player. `App.data` holds the "classes", and as "absent" the pupils who have no name here, such as the erased.
Under "parcels", either keeps what no plugin here could take, so that it is passed on.

Slow work is written as a generator that yields after each pupil, so that a window can draw in between.
"""

import json
from collections.abc import Generator, Iterable, Iterator, MutableMapping, Sequence
from typing import Any, NamedTuple, TypeVar

from tenwise_class import _earlier
from tenwise_class._records import (
    JOINED,
    MOST_PUPILS,
    NAME,
    Parcels,
    Record,
    School,
    as_text,
    merged,
    merged_parcels,
    new_id,
)
from tenwise_class._seating import Seat, seats
from tenwise_qt.api import App, Player, UserError, tr

T = TypeVar("T")

HERE = ""
"""Stands for this computer in the parcels that it packs. Whoever reads the file fills in its name."""


class News(NamedTuple):
    labels: bool
    results: set[int]
    """The ids of the players whose data has changed."""
    unused: set[str]
    """The plugins whose data is only kept, since they are missing here or cannot read it."""


def finished(steps: Generator[None, None, T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: T = stop.value
        return result


def everyone(app: App) -> list[Player]:
    return [*app.players(), *app.roster.hidden()]


def record_of(player: Player) -> Record:
    """It takes note of a name that the player was given by the host or by another plugin."""
    record = Record(player.data["ids"], player.data.get("labels", {}))
    renamed = player.data.get("shown", player.name) != player.name
    return record.with_label(NAME, player.name) if renamed else record


def read(app: App) -> School:
    """Without parcels."""
    pupils = [record_of(player) for player in everyone(app) if "ids" in player.data]
    classes, absent = ([Record(**each) for each in app.data.get(key, [])] for key in ("classes", "absent"))
    return School(classes, [*pupils, *absent])


def with_parcels(app: App, school: School) -> Generator[None, None, School]:
    """Ready for a file."""
    pupils = []
    for pupil, player in _with_players(app, school.pupils):
        pupils.append(pupil._replace(parcels=_packed(app, player)) if player else pupil)
        yield
    classes = [
        each._replace(labels={k: v for k, v in each.labels.items() if not k.startswith(_earlier.GONE)})
        for each in school.classes
    ]
    return School(classes, pupils, _packed(app, None))


def outcome(app: App, *arriving: School) -> School:
    """What this computer would know after taking these in. Raises UserError if it would be too much."""
    school = _earlier.linked(merged(read(app), *arriving))
    if sum(bool(pupil.get(NAME)) for pupil in school.pupils) > MOST_PUPILS:
        raise UserError(tr("That would make more pupils than a class can have."))
    return school


def take(app: App, *arriving: School) -> Generator[None, None, News]:
    """With nothing arriving, it makes the players agree with labels that have been put here.

    Each step is whole and can be repeated, so work that is cut short is completed by doing it again.
    """
    school = outcome(app, *arriving)
    if _players_agree(app, school):  # a change to the roster would pause the game on the board
        changed = _store_labels(app, school)
    else:
        school, changed = (
            app.roster.all_or_nothing(lambda: _seat_everyone(app, outcome(app, *arriving))),
            True,
        )
    news = News(changed, set(), set())
    _deliver(app, None, school.parcels, news)
    for pupil, player in _with_players(app, _with_parts_data(school.pupils)):
        if player and (pupil.parcels or pupil.games or "parcels" in player.data):
            _deliver(app, player, pupil.parcels, news, pupil.games)
            yield
    return news


def upgrade(app: App) -> None:
    """Takes over the class that the earlier release stored, if there is one."""
    if "class" in app.data:
        app.roster.all_or_nothing(lambda: _upgrade(app))


def _upgrade(app: App) -> None:
    stored, players, secret = app.data["class"], {each.id: each for each in everyone(app)}, new_id()
    no_work, pupils = (0, "", "", (), "still", False, False, 15), list[dict[str, Any]]()
    for record in (each for each in stored["pupils"] if each["player"] in (None, *players)):
        player, state = players.get(record["player"]), record["state"]
        data: MutableMapping[str, Any] = player.data if player else {}
        pupils.append(
            {
                "marks": record["marks"],
                "erased": state["erased"],
                "name": [state["name_stamp"], state["name"] if player else ""],
                "deleted": [state["deleted_stamp"], state["deleted"]],
                "work": dict(zip(_earlier.WORK_FIELDS, data.pop("work", no_work), strict=True)),
                "done": data.pop("done", {}),
                "tallies": {},
                "games": [],
            }
        )
        if player and player.name != record["shown"]:
            pupils[-1]["name"] = [state["name_stamp"] + 1, player.name]
        data["ids"] = [_earlier.id_from(secret, len(pupils) - 1)]
    work = dict(zip(_earlier.WORK_FIELDS, stored["work"], strict=True))
    old = {"work": work, "pin": app.data.pop("pin", (0, "")), "pupils": pupils}
    del app.data["class"]
    finished(take(app, _earlier.converted(old, secret)))


def _with_players(app: App, pupils: Iterable[Record]) -> Iterator[tuple[Record, Player | None]]:
    """It passes over a pupil who is erased between two steps."""
    players = {id_: player for player in everyone(app) for id_ in player.data.get("ids", ())}
    for pupil in pupils:
        player = players.get(pupil.ids[0])
        if player is None or "ids" in player.data:
            yield pupil, player


def _wanted_seats(app: App, school: School) -> dict[str, Seat]:
    return seats(school, [player.name for player in app.players() if "ids" not in player.data])


def _players_agree(app: App, school: School) -> bool:
    hidden = {player.id for player in app.roster.hidden()}
    present = {
        player.data["ids"][0]: Seat(player.name, player.face, player.id in hidden)
        for player in everyone(app)
        if "ids" in player.data
    }
    return present == _wanted_seats(app, school)


def _seat_everyone(app: App, school: School) -> School:
    """Gives each named pupil just one player. The data of any second one joins the pupil's parcels."""
    roster, wanted = app.roster, _wanted_seats(app, school)
    pupils = {pupil.ids[0]: pupil for pupil in school.pupils}
    first_id = {id_: pupil.ids[0] for pupil in school.pupils for id_ in pupil.ids}
    players: dict[str, Player] = {}
    for player in (each for each in everyone(app) if "ids" in each.data):
        id_ = first_id[player.data["ids"][0]]
        if id_ not in wanted:
            roster.erase(player)
        elif players.setdefault(id_, player) is not player:
            parcels = merged_parcels([pupils[id_].parcels, _packed(app, player, new_id())])
            games = [*pupils[id_].games, *roster.games(player)]
            pupils[id_] = pupils[id_]._replace(parcels=parcels, games=games)
            roster.erase(player)
    hidden = {player.id for player in roster.hidden()}
    # A hidden player's name is free, and one pupil may be getting the name that another had.
    for id_, player in players.items():
        if player.id not in hidden and (wanted[id_].hidden or wanted[id_].name != player.name):
            roster.hide(player)
            hidden.add(player.id)
    for id_, seat in wanted.items():
        if id_ not in players:
            players[id_] = roster.add(id_)
            if seat.hidden:
                roster.hide(players[id_])
        player = players[id_]
        player.data["ids"] = pupils[id_].ids
        if player.name != seat.name:
            roster.rename(player, seat.name)
        if player.face != seat.face or "shown" not in player.data:
            roster.set_face(player, seat.face)
        if player.id in hidden and not seat.hidden:
            roster.restore(player)
    _store_labels(app, school)
    return school._replace(pupils=list(pupils.values()))


def _store_labels(app: App, school: School) -> bool:
    """False if the store had them all."""
    changed, absent = False, []
    for pupil, player in _with_players(app, school.pupils):
        if player:
            changed |= _update(player.data, ids=pupil.ids, labels=pupil.labels, shown=player.name)
        else:
            absent.append({"ids": pupil.ids, "labels": pupil.labels, "erased": pupil.erased})
    classes = [{"ids": each.ids, "labels": each.labels} for each in school.classes]
    return bool(classes and _update(app.data, classes=classes, absent=absent)) or changed


def _update(data: MutableMapping[str, Any], **values: Any) -> bool:
    news = {key: value for key, value in values.items() if as_text(data.get(key)) != as_text(value)}
    data.update(news)
    return bool(news)


def _with_parts_data(pupils: Sequence[Record]) -> list[Record]:
    """A computer that has not yet heard of a join goes on counting for a part, and that counts for both."""
    by_id = {id_: pupil for pupil in pupils for id_ in pupil.ids}
    extra: dict[str, list[Parcels]] = {}
    for part in pupils:
        whole, passed = part, {part.ids[0]}
        while (joined := by_id.get(whole.get(JOINED))) and joined.ids[0] not in passed:
            passed.add((whole := joined).ids[0])
            extra.setdefault(whole.ids[0], []).append(from_another(part.parcels, part.ids[0]))
    return [
        pupil._replace(parcels=merged_parcels([pupil.parcels, *extra.get(pupil.ids[0], [])]))
        for pupil in pupils
    ]


def from_another(parcels: Parcels, pupil_id: str) -> Parcels:
    """Keeps one pupil's parcels from displacing those that the same computer packed for another."""
    return {
        plugin: {f"{computer}/{pupil_id}": parcel for computer, parcel in by_computer.items()}
        for plugin, by_computer in parcels.items()
    }


def _packed(app: App, player: Player | None, computer: str = HERE) -> Parcels:
    own = {plugin: {computer: [0, as_text(data)]} for plugin, data in app.packed(player).items()}
    return merged_parcels([own, (player or app).data.get("parcels", {})])


def _deliver(
    app: App, player: Player | None, parcels: Parcels, news: News, games: Sequence[Any] = ()
) -> None:
    data, before = (player or app).data, app.packed(player)
    kept, tried = {}, False
    for plugin, by_computer in merged_parcels([data.get("parcels", {}), parcels]).items():
        texts = {text for _, text in by_computer.values()}
        if plugin in before:
            texts.discard(as_text(before[plugin]))
        tried |= bool(texts)
        if texts and not _merge(app, player, plugin, texts):
            refused = {text for text in texts if not _merge(app, player, plugin, [text])}
            kept[plugin] = {computer: each for computer, each in by_computer.items() if each[1] in refused}
    if kept:
        _update(data, parcels=kept)
        news.unused.update(kept)
    else:
        data.pop("parcels", None)
    if player and games:
        earlier_games = app.roster.games(player)
        app.roster.add_games(player, games)
        if app.roster.games(player) != earlier_games:
            news.results.add(player.id)
    if player and tried and app.packed(player) != before:
        news.results.add(player.id)


def _merge(app: App, player: Player | None, plugin: str, texts: Iterable[str]) -> bool:
    try:
        copies = [json.loads(text) for text in sorted(texts)]
    except (RecursionError, ValueError):
        return False
    return app.merge(plugin, copies, player)
