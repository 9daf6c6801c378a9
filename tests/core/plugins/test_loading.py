"""Where plugins come from, and what happens to those that cannot load."""

import json
import os
import struct
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from driver import drop_in
from tenwise_qt.cli import main
from tenwise_qt.core import host as host_module
from tenwise_qt.core.plugins.discovery import find_plugins
from tenwise_qt.ui.settings.locales import catalogue_names

API = "from tenwise_qt.api import *\n"
SOUND = API + "@hookimpl\ndef tenwise_menu_items(): return [MenuItem(tr('Hello'), print)]\n"


def giving(hook, answer):
    return f"{API}@hookimpl\ndef tenwise_{hook}(): return {answer}\n"


def variant_with(setting):
    return giving("variants", f"[Variant('v', 'V', mode='tenwise', settings=[{setting}])]")


BAD = {
    "syntax error": ("def (", "SyntaxError"),
    "not text": ("\0", "null bytes"),
    "missing import": ("import no_such_module", "No module named 'no_such_module'"),
    "exit on import": ("raise SystemExit(3)", "SystemExit: 3"),
    "exit in a hook": (giving("modes", "__import__('sys').exit()"), "SystemExit"),
    "markup": ("raise ValueError('<b>bold</b>\\nline')", "<b>bold</b> line"),
    "misspelt hook": (giving("varaints", "[]"), "no hook called tenwise_varaints"),
    "misspelt argument": (API + "@hookimpl\ndef tenwise_rules(optoins): pass", "optoins"),
    "unmarked hook": ("def tenwise_modes(): return []", "not marked with @hookimpl"),
    "no hooks": ("", "no Tenwise hooks"),
    "duplicate mode": (giving("modes", "[Mode('tenwise', 'Mine')]"), "“tenwise” is already taken"),
    "duplicate variant": (giving("variants", "[Variant('rewind', 'R', mode='tenwise')]"), "already taken"),
    "duplicate command": (giving("commands", "[Command('plugins', '', print)]"), "already taken"),
    "duplicate action": (
        giving("modes", "[Mode('m', 'M', actions=[Action('a', 'A')] * 2)]"),
        "“a” is already",
    ),
    "not a list": (giving("modes", "Mode('m', 'M')"), "should give list, not Mode"),
    "wrong item": (giving("variants", "['v']"), "should give Variant, not str"),
    "wrong field": (giving("modes", "[Mode('m', 7)]"), "Mode.title"),
    "wrong keys": (giving("modes", "[Mode('m', 'M', actions=[Action('a', 'A', keys='Up')])]"), "Action.keys"),
    "wrong icon": (giving("modes", "[Mode('m', 'M', actions=[Action('a', 'A', icon='x')])]"), "not one of"),
    "wrong picture": (giving("modes", "[Mode('m', 'M', help=[HelpTopic('a', 'b', [1])])]"), "picture"),
    "no best games": (giving("modes", "[Mode('m', 'M', best_games=0)]"), "Mode.best_games"),
    "wrong function": (giving("menu_items", "[MenuItem('M', None)]"), "MenuItem.run"),
    "wrong default": (variant_with("Setting('s', 'S', {'a': 'A'}, 'b')"), "not among its choices"),
    "list default": (variant_with("Setting('s', 'S', {'a': 'A'}, ['a'])"), "Setting.default"),
    "wrong id": (giving("modes", "[Mode('My Game', 'M')]"), "lower-case"),
    "half a game": (giving("modes", "[Mode('m', 'M')]"), "has no tenwise_spawn_policy"),
    "newer API": (SOUND + "REQUIRES_API = API_VERSION + 1", "needs a newer Tenwise"),
}


def listed(host):
    return {plugin.name: plugin for plugin in host.registry.plugins()}


@pytest.mark.parametrize("fault", BAD)
def test_a_plugin_that_cannot_load_is_named_once_logged_and_left_out(host, data_dir, fault):
    source, cause = BAD[fault]
    declared = len(host.registry.declared(object))
    drop_in(data_dir, "bad.py", source)
    drop_in(data_dir, "good.py", SOUND)
    host.load_plugins()
    [message] = host.notices.posted
    assert "“bad”" in message and cause in message and "\n" not in message
    assert [name for name, plugin in listed(host).items() if plugin.state != "on"] == ["bad"]
    assert listed(host)["bad"].state == "failed" and cause in listed(host)["bad"].reason
    assert len(host.registry.declared(object)) == declared + 1
    log = (data_dir / "tenwise.log").read_text("utf-8")
    assert message in log and "Traceback" in log


