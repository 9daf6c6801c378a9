"""The class folder: its passphrase, its mishaps, and a real sync tool."""

import errno
import os
import shutil
import subprocess
import sys

import pytest

from class_tools import PASSPHRASE, add, all_known, names_on, new_run, practise, pupil, sync, tries_of
from tenwise_class import _sync
from tenwise_qt.api import Question, UserError
from tenwise_qt.cli import main
from tenwise_typed_skills import _saved


def states(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def work(monkeypatch):
    def work(app, tries):
        new_run(monkeypatch)
        practise(pupil(app, "Ann"), tries)

    return work


def test_each_writes_only_its_own_file_and_only_when_it_has_news(laptop, folder, work):
    sync(folder, one := laptop("Ann"), other := laptop(), one)
    before = states(folder)
    sync(folder, one, other)
    assert states(folder) == before and len(before) == 2
    work(one, 1)
    sync(folder, one)
    assert len(states(folder).items() - before.items()) == 1
    assert len(_sync.heard_from(one)) == 1


def test_a_wrong_passphrase_reads_and_writes_nothing(laptop, folder):
    sync(folder, one := laptop("Ann"))
    before = states(folder)
    for app in (one, laptop("Bo")):
        with pytest.raises(UserError, match="passphrase does not open"):
            sync(folder, app, passphrase="another")
    assert states(folder) == before and sync(folder, one) == []


def test_a_half_copied_file_is_named_and_read_once_it_is_whole(laptop, folder, work):
    sync(folder, one := laptop("Ann"), other := laptop())
    before = states(folder)
    work(one, 3)
    sync(folder, one)
    ((name, whole),) = states(folder).items() - before.items()
    for cut in (0, 20, 45, len(whole) // 2, len(whole) - 1):
        (folder / name).write_bytes(whole[:cut])
        assert sync(folder, other) == [f"“{name}” is damaged, so nothing was taken from it."]
    (folder / name).write_bytes(whole)
    assert (sync(folder, other), tries_of(pupil(other, "Ann"))) == ([], 3)
    (folder / name).write_bytes(b"")
    assert sync(folder, one, other) == []  # its owner has mended it


def test_a_file_past_the_limit_is_refused_by_name_and_the_rest_are_read(laptop, folder):
    sync(folder, laptop("Ann"))
    with (folder / "huge.tenwise-folder").open("wb") as file:
        file.truncate(65_000_000)
    assert sync(folder, app := laptop()) == ["“huge.tenwise-folder” is too large to be about a class."]
    assert names_on(app) == ["Ann"]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_folder_is_still_read_and_catches_up(laptop, folder, work, monkeypatch, code):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    sync(folder, one := laptop("Ann"), other := laptop())
    work(one, 1)
    work(other, 2)
    sync(folder, one)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", refuse)
        for _ in range(2):
            assert os.strerror(code) in sync(folder, other)[0] and tries_of(pupil(other, "Ann")) == 3
    assert (sync(folder, other, one), tries_of(pupil(one, "Ann")), len(states(folder))) == ([], 3, 2)


def test_a_missing_folder_is_not_made_and_an_emptied_one_is_filled_again(laptop, folder):
    sync(folder, app := laptop("Ann"))
    shutil.rmtree(folder)
    with pytest.raises(UserError, match="Cannot open"):
        sync(folder, app)
    folder.mkdir()
    sync(folder, app, other := laptop())
    assert names_on(other) == ["Ann"]


def test_clones_notice_each_other_and_count_nothing_twice(laptop, folder, work):
    work(original := laptop("Ann"), 1)
    sync(folder, original)
    clones = [original, *(laptop(folder=original.folder) for _ in range(2))]
    for clone in clones[1:]:
        original.database._connection.backup(clone.database._connection)
    for _ in range(3):
        for clone in clones:
            work(clone, 10)
            sync(folder, clone)
    sync(folder, *clones)
    assert [tries_of(pupil(each, "Ann")) for each in clones] == [91] * 3 and len(states(folder)) == 3


def test_a_computer_that_is_wiped_gets_all_back_and_keeps_to_one_file(laptop, folder, work):
    _saved.save(app := laptop("Ann"), None, "Sevens", [Question("7 + 7 = ?", 14)])
    for _ in range(3):
        work(app, 2)
        sync(folder, app)
        known = all_known(app)
        sync(folder, app := laptop(folder=app.folder))
        assert all_known(app) == known
    assert (tries_of(pupil(app, "Ann")), len(states(folder))) == (6, 1)
    assert "Sevens" in [skill.name for skill in app.skills().values()]


def test_a_wiped_computer_leaves_alone_an_own_file_that_it_cannot_read_yet(laptop, folder, work):
    sync(folder, one := laptop("Ann"), laptop())
    before = states(folder)
    work(one, 2)
    sync(folder, one)
    ((name, whole),) = states(folder).items() - before.items()
    (folder / name).write_bytes(whole[:99])
    sync(folder, wiped := laptop(folder=one.folder))
    assert states(folder)[name] == whole[:99]
    (folder / name).write_bytes(whole)
    assert (sync(folder, wiped), tries_of(pupil(wiped, "Ann"))) == ([], 2)


def test_a_missing_plugins_data_is_kept_and_passed_on(laptop, folder, tmp_path):
    (onward := tmp_path / "onward").mkdir()
    one, between, last = laptop("Ann"), laptop(), laptop()
    between.host.switch_plugin("puzzles", False)
    for stars in (1, 2):
        one.merge("puzzles", [{"stars": {"p": stars}}], pupil(one, "Ann").player)
        sync(folder, one, between)
    assert len(pupil(between, "Ann").player.data["parcels"]["puzzles"]) == 1
    sync(onward, between, last)
    between.host.switch_plugin("puzzles", True)
    sync(onward, between)
    for app in (last, between):
        assert app.packed(pupil(app, "Ann").player)["puzzles"] == {"stars": {"p": 2}}


@pytest.mark.skipif(not shutil.which("unison"), reason="needs unison")
def test_unison_keeps_two_folders_in_step_even_for_clones(laptop, folder, tmp_path, work):
    def unison():
        options = ["-batch", "-silent", "-times", "-prefer", "newer", "-copyonconflict"]
        environment = os.environ | {"UNISON": str(tmp_path / "unison")}
        subprocess.run(["unison", folder, far, *options], env=environment, check=True, capture_output=True)

    (far := tmp_path / "far").mkdir()
    sync(folder, one := laptop("Ann"))
    one.database._connection.backup((clone := laptop(folder=one.folder)).database._connection)
    unison()
    for _ in range(3):
        for app, own in ((one, folder), (clone, far)):
            work(app, 5)
            assert sync(own, app) == []
        unison()
    assert sync(folder, one) == sync(far, clone) == [] and any("conflict" in name for name in states(far))
    assert tries_of(pupil(one, "Ann")) == tries_of(pupil(clone, "Ann")) == 30


KILLED = """
import os, sys
from tenwise_class import _files, _sealing
from tenwise_qt.cli import main
_sealing._MEMORY = 8192
real = getattr(os, sys.argv[1])
def die(*arguments):
    if sys.argv[1] == "replace":
        real(*arguments)
    os._exit(9)
_files.os = type("os", (), vars(os) | {sys.argv[1]: die})
_files.Path.replace = die if sys.argv[1] == "replace" else _files.Path.replace
main(sys.argv[2:])
"""


def test_the_command_syncs_and_a_writer_that_dies_before_or_after_renaming_loses_nothing(
    laptop, folder, tmp_path, capsys
):
    def run(*more):
        return main([*words, *more]), "".join(capsys.readouterr())

    (key := tmp_path / "key.txt").write_text(PASSPHRASE + "\n")
    (wrong := tmp_path / "wrong.txt").write_text("something else")
    words = ["class", "sync", str(folder)]
    sync(folder, teacher := laptop("Ann"))
    assert run() == (1, "tenwise: The class folder needs its passphrase. Give it with --key-file.\n")
    assert run("--key-file", str(key)) == (0, "My class: 1 pupil\n")
    status, said = run("--key-file", str(wrong))
    assert status == 1 and "passphrase does not open" in said
    for name, moment in (("Bo", "fsync"), ("Cy", "replace")):
        add(teacher, name)
        sync(folder, teacher)
        assert subprocess.run([sys.executable, "-c", KILLED, moment, *words]).returncode == 9
        assert sync(folder, teacher) == []
    assert (run(), len(states(folder))) == ((0, "My class: 3 pupils\n"), 2)
