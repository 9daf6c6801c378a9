"""The `tenwise` command."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from driver import drop_in
from positions import FIXTURES
from store_tools import TENWISE, game_of, open_model, play, tenwise
from tenwise_qt import __version__
from tenwise_qt.api import seed_from_text
from tenwise_qt.cli import main
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.core.system.instance import Request
from tenwise_qt.core.system.paths import data_folder

GAME = FIXTURES / "frozen" / "1" / "sumstack.tenwise"
FAILING_OBSERVER = """
    from tenwise_qt.api import hookimpl

    @hookimpl
    def tenwise_observer():
        return lambda turn: 1 / 0
"""


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command in this process, noting what it would ask of a window in `run.requests`."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    run.requests = []
    monkeypatch.setattr(
        "tenwise_qt.ui.app.launch.run_window",
        lambda host, instance, request, platform: run.requests.append(request) or 0,
    )
    return run


def test_the_script_and_python_m_give_the_version():
    script = Path(sysconfig.get_path("scripts"), "tenwise")
    installed = subprocess.run([script, "--version"], capture_output=True, text=True, check=True)
    assert installed.stdout == tenwise("--version").stdout == f"tenwise {__version__}\n"


def test_help_lists_the_commands_and_a_plugin_s_too(run, data_dir):
    source = """
        from tenwise_qt.api import Command, hookimpl

        @hookimpl
        def tenwise_commands():
            return [Command("greet", "be 100% polite", lambda app, arguments: 3)]
    """
    drop_in(data_dir, "greeter.py", source)
    status, out, _ = run("--help")
    assert status == 0
    assert all(word in out for word in ("history", "replay", "--seed", "be 100% polite"))
    assert run("greet")[0] == 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--mode", "chess"], "“chess”; the installed modes are: tenwise, sumstack"),
        (["--mode", "a\nb"], "no mode"),
        (["--mode", ""], "no mode"),
        (["--practice", "absent"], "practice variants"),
        (["--player", ""], "A name needs"),
        (["--player", "\u3164"], "A name needs"),
        (["histroy"], "neither a file nor a command"),
        (["history", "--player", "Nobody"], "no player called “Nobody”"),
    ],
)
def test_a_wrong_word_gets_one_line_and_status_2(run, words, cause):
    status, out, error = run(*words)
    assert (status, out, error.count("\n"), run.requests) == (2, "", 1, [])
    assert cause in error


@pytest.mark.parametrize(
    "text",
    ["", "42", "-5", "-h", "--mode", "--seed", "--", "history", "a=b c", "🎲", "\udcff", "x" * 9999],
    ids=lambda t: ascii(t)[:12],
)
def test_any_text_is_a_seed(run, text):
    assert run("--seed", text, "--mode", "sumstack")[0] == run("--mode=sumstack", f"--seed={text}")[0] == 0
    assert run.requests == [Request("sumstack", seed_from_text(text))] * 2
    assert 0 <= run.requests[0].seed < 2**32


def test_a_player_and_a_file_reach_the_window(run, monkeypatch):
    monkeypatch.chdir(GAME.parent)
    run("--player", "-history-", GAME.name)
    assert run.requests == [Request(player="-history-", file=str(GAME))]


def test_data_dir_moves_the_store_and_the_plugins(run, data_dir, tmp_path):
    drop_in(tmp_path / "other", "extra.py", FAILING_OBSERVER)
    run("--data-dir", tmp_path / "other")
    assert ((tmp_path / "other" / "store.sqlite").exists(), data_dir.exists()) == (True, False)
    for words in (
        ["--data-dir", tmp_path / "other", "plugins"],
        ["plugins", f"--data-dir={tmp_path / 'other'}"],
    ):
        assert "extra" in run(*words)[1]


@pytest.mark.parametrize("setting", ["", "relative"])
def test_the_default_folder_is_never_the_working_directory(monkeypatch, setting):
    monkeypatch.delenv("TENWISE_DATA_DIR")
    monkeypatch.setenv("XDG_DATA_HOME", setting)
    assert (data_folder().is_absolute(), data_folder().name) == (True, "tenwise")


def test_history_of_nothing_is_an_empty_list_and_makes_no_folder(run, data_dir):
    assert (run("history", "--json"), data_dir.exists()) == ((0, "[]\n", ""), False)


def test_history_lists_every_game_and_hides_the_seeds_still_in_play(run, host):
    model = open_model(host)
    over, going = play(game_of(model, "sumstack")), play(game_of(model, "tenwise"), 7)
    model.switch_player(host.players.add("Ζωή"))
    play(game_of(model, "tenwise"), 2)
    games = json.loads(run("history", "--json")[1])
    assert [
        [game[key] for key in ("mode", "seed", "code", "moves", "score", "finished")] for game in games[:2]
    ] == [
        ["sumstack", over.seed, code_for("sumstack", over.seed), over.session.moves, over.row.score, True],
        ["tenwise", None, None, 7, going.row.score, False],
    ]
    assert [game["player"] for game in games] == ["Player", "Player", "Ζωή"]
    for words in (["history", "--player", "ζωή"], ["--player", "ζωή", "history"]):
        heading, line = run(*words)[1].splitlines()
        assert (heading.split()[1], line.split()[1:4]) == ("PLAYER", ["Ζωή", "tenwise", "2"])


def test_history_holds_back_the_seed_for_as_long_as_the_game_can_be_undone(run, model):
    game = play(game_of(model, "tenwise"))
    listed = json.loads(run("history", "--json")[1])[0]
    assert (listed["finished"], listed["seed"], listed["code"]) == (True, None, None)
    game.seal()
    assert json.loads(run("history", "--json")[1])[0]["seed"] == game.seed


def test_history_of_a_damaged_store_says_so_and_leaves_it(run, data_dir):
    data_dir.mkdir()
    (data_dir / "store.sqlite").write_bytes(b"damaged" * 999)
    assert run("history") == (1, "", "tenwise: The saved games are damaged; open Tenwise to restore them.\n")
    assert run("replay", GAME)[0] == 0
    assert (data_dir / "store.sqlite").read_bytes() == b"damaged" * 999


def test_replay_works_the_result_out_and_believes_no_claim(run, tmp_path):
    frozen = json.loads((GAME.parent / "files.json").read_bytes())[1]
    (tmp_path / "boast").write_text(json.dumps(json.loads(GAME.read_bytes()) | {"score": 10**9, "moves": 1}))
    result = json.loads(run("replay", tmp_path / "boast", "--json")[1])
    assert [result[key] for key in ("score", "moves", "figures", "over")] == [
        frozen["score"],
        frozen["moves"],
        frozen["figures"],
        True,
    ]
    assert str(frozen["score"]) in run("replay", GAME)[1].split()


@pytest.mark.parametrize("words", [["replay"], ["replay", "--json"], []])
def test_a_bad_file_gets_one_sentence_on_standard_error(run, tmp_path, words):
    (path := tmp_path / "cut.tenwise").write_bytes(GAME.read_bytes()[:300])
    assert run(*words, path) == (1, "", "tenwise: Cannot open cut.tenwise: it is cut short.\n")


def test_after_a_double_click_a_bad_file_is_left_to_the_window(run, tmp_path, monkeypatch):
    with (tmp_path / "journal").open("w") as journal, monkeypatch.context() as patch:
        stream = os.fstat(journal.fileno())
        patch.setenv("JOURNAL_STREAM", f"{stream.st_dev}:{stream.st_ino}")
        for stderr in (None, journal):
            patch.setattr(sys, "stderr", stderr)
            run(tmp_path / "absent.tenwise")
    assert run.requests == [Request(file=str(tmp_path / "absent.tenwise"))] * 2


@pytest.mark.skipif(sys.platform == "win32", reason="there a double click gives no standard error")
def test_a_bad_file_is_left_to_the_window_unless_someone_reads_the_errors(run, tmp_path, monkeypatch):
    def status_with(stream):
        with stream, monkeypatch.context() as patch:
            patch.setattr(sys, "stderr", stream)
            return run(tmp_path / "absent.tenwise")[0]

    for unread in (tmp_path / "session.log", Path(os.devnull)):
        assert status_with(unread.open("w")) == 0
    for reader, writer in (os.pipe(), os.openpty()):
        assert status_with(os.fdopen(writer, "w")) == 1
        os.close(reader)
    assert len(run.requests) == 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("word", ["history", "--version"])
def test_output_that_cannot_be_written_gets_one_sentence(word):
    with Path("/dev/full").open("w") as full:
        env = os.environ | {"PYTHONUNBUFFERED": ""}
        result = subprocess.run([*TENWISE, word], stdout=full, stderr=subprocess.PIPE, text=True, env=env)
    assert (result.returncode, result.stderr) == (1, "tenwise: Cannot finish: No space left on device.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's home")
def test_a_data_folder_in_nobody_s_home_gets_one_sentence(run):
    status, _, error = run("--data-dir", "~nobody-here/x")
    assert (status, error.count("\n"), "“~nobody-here/x”" in error) == (2, 1, True)


def test_a_stored_name_opens_though_it_would_be_refused_today(run, host, data_dir):
    host.database.write(
        lambda connection: connection.execute("INSERT INTO players (id, name) VALUES (5, '\u3164')")
    )
    host.database.close()
    assert (run("--player", "\u3164")[0], run.requests) == (0, [Request(player="\u3164")])


def test_text_commands_load_no_widgets_and_nothing_that_reaches_a_network():
    script = (
        "import sys; from tenwise_qt.cli import main;"
        f"assert main(['history']) == main(['replay', {str(GAME)!r}]) == 0;"
        "print(sorted({'PySide6.QtGui', 'numpy', 'ssl', 'http', 'urllib.request'} & set(sys.modules)))"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == "[]"


def test_self_test_saves_a_picture_of_each_mode_and_keeps_no_game(data_dir, tmp_path):
    result, modes = (
        tenwise("--self-test", tmp_path / "new" / "pictures"),
        ("tenwise", "sumstack", "quick-ten"),
    )
    assert (result.returncode, result.stdout.split()) == (
        0,
        [word for mode in modes for word in (f"{mode}:", "ok")],
    )
    for mode in modes:
        assert QImage(str(tmp_path / "new" / "pictures" / f"{mode}.png")).width() >= 380
    assert not list(data_dir.glob("store*"))


def test_self_test_fails_on_a_fault_in_the_user_s_plugin(only_bundled, data_dir, tmp_path):
    only_bundled("slide")
    drop_in(data_dir, "faulty.py", FAILING_OBSERVER)
    result = tenwise("--self-test", tmp_path / "pictures")
    assert (result.returncode, "faulty" in result.stderr, "ZeroDivisionError" in result.stderr) == (
        1,
        True,
        True,
    )
