"""What the host lets through of plugins' skills and attempts."""

import pytest

from driver import drop_in
from store_tools import open_model
from tenwise_qt.api import Setup
from tenwise_qt.base.errors import PluginError

SKILL = """
from tenwise_qt.api import Question, Shape, Skill, hookimpl

@hookimpl
def tenwise_skills():
    given = dict(facts={{"a": "A"}}, ask=lambda fact: [Question("1 + 1 = ?", 2)]) | dict({fields})
    return [Skill(given.pop("id", "mine"), "Mine", **given)]
"""
REPORTER = """
from tenwise_qt.api import Attempt, hookimpl

@hookimpl
def tenwise_observer():
    return lambda turn: [Attempt("mine", "a", True, luck={luck})]

@hookimpl
def tenwise_attempted(player, attempts):
    heard = [each.help for each in attempts if each.skill == "mine"]
    player.data["heard"] = player.data.get("heard", []) + heard
"""


def load(host, data_dir, source):
    drop_in(data_dir, "mine.py", source)
    host.load_plugins()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("id='doubles'", "already taken"),
        ("id='Mine!'", "lower-case"),
        ("facts={}", "Skill.facts"),
        ("facts={'1 + 1': 'A'}", "no space"),
        ("builds_on='doubles'", "Skill.builds_on"),
    ],
)
def test_an_unsound_skill_fails_its_plugin_and_spares_the_rest(host, data_dir, fields, cause):
    load(host, data_dir, SKILL.format(fields=fields))
    assert len(host.skills()) == 12 and cause in host.faults.causes["mine"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("ask=lambda fact: []", "Skill.ask"),
        ("ask=lambda fact: [Question('1 + 1', 2)]", "one question mark"),
        ("ask=lambda fact: [Question('?', -1)]", "Question.answer"),
        ("picture=lambda *_: [Shape('star', 0, 0)]", "Shape.kind"),
        ("picture=lambda *_: 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_fault_in_a_skills_function_is_its_own_plugins(host, data_dir, fields, cause):
    load(host, data_dir, SKILL.format(fields=fields))
    skill = host.skills()["mine"]
    with pytest.raises(PluginError), host.faults.blame("progress"):
        skill.picture(skill.ask("a")[0], False)
    assert list(host.faults.causes) == ["mine"] and cause in host.faults.causes["mine"]
    assert "mine" not in host.skills()


def test_attempts_are_heard_only_as_far_as_they_show_what_the_player_knows(host, data_dir):
    load(host, data_dir, REPORTER.format(luck=0.5))
    model = open_model(host)
    model.start("practice", Setup("tenwise", 1, options={"rewind": {}}))
    game = model.game
    game.play("left")
    game.rewind()
    game.play("left")  # a second time
    game.play("right", automatic=True)
    game.take_hint()
    game.play("left")
    assert model.games.player_for("mine").data["heard"] == ["none", "answer"]


def test_an_impossible_attempt_fails_its_plugin(host, data_dir):
    load(host, data_dir, REPORTER.format(luck=2))
    (model := open_model(host)).start("practice", Setup("tenwise", 1))
    model.game.play("left")
    assert host.faults.causes == {"mine": "Attempt.luck is out of range"}
