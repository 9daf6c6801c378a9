"""The class file, the command line and the PIN's hash."""

import gzip
import hashlib
import json
import os
import re
import subprocess
import sys
from contextlib import closing

import pytest

from class_tools import NAMES, add, exported, give_history, names_on, pupil, roll
from tenwise_class import _carrying, _class_file, _pin, _storing
from tenwise_class._class_file import read_file
from tenwise_class._model import current_class
from tenwise_qt.api import UserError
from tenwise_qt.cli import main
from tenwise_qt.core.system.instance import Instance


@pytest.fixture
def path(laptop, tmp_path):
    add(app := laptop(), "Ann", "Bo", into="3A")
    give_history(app, 20)
    exported(app, path := tmp_path / "class.tenwise-class")
    return path


def edited(**fields):
    def edit(content):
        document = json.loads(gzip.decompress(content))
        (document if fields.keys() <= document.keys() else document["pupils"][-1]).update(fields)
        return gzip.compress(json.dumps(document).encode())

    return edit


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content[:-5], "damaged"),
        (lambda content: content[:200] + bytes([content[200] ^ 1]) + content[201:], "damaged"),
        (lambda content: b"Ann\nBo", "not a Tenwise class file"),
        (lambda content: gzip.compress(b"{}"), "not a Tenwise class file"),
        (lambda content: gzip.compress(bytes(65_000_000), 1), "too large"),
        (lambda content: gzip.compress(b"[" + b"0," * 3_100_000), "too large"),
        (lambda content: gzip.compress(b'["tenwise-class",' + b"[" * 99_999), "damaged"),
        (edited(version=3, pupils=None), "newer Tenwise"),
        (edited(classes=[{"ids": ["0" * 16], "labels": {".pin": [1, "1234"]}}]), "damaged"),
        (edited(labels={".name": [0, "\x1b[2J"]}), "damaged"),
        (edited(labels={".class": [0, []]}), "damaged"),
        (edited(labels={"comment": [-1, ""]}), "damaged"),
        (edited(labels={"comment": [1, float("nan")]}), "damaged"),
        (edited(labels={"comment": [1, json.loads("[" * 99 + "]" * 99)]}), "damaged"),
        (edited(ids=[]), "damaged"),
        (edited(parcels={"progress": {"": [0, {}]}}), "damaged"),
        (edited(pupils=[{"ids": [f"{n:016x}"], "erased": True} for n in range(20_000)]), "too large"),
        (edited(games=[{"actions": "left\n" * 5_000_000}]), "too large"),
    ],
)
def test_an_unsound_file_gets_a_sentence(path, spoil, cause):
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(UserError, match=cause):
        read_file(path)


def test_a_merge_that_fails_near_its_end_changes_nothing(laptop, path):
    path.write_bytes(edited(games=[{"id": 1}])(path.read_bytes()))
    app = laptop("Cy")
    before = app.database.read("SELECT * FROM settings")
    with pytest.raises(UserError, match="damaged"):
        _carrying.merge(app, [read_file(path)])
    assert (names_on(app), app.database.read("SELECT * FROM settings")) == (["Cy"], before)


def test_unknown_skills_arrive_and_unsound_data_is_kept_aside(laptop, path):
    tallies = {"asked/from-a-plugin/2026-02": {"03 a 0": "0;n7*8 2 1"}}
    parcels = {"progress": {"": [0, json.dumps(tallies)]}, "puzzles": {"": [0, '{"stars":{"a":99}}']}}
    path.write_bytes(
        edited(
            parcels=parcels,
            labels={".name": [9, "Di"], ".class": [9, read_file(path).school.classes[0].ids[0]]},
        )(path.read_bytes())
    )
    said = _carrying.merge(app := laptop(), [read_file(path)])
    assert app.packed(pupil(app, "Di").player) == {"progress": tallies}
    assert said[-1] == "Data for these plugins is kept, but cannot be used here: puzzles."
    assert app.host.notices.posted == []


