"""Pupils and classes on several laptops: who is who, and what merging keeps."""

import random
from collections import Counter
from contextlib import closing
from datetime import date, timedelta

import pytest

from class_tools import (
    NAMES,
    add,
    all_known,
    exported,
    made,
    names_on,
    new_run,
    practise,
    pupil,
    roll,
    sync,
    tries_of,
)
from driver import open_host
from tenwise_class import _carrying, _roll
from tenwise_class._model import choose_class, classes, current_class
from tenwise_class._records import FACES, Record, School, merged
from tenwise_progress import _storage
from tenwise_qt.core.host import PluginApp


def random_school(chance):
    def record():
        labels = {
            key: [chance.randrange(3), chance.choice([1, "a", None, [2]])] for key in chance.sample("xyz", 2)
        }
        parcels = {chance.choice("pq"): {chance.choice("12"): [chance.randrange(3), chance.choice("uv")]}}
        return Record(
            chance.sample("abcdefghijkl", chance.choice([1, 1, 2])), labels, parcels, chance.random() < 0.1
        )

    return School([record()._replace(erased=False)], [record() for _ in range(3)], record().parcels)


def test_merging_is_the_same_in_any_order_grouping_and_repetition():
    chance = random.Random(1)
    for _ in range(300):
        one, two, three = (random_school(chance) for _ in range(3))
        whole = merged(one, two, three)
        assert whole == merged(three, merged(two, one)) == merged(merged(three, one), two, whole, one)


def act(chance, app, tries, erased):
    """Something that a teacher or a child does. Each child's work is noted under their first id."""
    group = chance.choice(classes(app))
    child = chance.choice(group.pupils() or [None])
    match chance.randrange(12) if child else 0:
        case 0:
            _roll.add_pupil(app, group, chance.choice(["Mia", "Sam"]))
        case 1:
            _roll.rename(app, child, chance.choice(["Mia", "Sam", "Zoë"]))
        case 2:
            _roll.move(app, [child], chance.choice(classes(app)))
        case 3:
            _roll.archive(app, [each := chance.choice([child, *group.archived()])], each is child)
        case 4 if chance.random() < 0.4:
            _roll.erase(app, [child])
            erased.add(child.id)
        case 5:
            chance.choice([group, child]).put("note", chance.choice([None, 1, "a", {"b": 2}]))
        case 6:
            _roll.choose_face(app, child, chance.randrange(3))
        case _:
            practise(child, count := chance.randrange(1, 9))
            child.add("done", count)
            app.merge("puzzles", [{"stars": {f"p{count}": chance.randint(1, 3)}}], child.player)
            tries[child.id] += count


@pytest.mark.parametrize("seed", range(4))
def test_any_history_ends_the_same_everywhere_with_true_totals(seed, laptop, folder, monkeypatch):
    chance, tries, erased = random.Random(seed), Counter(), set()
    laptops = [laptop("Ann", "Bo"), laptop(), laptop()]
    _roll.add_class(laptops[0], "3B")
    sync(folder, *laptops)
    for step in range(45):
        new_run(monkeypatch)
        day = date(2026, 3, 1) + timedelta(chance.choice([0, 0, 0, 1, -9000, 9000]))  # wrong clocks too
        monkeypatch.setattr(_storage, "today", lambda day=day: day)
        act(chance, app := chance.choice(laptops), tries, erased)
        if chance.random() < 0.3:
            sync(folder, app)
            for written in chance.sample(files := sorted(folder.iterdir()), chance.random() < 0.2):
                (folder / f"conflict {step} {files[0].name}").write_bytes(written.read_bytes())
    for _ in range(2):
        assert sync(folder, *chance.sample(laptops, 3)) == []
    sync(folder, wiped := laptop())
    assert all(all_known(app) == all_known(wiped) for app in laptops)
    children = [each for group in classes(wiped) for each in (*group.pupils(), *group.archived())]
    assert {each.id for each in children} >= tries.keys() - erased and not erased & {
        each.id for each in children
    }
    assert all(tries_of(each) == each.total("done") == tries[each.id] for each in children)


