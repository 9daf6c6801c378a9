import random
from datetime import date, timedelta
from functools import partial
from types import SimpleNamespace

import pytest

from class_tools import add, as_progress, exported, made, names_on, new_run, pupil
from tenwise_class import _carrying, _classes, _roll, _work
from tenwise_class._carrying import merge
from tenwise_class._classes import with_deletion, with_erasure, with_work
from tenwise_class._work import Work, WorkClock, seconds_done, work_of
from tenwise_progress import _storage, results
from tenwise_progress._tallies import Tally
from tenwise_qt.api import Step, Turn

CHILDREN = "ABC"
DELETE, RESTORE = partial(with_deletion, deleted=True), partial(with_deletion, deleted=False)


def count(player, tens):
    _storage.count(as_progress(player), [("3+7", Tally(made=tens))])


def work_for(player, seconds):
    flags = dict.fromkeys(("helped", "automatic", "repeated"), False)
    WorkClock(player)(Turn(before=0, action="1", step=Step(0), seconds=seconds, way=_work.WAY, **flags))


def copy(source, target):
    source.database._connection.backup(target.database._connection)


def state(app):
    return sorted(
        (each.name, hidden, results.tallies_of(each), work_of(each), seconds_done(each))
        for hidden, players in ((False, _roll.pupils_here(app)), (True, app.roster.hidden()))
        for each in players
    )


class History:
    """Three laptops with wrong clocks. Each play is a new power of two, so a total tells which it holds."""

    def __init__(self, seed, laptop, monkeypatch, path):
        self.chance, self.laptop, self.patch, self.path = random.Random(seed), laptop, monkeypatch, path
        self.laptops, self.files, self.backups = [laptop() for _ in range(3)], [], []
        self.runs = [self.fresh_run() for _ in self.laptops]
        self.plays, self.renames = 0, 0
        self.played, self.erased = dict.fromkeys(CHILDREN, 0), dict.fromkeys(CHILDREN, 0)
        self.worked = {}
        for app in self.laptops:
            add(app, *self.chance.sample(CHILDREN, 2))

    def fresh_run(self):
        new_run(self.patch)
        return _storage.RUN

    def step(self):
        chance, patch = self.chance, self.patch
        self.number = chance.randrange(3)
        day = date(2026, 3, 1) + timedelta(chance.choice([0, 0, 0, 1, -400, 400]))
        patch.setattr(_storage, "today", lambda: day)
        patch.setattr(_classes, "time", SimpleNamespace(time=lambda: day.toordinal()))
        for module in (_storage, _work):
            patch.setattr(module, "RUN", self.runs[self.number])
        app = self.laptops[self.number]
        steps = {self.play: 9, self.carry: 6, self.rename: 2, self.replace: 2, self.set_work: 1}
        steps |= {self.type_in: 1, self.back_up: 1, self.delete: 1, self.erase_progress: 0.5}
        (step,) = chance.choices(list(steps), list(steps.values()))
        step(app, chance.choice([*_roll.pupils_here(app), *app.roster.hidden()]))

    def play(self, app, player):
        if self.plays < 38:
            count(player, 2**self.plays)
            self.played[player.name[0]] += 2**self.plays
            self.plays += 1
            work_for(player, 7)
            key = (player.name[0], work_of(player).id)
            self.worked[key] = self.worked.get(key, 0) + 7

    def carry(self, app, player):
        merge(app, self.chance.sample(self.files, min(len(self.files), 2)))
        self.files.append(exported(app, self.path))

    def rename(self, app, player):
        self.renames += 1
        app.roster.rename(player, f"{player.name[0]}{self.renames}")

    def type_in(self, app, player):
        add(app, *CHILDREN)

    def delete(self, app, player):
        _roll.change_pupil(app, player, self.chance.choice([DELETE, RESTORE]))

    def set_work(self, app, player):
        players = self.chance.choice([None, [player.id]])
        _roll.change(app, lambda whole: with_work(whole, Work(mode="tenwise"), players))

    def erase_progress(self, app, player):
        self.erased[player.name[0]] |= made(player)
        self.erased[player.name[0].lower()] = True
        _storage.erase(as_progress(player))

    def back_up(self, app, player):
        self.backups.append(self.laptop())
        copy(app, self.backups[-1])

    def replace(self, app, player):
        """By a copy of another laptop's folder, which goes on running, or by an old backup."""
        self.files.append(exported(app, self.path))
        copy(self.chance.choice([each for each in self.laptops + self.backups if each is not app]), app)
        self.runs[self.number] = self.fresh_run()


@pytest.mark.parametrize("seed", range(25))
def test_any_history_merges_to_the_same_true_totals_in_any_order(seed, laptop, monkeypatch, tmp_path):
    history = History(seed, laptop, monkeypatch, tmp_path / "file")
    for _ in range(60):
        history.step()
    files = history.files + [exported(app, tmp_path / "file") for app in history.laptops]
    merge(at_once := laptop(), files)
    for app in history.laptops:
        for file in history.chance.sample(files + files[:3], len(files + files[:3])):
            merge(app, [file])
        assert state(app) == state(at_once)
    children = [*_roll.pupils_here(at_once), *at_once.roster.hidden()]
    assert sorted(each.name[0] for each in children) == list(CHILDREN)
    for player in children:
        child, total = player.name[0], made(player)
        if child.lower() in history.erased:  # play that an erasure had not seen goes by its date
            assert total & history.erased[child] == 0 == total & ~history.played[child]
        else:
            assert total == history.played[child]
        assert seconds_done(player) == history.worked.get((child, work_of(player).id), 0)


