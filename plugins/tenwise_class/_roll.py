"""Reads this laptop's class from the store, and makes the players and their data agree with a changed one.

The host may add or rename a player at any time, so reading a class takes note of what has changed since.
"""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from itertools import count
from typing import Any

import tenwise_progress.results as results
from tenwise_class import _model, _records
from tenwise_class._classes import NAMELESS, Class, Pupil, renamed, with_pupil
from tenwise_class._work import Work, work_of
from tenwise_qt.api import App, Player, name_key, tr

DAYS_KEPT = 30
LONGEST_NAME = 40

_FIRST_POSSIBLE_DAY = "2025-01-01"
"""An earlier date comes from a laptop whose clock has lost its time."""


def add_class(app: App, name: str = "") -> _model.Class:
    """It becomes the current class."""
    ids = [_records.new_id()]
    app.data["classes"] = [*app.data.get("classes", []), {"ids": ids, "labels": {_records.NAME: [1, name]}}]
    _model.choose_class(app, group := _model.Class(app, ids))
    return group


def add_pupil(app: App, group: _model.Class, name: str) -> _model.Pupil:
    player = app.roster.add(unlike_others(name, {name_key(each.name) for each in app.players()}))
    labels = {"label/.name": [1, name], "label/.class": [1, group.id]}
    player.data.update(labels, ids=[_records.new_id()])
    return _model.Pupil(player)


def today() -> date:
    return date.today()


def read(app: App) -> Class:
    visible, stored = app.players(), app.data.get("class", {})
    players = {player.id: player for player in (*visible, *app.roster.hidden())}
    # A player who is missing was deleted while this plugin was off. A merge may bring them back.
    records = [each for each in stored.get("pupils", []) if each["player"] in (None, *players)]
    pupils = [_pupil(record, players.get(record["player"])) for record in records]
    whole = Class(pupils, Work.read(stored.get("work", Work())), tuple(app.data.get("pin", (0, ""))))
    for record, pupil in zip(records, pupils, strict=True):
        if (player := players.get(record["player"])) and player.name != record["shown"]:
            whole = renamed(whole, pupil, player.name)
    enrolled = {record["player"] for record in records}
    for player in visible:
        if player.id not in enrolled and not _has_default_name(player):
            whole = with_pupil(whole, player.name, (player.id,))
    return whole


def change(app: App, edit: Callable[[Class], Class] = lambda whole: whole) -> set[int]:
    """All or nothing. With no edit, it stores what reading took note of, and lets old deletions run out.

    Gives the ids of the players whose results changed.
    """
    changed: set[int] = set()
    app.roster.all_or_nothing(lambda: changed.update(_write(app, edit(read(app)))))
    return changed


def change_pupil(app: App, player: Player, edit: Callable[[Class, Pupil], Class]) -> None:
    change(app, lambda whole: edit(whole, pupil) if (pupil := whole.of_player(player.id)) else whole)


def pupils_here(app: App) -> list[Player]:
    """Everyone but the player whom Tenwise starts with, who is the same on every laptop and is no child."""
    enrolled = {record["player"] for record in app.data.get("class", {}).get("pupils", [])}
    return [player for player in app.players() if player.id in enrolled or not _has_default_name(player)]


def days_left(pupil: Pupil) -> int:
    return (date.fromisoformat(pupil.deleted_on) + timedelta(DAYS_KEPT) - today()).days


def with_tallies(app: App, pupils: Iterable[Pupil]) -> list[Pupil]:
    players = {player.id: player for player in (*app.players(), *app.roster.hidden())}
    return [
        pupil._replace(tallies=results.tallies_of(players[pupil.players[0]])) if pupil.players else pupil
        for pupil in pupils
    ]


def disband(app: App) -> None:
    """Its pupils stay as ordinary players, and those who were deleted go for good."""

    def work() -> None:
        deleted = {id_ for pupil in read(app).pupils if pupil.deleted for id_ in pupil.players}
        for player in app.roster.hidden():
            if player.id in deleted:
                app.roster.erase(player)
        for player in app.players():
            player.data.clear()
        app.data.clear()

    app.roster.all_or_nothing(work)


def unlike_others(name: str, taken: set[str]) -> str:
    """The name, numbered if its key is in `taken`, which it then joins."""
    stem = name[: LONGEST_NAME - 7].rstrip()
    numbered = (f"{stem} ({number})" for number in count(2))
    while name_key(name) in taken:
        name = next(numbered)
    taken.add(name_key(name))
    return name


def _has_default_name(player: Player) -> bool:
    return player.name in ("Player", tr("Player"))