def test_a_change_that_knew_of_another_wins_in_either_order(laptop, tmp_path):
    one, other = laptop("Ann"), laptop()
    current_class(one).put("work", "z: old")
    _carrying.merge(other, [old := exported(one, tmp_path / "file")])
    current_class(other).put("work", "a: new")
    new = exported(other, tmp_path / "file")
    for files in ([old, new], [new, old]):
        app = laptop()
        for file in files:
            _carrying.merge(app, [file])
        assert current_class(app).get("work") == "a: new"


@pytest.fixture
def two_mias(laptop, folder, monkeypatch):
    sync(folder, one := laptop("Ann"), other := laptop())
    for app, tries in ((one, 1), (other, 2)):
        new_run(monkeypatch)
        add(app, "Mia")
        practise(mia := pupil(app, "Mia"), tries)
        mia.add("done", tries)
        mia.player.data_of("puzzles")["stars"] = {f"p{tries}": tries}
    sync(folder, other, one)
    return one, other


def test_two_mias_stay_two_until_the_teacher_answers_and_are_asked_about_once(two_mias, folder):
    one, other = two_mias
    (pair,) = _roll.namesakes(one, current_class(one))
    assert sorted(map(tries_of, pair)) == [1, 2] and pair[0].player.face != pair[1].player.face
    _roll.keep_apart(*pair)
    _roll.add_pupil(one, current_class(one), "Mia")
    sync(folder, one, other)
    assert (names_on(other), _roll.namesakes(other, current_class(other))) == (
        ["Ann", "Mia", "Mia (2)", "Mia (3)"],
        [],
    )


def test_a_join_pools_all_work_even_late_work_and_can_be_undone(two_mias, folder, monkeypatch):
    one, other = two_mias
    _roll.join(one, *_roll.namesakes(one, current_class(one))[0])
    practise(pupil(other, "Mia"), 4)  # on a laptop that has not heard of it
    sync(folder, other, one, other)
    for app in two_mias:
        mia = pupil(app, "Mia")
        assert (names_on(app), tries_of(mia), mia.total("done")) == (["Ann", "Mia"], 7, 3)
        assert app.packed(mia.player)["puzzles"] == {"stars": {"p1": 1, "p2": 2}}
    new_run(monkeypatch)
    practise(mia, 8)
    _roll.undo_join(other, mia)
    sync(folder, other, one)
    group = current_class(one)
    assert sorted(map(tries_of, group.pupils())) == [0, 1, 6] and list(map(tries_of, group.archived())) == [
        15
    ]
    assert _roll.namesakes(one, group) == []
    _roll.erase(one, group.pupils()[1:])
    assert (names_on(one), one.roster.hidden()) == (["Ann"], [])


def test_two_laptops_that_make_the_same_join_agree(two_mias, folder):
    sync(folder, two_mias[1])
    for app in two_mias:
        _roll.join(app, *_roll.namesakes(app, current_class(app))[0])
    sync(folder, *two_mias, *two_mias)
    assert [(names_on(app), tries_of(pupil(app, "Mia"))) for app in two_mias] == [(["Ann", "Mia"], 3)] * 2


def test_another_classs_file_is_kept_apart_and_a_moved_pupil_leaves_the_old_one(laptop, tmp_path):
    path, one, other, third = tmp_path / "file", laptop(), laptop(), laptop()
    add(one, "Ann", "Mia", into="3A")
    add(other, "Mia", into="3B")
    _carrying.merge(third, [exported(one, path)])
    _carrying.merge(one, [exported(other, path)])
    assert roll(one) == {"3A": ["Ann", "Mia"], "3B": ["Mia"]}
    practise(pupil(one, "Ann"), 3)
    _roll.move(one, [pupil(one, "Ann")], classes(one)[1])
    _carrying.merge(other, [exported(one, path)])
    assert (roll(other), tries_of(pupil(other, "Ann"))) == ({"3B": ["Ann", "Mia"]}, 3)
    choose_class(one, classes(one)[0])
    _carrying.merge(third, [file := exported(one, path)])
    assert roll(third) == {"3A": ["Mia"]} and "Ann" not in str(file)


