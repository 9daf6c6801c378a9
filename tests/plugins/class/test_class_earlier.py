"""Stores and class files of the release that knew pupils by hashes of their names."""

import gzip
import json

import pytest

from class_tools import exported, made, names_on, pupil, roll, sync
from tenwise_class import _carrying, _earlier, _pin, _roll, _storing
from tenwise_class._class_file import read_file
from tenwise_class._model import classes, current_class
from tenwise_class._set_work.done import duties
from tenwise_qt.api import UserError

NO_WORK = [0, "", "", ["1+9"], "still", False, False, 15]
WORK = [1770000000, "a1b2c3", "quick-ten", ["3+7"], "still", False, False, 5]
PIN = _pin.hashed("2468")


def mark(name):
    return f"{_earlier.mark_stem(name)}-1"


def tallies(run):
    return {"month/2026-02": {f"03 {run} 0": "61000;3+7 4 3 1"}}


def old_store(app, run, names, deleted=(), erased=(), work=NO_WORK, pin=""):
    records = []
    for name in names:
        player = None if name in erased else app.roster.add(name)
        if player:
            player.data.update(work=work, done={run: 60_000})
            player.data_of("progress").update(tallies(run))
        if name in deleted:
            app.roster.hide(player)
        state = {"name": name if player else "", "name_stamp": 0 if player else -1, "erased": not player}
        state |= {"deleted": name in deleted, "deleted_stamp": 99 * (name in deleted), "deleted_on": ""}
        records.append({"marks": [mark(name)], "player": player and player.id, "shown": name, "state": state})
    app.data.update({"class": {"pupils": records, "work": work}, "pin": [int(bool(pin)), pin]})
    _storing.upgrade(app)
    return app


def old_file(path, run, names, one_pupil=False, **changes):
    work = dict(zip(_earlier.WORK_FIELDS, NO_WORK, strict=True))
    common = {"deleted": [0, False], "work": work, "done": {}, "tallies": tallies(run), "games": []}
    pupils = [{"marks": [mark(name)], "name": [0, name], **common, **changes} for name in names]
    document = {"format": "tenwise-class", "version": 1, "one_pupil": one_pupil, "work": work, "pin": [0, ""]}
    path.write_bytes(gzip.compress(json.dumps(document | {"pupils": pupils}).encode()))
    return read_file(path)


def test_laptops_that_each_take_over_one_class_end_with_one_and_lose_nothing(laptop, folder):
    names = ["Ann", "Bo", "Cy", "Di"]
    laptops = [
        old_store(laptop(), "r1", names, deleted=["Cy"], work=WORK, pin=PIN),
        old_store(laptop(), "r2", [*names, "Ed"], erased=["Di"], work=WORK),
        old_store(laptop(), "r3", names[:3]),
    ]
    sync(folder, *laptops, *laptops)
    for app in laptops:
        (group,) = classes(app)
        assert (names_on(app), [each.name for each in group.archived()]) == (["Ann", "Bo", "Ed"], ["Cy"])
        ann = pupil(app, "Ann").player
        assert (made(ann), duties(ann)[0].effort.seconds, group.get(".pin")) == (12, 120, PIN)
        assert len(app.players()) + len(app.roster.hidden()) == 4


def test_two_classes_that_each_have_a_mia_stay_two(laptop, folder):
    one = old_store(laptop(), "r1", ["Mia", "Ann", "Bo"], pin=PIN)
    sync(folder, one, old_store(laptop(), "r2", ["Mia", "Cy", "Di"]), one)
    assert sorted(roll(one).values()) == [["Ann", "Bo", "Mia"], ["Cy", "Di", "Mia"]]


def test_old_files_merge_into_their_class_once(laptop, tmp_path):
    app = old_store(laptop(), "r1", ["Ann", "Bo", "Cy"], erased=["Cy"])
    whole = old_file(tmp_path / "whole", "r2", ["Ann", "Bo", "Cy", "Di"])
    _carrying.merge(app, [whole, old_file(tmp_path / "one", "r3", ["Ann"], one_pupil=True)])
    assert "No new results arrived." in _carrying.merge(app, [whole])
    assert (roll(app), made(pupil(app, "Ann").player)) == ({"My class": ["Ann", "Bo", "Di"]}, 12)
    _carrying.merge(app, [old_file(tmp_path / "other", "r4", ["Ed"])], into=current_class(app))
    assert roll(app) == {"My class": ["Ann", "Bo", "Di", "Ed"]}


def test_no_hash_of_an_erased_name_is_written(laptop, tmp_path):
    app = old_store(laptop(), "r1", ["Ann", "Bo", "Cy"], erased=["Cy"])
    _roll.erase(app, [pupil(app, "Bo")])
    written, stored = str(exported(app, tmp_path / "file")), str(app.database.read("SELECT * FROM settings"))
    assert [mark(name) in written for name in ("Ann", "Bo", "Cy")] == [True, False, False]
    assert mark("Bo") not in stored


@pytest.mark.parametrize(
    "fault",
    [
        {"marks": []},
        {"name": [0, "\x1b"]},
        {"done": {"a": -1}},
        {"tallies": {"month/2026-02": {"30 a 0": "1"}}},
    ],
)
def test_an_unsound_old_file_is_refused(tmp_path, fault):
    with pytest.raises(UserError, match="damaged"):
        old_file(tmp_path / "file", "r1", ["Ann"], **fault)
