"""`tenwise new-plugin` writes plugins that pass `tenwise check-plugin`, which finds each kind of mistake."""

import json
import re
from pathlib import Path

import pytest

from tenwise_qt.checking.plugin_check import PluginCheck
from tenwise_qt.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def check(qapp, host):
    def check(path, actions=16):
        with PluginCheck(host, Path(path), actions) as checking:
            checking.run()
        return list(checking.findings)

    return check


@pytest.mark.parametrize("kind", ["game", "variant"])
def test_a_new_plugin_is_sound_and_is_never_overwritten(kind, check, data_dir, capsys):
    assert main(["new-plugin", "My-First", "--kind", kind]) == 0
    assert "tenwise check-plugin my_first" in capsys.readouterr().out
    assert check("my_first") == []
    (path := data_dir / "plugins" / "my_first.py").write_text("mine")
    assert (main(["new-plugin", "my_first"]), path.read_text()) == (1, "mine")


@pytest.mark.parametrize("name", ["random", "slide", "tenwise", "../up", "4x4", "", "é", "x" * 41])
def test_a_name_that_could_not_load_is_refused(name, data_dir, capsys):
    assert main(["new-plugin", name]) in (1, 2)
    assert "name" in capsys.readouterr().err and not (data_dir / "plugins").exists()


@pytest.mark.parametrize("name", [path.stem for path in sorted(EXAMPLES.glob("*.py"))])
def test_the_examples_are_sound(name, check):
    assert check(EXAMPLES / f"{name}.py", actions=4) == []