def test_both_games_play_beside_every_bad_plugin_and_messages_are_plain_text(launch, data_dir):
    for number, (source, _) in enumerate(BAD.values()):
        drop_in(data_dir, f"bad{number}.py", source)
    app = launch(seed=1)
    assert len(app.notices) == len(BAD)
    assert {label.textFormat() for label in app.window.notices.findChildren(QLabel)} == {Qt.PlainText}
    for mode, keys in (("tenwise", ["Left", "Right"]), ("sumstack", ["Space", "Return"])):
        app.click(app.window.body.header.mode_buttons[mode])
        app.key(*keys)
        assert (app.game.mode.id, app.game.session.moves > 0) == (mode, True)


@pytest.mark.parametrize("name", ["random", "this", "pluggy", "tenwise_slide"])
def test_a_file_named_like_another_module_never_runs_or_hides_it(host, data_dir, name):
    before = sys.modules.get(name)
    drop_in(data_dir, f"{name}.py", "raise SystemExit('ran')")
    host.load_plugins()
    assert listed(host)[name].reason == "its name is that of another Python module; rename it"
    assert sys.modules.get(name) is before
    assert str(data_dir / "plugins") not in sys.path


def test_a_failed_file_leaves_no_half_module(host, data_dir):
    drop_in(data_dir, "half.py", "ready = True\n1 / 0")
    host.load_plugins()
    assert listed(host)["half"].state == "failed" and "half" not in sys.modules


def test_namesakes_are_listed_apart_and_the_first_keeps_working(host, data_dir):
    drop_in(data_dir, "rewind.py", SOUND)
    drop_in(data_dir, "rewind/__init__.py", SOUND)
    host.load_plugins()
    states = [(name, each.state) for name, each in listed(host).items() if name.startswith("rewind")]
    assert states == [("rewind", "on"), ("rewind (2)", "failed"), ("rewind (3)", "failed")]
    assert host.registry.rules("tenwise", {"rewind": {}}).redo_limit


def test_files_and_packages_load_and_other_things_are_passed_over(host, data_dir):
    drop_in(data_dir, "one-file.py", SOUND + "__version__ = '0.3'")
    drop_in(data_dir, "parcel/__init__.py", "from ._hooks import tenwise_menu_items")
    drop_in(data_dir, "parcel/_hooks.py", SOUND)
    for name in ("notes.txt", "._one-file.py", "_private.py", "plain_folder/module.py"):
        drop_in(data_dir, name, "1 / 0")
    host.load_plugins()
    assert [tuple(each) for each in host.registry.plugins() if each.origin != "bundled"] == [
        ("one-file", "0.3", "folder", "on", None),
        ("parcel", "", "folder", "on", None),
    ]


def test_one_bad_entry_point_does_not_stop_the_next(host, distribution, tmp_path, monkeypatch):
    site = tmp_path / "site"
    distribution(site, "a_garbled", "", "[tenwise]\nno equals sign\n")
    distribution(site, "b_broken", "import no_such_module")
    launcher = "[console_scripts]\nmine = tenwise_qt.cli:main\n[tenwise]\nc_sound = c_sound\n"
    distribution(site, "c_sound", SOUND, launcher)
    monkeypatch.syspath_prepend(site)
    host.load_plugins()
    assert listed(host)["b_broken"][:4] == ("b_broken", "2.5", "installed", "failed")
    assert listed(host)["c_sound"] == ("c_sound", "2.5", "installed", "on", None)


def test_a_hook_from_a_later_api_may_be_optional(host, data_dir):
    drop_in(data_dir, "early.py", SOUND + "@hookimpl(optionalhook=True)\ndef tenwise_future(): pass")
    host.load_plugins()
    assert listed(host)["early"].state == "on"