def test_an_erasure_takes_earlier_play_from_everywhere_and_spares_later_play(laptop, monkeypatch, tmp_path):
    one, other = laptop("Ann"), laptop("Ann")
    for day, app, tens in ((1, one, 1), (2, other, 2), (3, one, 0), (3, one, 4), (4, other, 8)):
        new_run(monkeypatch)
        monkeypatch.setattr(_storage, "today", lambda day=day: date(2026, 3, day))
        count(pupil(app, "Ann"), tens) if tens else _storage.erase(as_progress(pupil(app, "Ann")))
    merge(other, [exported(one, tmp_path / "file")])
    assert made(pupil(other, "Ann")) == 4 + 8


def test_the_first_releases_tallies_count_once_in_copies_of_a_folder(laptop, tmp_path):
    one, other = laptop("Ann"), laptop()
    as_progress(pupil(one, "Ann")).data["week/2024-12-23"] = {"3+7": [5, 4, 12.0, 4.0, 4, 3]}
    copy(one, other)
    count(pupil(other, "Ann"), 2)
    for _ in range(2):
        merge(one, [exported(other, tmp_path / "file")])
        merge(other, [exported(one, tmp_path / "file")])
    assert made(pupil(one, "Ann")) == made(pupil(other, "Ann")) == 7


def test_a_new_child_is_not_taken_for_the_one_who_had_the_name(laptop, tmp_path):
    one, other = laptop("Sam", "Ann", "Bo"), laptop("sam", "Ann", "Bo")
    count(pupil(other, "sam"), 3)
    count(pupil(other, "Ann"), 5)
    one.roster.rename(pupil(one, "Sam"), "Sam B")
    one.roster.add("Sam")
    for old, new in (("Ann", "x"), ("Bo", "Ann"), ("x", "Bo")):  # two who had each other's names
        one.roster.rename(pupil(one, old), new)
    merge(other, [exported(one, tmp_path / "file")])
    assert {name: made(pupil(other, name)) for name in names_on(other)} == {
        "Sam": 0,
        "Sam B": 3,
        "Ann": 0,
        "Bo": 5,
    }


def test_a_mended_spelling_joins_two_players_after_a_warning(laptop, tmp_path, monkeypatch):
    one, other = laptop("An"), laptop("An", "Ann")
    for name in ("An", "Ann"):
        new_run(monkeypatch)
        count(pupil(other, name), 2)
    one.roster.rename(pupil(one, "An"), "Ann")
    file = exported(one, tmp_path / "file")
    assert "are one pupil" in _carrying.warnings(other, [file])[0]
    merge(other, [file])
    assert (names_on(other), made(pupil(other, "Ann"))) == (["Ann"], 4)


def test_two_children_who_end_up_with_one_name_are_numbered(laptop, tmp_path):
    one, other = laptop("Al"), laptop("Al")
    one.roster.rename(pupil(one, "Al"), "Alf")
    one.roster.add("Al")
    _roll.change(one)
    other.roster.rename(pupil(other, "Al"), "AL")
    _roll.change(
        other, lambda whole: whole.replacing(whole.pupils[0], whole.pupils[0]._replace(name_stamp=2**40))
    )
    merge(one, [exported(other, tmp_path / "file")])
    _roll.change(one)
    assert names_on(one) == ["AL", "Al (2)"]


def test_a_deleted_pupil_is_kept_for_thirty_days_by_each_laptops_own_clock(laptop, monkeypatch, tmp_path):
    one, other = laptop("Ann", "Bo"), laptop()
    count(pupil(one, "Ann"), 3)
    _roll.change_pupil(one, pupil(one, "Ann"), DELETE)
    merge(other, [earlier := exported(one, tmp_path / "file")])
    for days, kept in ((30, 1), (31, 0)):
        with monkeypatch.context() as patch:
            patch.setattr(_roll, "today", lambda days=days: date.today() + timedelta(days))
            merge(one, [earlier])
            assert len(one.roster.hidden()) == kept
    assert "Ann" not in str(one.database.read("SELECT * FROM settings"))
    merge(other, [exported(one, tmp_path / "file")])
    _roll.change_pupil(other, pupil(other, "Ann"), RESTORE)
    merge(one, [exported(other, tmp_path / "file")])
    assert (names_on(one), made(pupil(one, "Ann"))) == (["Ann", "Bo"], 3)


def test_an_erased_pupil_stays_erased_and_leaves_no_name(laptop, tmp_path):
    one, other = laptop("Ann", "Bo"), laptop("Ann")
    earlier = exported(one, tmp_path / "file")
    _roll.change_pupil(one, pupil(one, "Ann"), with_erasure)
    later = exported(one, tmp_path / "file")
    assert "Ann" not in repr(later)
    assert "was erased" in _carrying.warnings(other, [later])[0]
    merge(other, [later, earlier])
    assert (names_on(other), other.roster.hidden()) == (["Bo"], [])
    add(other, "Ann")
    merge(other, [later])
    assert names_on(other) == ["Ann", "Bo"]


def test_the_first_player_is_nobody_until_renamed_though_their_id_is_the_same_everywhere(laptop, tmp_path):
    one, other = laptop(), laptop()
    for app in (one, other):
        count(app.players()[0], 1)
        add(app, "Cy")
    assert not any("Player" in each.name for each in exported(one, tmp_path / "file").whole.pupils)
    for app, name in ((one, "Ann"), (other, "Bo")):
        app.roster.rename(pupil(app, "Player"), name)
    merge(one, [exported(other, tmp_path / "file")])
    assert [made(pupil(one, name)) for name in names_on(one)] == [1, 1, 0]