ACTIONS = 'actions=[Action("tick", "T", keys=["Up"]),\nAction("let-go", "L", keys=[{}])], # here\ntimed=True'
OBSERVER = "@hookimpl\ndef tenwise_observer():\n    return lambda turn: turn.oops  # here\n\n@hookimpl"
MISTAKES = {
    "“Lfet” is not the name of a key": ("ten_trail", "timed=True", ACTIONS.format('"Lfet"')),
    "“up” is on both “tick” and “let-go”": ("ten_trail", "timed=True", ACTIONS.format('"up"')),
    "refuses the timer's action “tock”": (
        "ten_trail",
        r'Timer:\n.*"tick"\)',
        'Timer:  # here\n        return Timer(1, "tock")',
    ),
    "the mode is not timed": ("ten_trail", r"(?s)-> Timer:(.*)timed=True", r"-> Timer:  # here\1timed=False"),
    "“tens”, which is not in Mode.figures": ("ten_trail", r"== 0\)", '== 0, figures={"tens": 1})  # here'),
    "asks for “tens”": ("ten_trail", r"self.board.show\(.*", r'\g<0>; self.stage.best("tens")  # here'),
    "an observer raised AttributeError": ("ten_trail", "@hookimpl", OBSERVER),
    "'Step' object has no attribute 'oops'": (
        "ten_trail",
        r"(?s)Dice,(.*)timed=True",
        r'Dice, Feat,\1feats=[Feat("long", "L", "L", lambda step: step.oops)],  # here\ntimed=True',
    ),
    "(6, 0) is off the grid": (
        "ten_trail",
        r"self.board.show\(.*",
        r"\g<0>; self.trail.show({(6, 0): 1})  # here",
    ),
    "dump() but no load()": (
        "ten_trail",
        r"    def status",
        r"    def dump(self, state): return state  # here\n\g<0>",
    ),
    "state.board is [": (
        "ten_trail",
        r"    def status",
        r"    def dump(self, s): return s\n    def load(self, data): return State(*data)  # here\n\g<0>",
    ),
    "ZeroDivisionError": ("ten_trail", r"state = state._replace\(trail=trail\)", "1 / 0  # here"),
    "SyntaxError": ("ten_trail", "REQUIRES_API = 2", "REQUIRES_API = = 2  # here"),
    "a second board": (
        "roman_numerals",
        r"(?s)square=100\)(.*)tryfirst(.*)return Roman",
        r"square=100)  # here\1wrapper\2yield; return Roman",
    ),
    "no mode “tenwize”": ("roman_numerals", r'"tenwise", (.*)', r'"tenwize", \1  # here'),
    "no attribute 'wel'": ("dig", r"state.well\[-1\] else None,", "state.wel else None,  # here"),
    "no attribute 'points'": ("dig", "saved=True,", "result=lambda window, game: game.points,  # here"),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_named_with_its_line(mistake, check, only_bundled, tmp_path):
    name, pattern, replacement = MISTAKES[mistake]
    only_bundled("feats", *{"roman_numerals": ["slide"], "dig": ["sumstack"]}.get(name, []))
    source = re.sub(pattern, replacement, (EXAMPLES / f"{name}.py").read_text("utf-8"), count=1)
    source = source.replace(
        "from tenwise_qt.api.tiles", "from tenwise_qt.api import Action\nfrom tenwise_qt.api.tiles"
    )
    (path := tmp_path / "mistaken.py").write_text(source, "utf-8")
    line = source[: source.index("# here")].count("\n") + 1
    first = check(path, actions=2)[0]
    assert (mistake in first.text, first.line) == (True, f"{path}:{line}"), first


def edited_template(data_dir, *changes):
    main(["new-plugin", "pairs"])
    source = (path := data_dir / "plugins" / "pairs.py").read_text("utf-8")
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    path.write_text(source, "utf-8")
    return path


DEAL = [("import Cell", "import Action, Cell"), ("help=[how]", 'actions=[Action("deal", "Deal")]')]
DEALT = (
    "if action not in",
    'if action == "deal": return Step(state._replace(slips=9))\n        if action not in',
)


@pytest.mark.parametrize(
    ("changes", "remarks"),
    [
        ([*DEAL, DEALT], []),
        (DEAL, ["  (apply() refused every “deal”)"]),
        ([*DEAL, DEALT, ("{cell[0]},{cell[1]}", "x")], ["  (apply() refused every click, such as “x”)"]),
    ],
)
def test_what_the_rules_always_refuse_is_mentioned(changes, remarks, qapp, host, data_dir):
    told = []
    with PluginCheck(host, edited_template(data_dir, *changes), 16) as checking:
        checking.run(told.append)
    assert (told[1:], list(checking.findings)) == (remarks, [])


def test_a_game_that_ends_early_is_played_until_it_has_scored(check, data_dir):
    (finding,) = check(edited_template(data_dir, ('sound("clear"', 'sound("ding"')), actions=200)
    assert "no sound 'ding'" in finding.text


@pytest.mark.parametrize(("painted", "problems"), [("self.shown.board", 0), ("self.shown.bord", 1)])
def test_a_drawing_may_count_on_show_having_come_first(painted, problems, check, data_dir):
    drawing = f"        stage.draw(self.board.rect(), lambda painter: {painted})\n"
    show = "    def show(self, state: State) -> None:\n"
    path = edited_template(data_dir, (show, f"{drawing}{show}        self.shown = state\n"))
    assert len(check(path)) == problems


def test_the_command_needs_no_display_and_stores_no_game(tenwise, tmp_path, monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    source = (EXAMPLES / "ten_trail.py").read_text("utf-8").replace("state.seconds - 1", "next(TIMES)")
    (tmp_path / "wayward.py").write_text(f"{source}\nTIMES = iter(range(999, 0, -1))", "utf-8")
    result = tenwise("check-plugin", "wayward.py", cwd=tmp_path)
    told = r"wayward.py:\d+: .* another game: state.seconds is \d+, not \d+ "
    told += r"\(mode “ten-trail”, seed 0, action \d+, “tick”\)"
    assert (result.returncode, bool(re.search(told, result.stdout))) == (1, True), result
    assert json.loads(tenwise("history", "--json").stdout) == []