def test_a_package_brings_its_own_translations(host, data_dir):
    host.catalogues_for = lambda choice: catalogue_names([choice])
    host.speak("nl_BE")  # which Tenwise itself need not have
    drop_in(data_dir, "greeter/__init__.py", SOUND)
    folder = data_dir / "plugins/greeter/locale/nl/LC_MESSAGES"
    folder.mkdir(parents=True)
    index = struct.pack("<11I", 0x950412DE, 0, 1, 28, 36, 0, 0, 5, 44, 5, 50)
    (folder / "tenwise.mo").write_bytes(index + b"Hello\0Hallo\0")
    host.load_plugins()
    assert host.registry.declared(object)[-1].title == "Hallo"


@pytest.mark.parametrize("python_path", ["", os.pathsep])
def test_nothing_loads_from_the_working_directory(tenwise, distribution, tmp_path, python_path):
    here, trap = tmp_path / "here", "open('ran', 'w').close()\n" + SOUND
    distribution(here, "lurker", trap)
    for name in ("plugins/dropped.py", "tenwise/plugins/dropped.py"):
        (here / name).parent.mkdir(parents=True)
        (here / name).write_text(trap, "utf-8")
    home = str(tmp_path / "home")
    no_data_folder = {"TENWISE_DATA_DIR": "", "XDG_DATA_HOME": "", "HOME": home} if os.name == "posix" else {}
    result = tenwise("plugins", "--json", cwd=here, PYTHONPATH=python_path, **no_data_folder)
    assert not {"lurker", "dropped"} & {plugin["name"] for plugin in json.loads(result.stdout)}
    assert not (here / "ran").exists()


def test_the_plugins_command_prints_a_table_or_json(data_dir, capsys):
    drop_in(data_dir, "chatty.py", SOUND + "print('hello')\n__version__ = '1.2'")
    drop_in(data_dir, "bad.py", "1 / 0")
    assert main(["plugins", "--json"]) == 0
    rows = {row["name"]: row for row in json.loads(capsys.readouterr().out)}
    assert rows["chatty"] == {
        "name": "chatty",
        "version": "1.2",
        "origin": "folder",
        "state": "on",
        "reason": None,
    }
    assert (rows["bad"]["state"], rows["bad"]["reason"]) == ("failed", "ZeroDivisionError: division by zero")
    assert (rows["slide"]["origin"], rows["slide"]["state"]) == ("bundled", "on")
    assert main(["plugins"]) == 0
    heading, *lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert heading == ["NAME", "VERSION", "ORIGIN", "STATE", "REASON"]
    assert [line[0] for line in lines] == list(rows)
    assert ["chatty", "1.2", "folder", "on", "-"] in lines


def test_safe_mode_runs_only_bundled_plugins(data_dir, distribution, tmp_path, monkeypatch, capsys):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w').close()\n" + SOUND
    drop_in(data_dir, "dropped.py", trap)
    distribution(tmp_path / "site", "pipped", trap)
    monkeypatch.syspath_prepend(tmp_path / "site")

    def origins(*options):
        assert main([*options, "plugins", "--json"]) == 0
        return {row["origin"] for row in json.loads(capsys.readouterr().out)}

    assert origins("--safe-mode") == {"bundled"} and not (tmp_path / "ran").exists()
    assert origins() == {"bundled", "installed", "folder"} and (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("gone", "left", "keys"),
    [("slide", "sumstack", ["Space", "Return"]), ("sumstack", "tenwise", ["Left", "Up"])],
)
def test_either_game_plays_and_practises_with_the_other_removed(launch, monkeypatch, gone, left, keys):
    launch(mode="sumstack" if gone == "sumstack" else "tenwise").quit()
    sources = [source for source in find_plugins(None) if source.name != gone]
    monkeypatch.setattr(host_module, "find_plugins", lambda *_, **__: sources)
    for name in [name for name in sys.modules if name.partition(".")[0] == f"tenwise_{gone}"]:
        monkeypatch.setitem(sys.modules, name, None)  # so that importing it fails
    app = launch()
    assert list(app.window.body.header.mode_buttons) == [left]
    for practice in (False, True):
        app.key(*keys)
        assert (app.practising, app.game.session.moves > 0, app.notices) == (practice, True, [])
        app.key("Ctrl+P")