def test_faces_differ_in_more_than_the_eyes_and_only_pupils_are_in_the_class(laptop):
    (app := laptop()).roster.add("Spieler")
    player = app.roster.add("Ben Hughes")
    add(app, *NAMES)
    assert len({each.player.face % FACES for each in current_class(app).pupils()}) == len(names_on(app)) == 30
    assert pupil(app, "Ben Hughes").player.id == player.id


def test_a_rename_by_the_host_is_one_pupil_with_the_same_face(laptop, folder):
    sync(folder, one := laptop("Ann"), other := laptop())
    face = pupil(one, "Ann").player.face
    one.roster.rename(pupil(one, "Ann").player, "Anne")
    sync(folder, one, other)
    assert (names_on(other), pupil(other, "Anne").player.face) == (["Anne"], face)


def test_erasing_progress_takes_earlier_play_from_everywhere_and_spares_later_play(
    laptop, folder, monkeypatch
):
    sync(folder, one := laptop("Ann"), other := laptop())
    for day, app, tries in ((1, one, 1), (2, other, 2), (3, one, 0), (3, one, 4), (4, other, 8)):
        new_run(monkeypatch)
        monkeypatch.setattr(_storage, "today", lambda day=day: date(2026, 3, day))
        practise(pupil(app, "Ann"), tries) if tries else _storage.erase(pupil(app, "Ann").player)
    sync(folder, one, other)
    assert tries_of(pupil(other, "Ann")) == 4 + 8


def test_the_first_releases_tallies_count_once(laptop, folder):
    sync(folder, one := laptop("Ann"), other := laptop())
    for app in (one, other):
        pupil(app, "Ann").player.data_of("progress")["week/2024-12-23"] = {"3+7": [5, 4, 12.0, 4.0, 4, 3]}
    sync(folder, one, other, one)
    assert made(pupil(one, "Ann").player) == made(pupil(other, "Ann").player) == 5


def test_an_erased_name_is_in_no_byte_of_any_laptop_while_it_is_open(laptop, folder, tmp_path):
    def holds(app, word):
        app.database.backup.wait()
        return [
            path.name
            for path in app.folder.rglob("*")
            if path.is_file() and word in path.read_bytes().lower()
        ]

    hosts = [open_host(tmp_path / name) for name in ("one", "other")]
    with closing(hosts[0].database), closing(hosts[1].database):
        one, other = (PluginApp(host, "class") for host in hosts)
        one.database, other.database = (host.database for host in hosts)
        add(one, "Ann", "Xanthippe")
        pupil(one, "Xanthippe").put("comment", "Xanthippe counts on")
        _roll.rename(one, pupil(one, "Xanthippe"), "Xanthippe Q")
        before = exported(one, tmp_path / "before")
        sync(folder, one, other)
        for app in (one, other):
            app.database.backup.renew(urgent=True)
            assert len(holds(app, b"xanthippe")) >= 2
        _roll.erase(one, [erased := pupil(one, "Xanthippe Q")])
        sync(folder, one, other)
        _carrying.merge(other, [before])
        assert holds(one, b"xanthippe") == holds(other, b"xanthippe") == []
        assert Record(erased.ids, erased=True, games=[]) in exported(other, tmp_path / "after").school.pupils


def test_an_erased_name_goes_from_comments_and_a_classmates_stays(laptop):
    group = current_class(app := laptop("Will Ray", "Ann Ray", "王小明"))
    group.put("comment", "Will Ray will sit by Ann Ray. Will's turn, then Willow. 请王小明回答")
    pupil(app, "Ann Ray").put("comment", "Helps Will.")
    _roll.erase(app, [pupil(app, "Will Ray"), pupil(app, "王小明")])
    assert group.get("comment") == "… will sit by Ann Ray. …'s turn, then Willow. 请…回答"
    assert pupil(app, "Ann Ray").get("comment") == "Helps …."


def test_in_a_small_class_no_two_faces_share_their_ears_or_their_colour(laptop):
    faces = [each.player.face for each in current_class(laptop(*"ABCDE")).pupils()]
    assert len({face // 11 for face in faces}) == len({face % 11 for face in faces}) == 5