@pytest.mark.parametrize(("module", "limit"), [(_storing, "MOST_PUPILS"), (_class_file, "MOST_BYTES")])
def test_a_merge_is_refused_if_the_result_could_not_be_exported(laptop, path, monkeypatch, module, limit):
    give_history(app := laptop("Cy", "Di"), 20)
    file = read_file(path)
    monkeypatch.setattr(module, limit, 3 if module is _storing else len(_class_file.text_of(file)) * 3 // 2)
    with pytest.raises(UserError, match=r"more pupils|too much"):
        _carrying.merge(app, [file])
    assert roll(app) == {"My class": ["Cy", "Di"]}


def test_pulling_the_stick_out_spoils_no_earlier_file(laptop, path, monkeypatch):
    def pulled_out(descriptor):
        raise OSError(5, "Input/output error")

    earlier, app = path.read_bytes(), laptop("Cy")
    monkeypatch.setattr(os, "fsync", pulled_out)
    with pytest.raises(UserError, match="Input/output error"):
        _carrying.export_class(app, current_class(app), path)
    assert (path.read_bytes(), list(path.parent.glob("*.part"))) == (earlier, [])


def test_the_pin_is_hashed_by_pbkdf2_with_a_fresh_salt():
    salt, digest = (stored := _pin.hashed("2468")).split(":")
    assert hashlib.pbkdf2_hmac("sha256", b"2468", bytes.fromhex(salt), 10_000).hex() == digest
    assert _pin.matches("2468", stored) and not _pin.matches("2469", stored) and _pin.hashed("2468") != stored


def test_the_commands_work_or_say_why_not(tmp_path, data_dir, path, capsys):
    (names := tmp_path / "names.csv").write_text("Wright,Zoë\nLee,Kai", "utf-8")

    def run(*words):
        return main(["class", *map(str, words)]), "".join(capsys.readouterr())

    assert run("export", path) == (1, "tenwise: There is no class in this data folder yet.\n")
    assert "1 (Wright, Lee); 2 (Zoë, Kai)" in run("import", names)[1]
    assert run("import", names, "--columns", "2,1") == (0, "Zoë Wright\nKai Lee\nAdded 2 pupils.\n")
    assert "Added 0 pupils" in run("import", names, "--columns", "2,1")[1]
    with closing(Instance(data_dir)) as window:
        window.claim()
        status, said = run("merge", path)
        assert status == 1 and "Tenwise is open" in said
        assert run("export", tmp_path / "own") == (0, "")
    assert run("merge", path, names)[0] == 1
    assert run("merge", path) == (
        0,
        "Merged. The class has 2 pupils.\n“3A” is another class, and is kept apart.\n2 pupils are new here.\n"
        "New results arrived for 2 pupils.\n",
    )
    for job in ("export", "report", "import"):
        assert "Give --class with one of these: “3A”, “My class”." in run(job, names, "--columns", "2,1")[1]
    assert run("export", path, "--pupil", "ann", "--class", "3a") == (0, "")
    assert [each.get(".name") for each in read_file(path).school.pupils] == ["Ann"]


def test_the_report_has_its_pages_with_no_display(tmp_path):
    (names := tmp_path / "names.txt").write_text("\n".join([*NAMES, "Di", "Ed", "Flo"]), "utf-8")
    assert main(["class", "import", str(names)]) == 0
    bare = {key: value for key, value in os.environ.items() if not re.search("DISPLAY|QPA_PLATFORM", key)}
    words = ["class", "report", tmp_path / "report.pdf", "--paper", "letter"]
    subprocess.run([sys.executable, "-m", "tenwise_qt", *words], env=bare, check=True)
    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", (tmp_path / "report.pdf").read_bytes())
    assert [tuple(map(int, box)) for box in boxes] == [(612, 792)] * (2 + 33)


def test_a_pin_that_an_earlier_release_stored_still_opens():
    stored = (
        "78963f248a728a8978d14c68cbfcd88f:99b559d01545327bbad0308ab31eafa755e5a8c18ce86bd76670b5408f0c7e1e"
    )
    assert _pin.matches("2468", stored) and not _pin.matches("2469", stored)