def _pupil(record: dict[str, Any], player: Player | None) -> Pupil:
    pupil = Pupil(frozenset(record["marks"]), **record["state"])
    if player is None:
        return pupil
    return pupil._replace(work=work_of(player), done=player.data.get("done", {}), players=(player.id,))


def _write(app: App, whole: Class) -> set[int]:
    pupils = [_with_deletion_expiry(pupil) for pupil in whole.pupils]
    players = {player.id: player for player in (*app.players(), *app.roster.hidden())}
    pupils = [_with_one_player_at_most(app, pupil, players) for pupil in pupils]
    records, with_new_results = [], set()
    for pupil, (player, shown) in zip(pupils, _players_and_shown_names(app, pupils, players), strict=True):
        if player:
            _write_data(app, player, pupil)
            if _add_results(player, pupil):
                with_new_results.add(player.id)
        fields = ("name", "name_stamp", "deleted", "deleted_stamp", "erased", "deleted_on")
        state = {field: getattr(pupil, field) for field in fields}
        records.append(
            {"marks": sorted(pupil.marks), "player": player and player.id, "shown": shown, "state": state}
        )
    stored = app.data.get("class", {})
    if stored.get("pupils") != records or Work.read(stored["work"]) != whole.work:
        app.data["class"] = {"pupils": records, "work": whole.work}
    if tuple(app.data.get("pin", (0, ""))) != whole.pin:
        app.data["pin"] = whole.pin
    return with_new_results


def _with_deletion_expiry(pupil: Pupil) -> Pupil:
    """Each laptop counts the days by itself, so that one wrong clock cannot erase a pupil on all of them."""
    if pupil.deleted and pupil.deleted_on < _FIRST_POSSIBLE_DAY:
        pupil = pupil._replace(deleted_on=today().isoformat())
    if pupil.deleted and days_left(pupil) < 0:
        return pupil._replace(name="", name_stamp=NAMELESS)
    return pupil


def _with_one_player_at_most(app: App, pupil: Pupil, players: dict[int, Player]) -> Pupil:
    """A merge may show that two players here are one child. The first then gets the other's results."""
    kept = pupil.players[:1] if pupil.name else ()
    for player in (players[id_] for id_ in pupil.players[len(kept) :]):
        if kept:
            tallies = results.combined(pupil.tallies, results.tallies_of(player))
            pupil = pupil._replace(tallies=tallies, games=[*pupil.games, *app.roster.games(player)])
        app.roster.erase(player)
    return pupil._replace(players=kept)


def _players_and_shown_names(
    app: App, pupils: list[Pupil], players: dict[int, Player]
) -> list[tuple[Player | None, str]]:
    """Each pupil's player and the name that it has, which is numbered if a merge has made two alike."""
    roster, visible = app.roster, {player.id: player for player in app.players()}
    own = {id_ for pupil in pupils for id_ in pupil.players}
    taken = {name_key(player.name) for player in visible.values() if player.id not in own}
    names = {
        pupil.marks: unlike_others(pupil.name, taken) if pupil.present else pupil.name
        for pupil in sorted(pupils, key=lambda pupil: min(pupil.marks))
    }
    seats: dict[frozenset[str], Player] = {}
    # Names are first given up and then taken, since one pupil may be getting what another had.
    for pupil in (pupil for pupil in pupils if pupil.players):
        seats[pupil.marks] = player = players[pupil.players[0]]
        if pupil.deleted and player.id in visible:
            roster.hide(player)
        elif player.name != names[pupil.marks]:
            roster.rename(player, min(pupil.marks))
    for pupil in (pupil for pupil in pupils if pupil.name):
        name = names[pupil.marks]
        if not pupil.players:
            seats[pupil.marks] = roster.add(min(pupil.marks) if pupil.deleted else name)
        player = seats[pupil.marks]
        if pupil.deleted and not pupil.players:
            roster.hide(player)
        if player.name != name:
            roster.rename(player, name)
        if pupil.present and pupil.players and player.id not in visible:
            roster.restore(player)
    return [(seats.get(pupil.marks), names[pupil.marks]) for pupil in pupils]


def _write_data(app: App, player: Player, pupil: Pupil) -> None:
    if work_of(player) != pupil.work:
        player.data["work"] = pupil.work
    if player.data.get("done", {}) != pupil.done:
        player.data["done"] = pupil.done
    if pupil.games:
        app.roster.add_games(player, pupil.games)


def _add_results(player: Player, pupil: Pupil) -> bool:
    """False if the player has them all already."""
    if not pupil.tallies:
        return False
    own = results.tallies_of(player)
    if own == pupil.tallies or (both := results.combined(own, pupil.tallies)) == own:
        return False
    results.store(player, both)
    return True
