import ast
import json
import operator
import shutil
from pathlib import Path

import pytest

from skill_learners import CLAIMS, LADDER
from tenwise_qt.cli import main

EXAMPLE = Path(__file__).parents[3] / "examples" / "two_times.py"
each_skill = pytest.mark.parametrize("skill", LADDER.values(), ids=list(LADDER))


def value(node):
    if isinstance(node, ast.Constant):
        return node.value
    return {ast.Add: operator.add, ast.Sub: operator.sub}[type(node.op)](value(node.left), value(node.right))


def sides(text):
    return {value(ast.parse(side.strip().replace("−", "-"), mode="eval").body) for side in text.split("=")}


def questions(skill):
    return [question for fact in skill.facts for question in skill.ask(fact)]


@each_skill
def test_every_answer_and_working_is_true_and_shows_the_answer(skill):
    for question in questions(skill):
        assert len(sides(question.text.replace("?", str(question.answer)))) == 1, question
        assert len(sides(question.solution)) == 1 and str(question.answer) in question.solution.split()


@each_skill
def test_every_question_has_a_picture_of_its_own_and_none_belongs_to_two_facts(skill):
    asked = questions(skill)
    assert len(set(asked)) == len(asked)
    pictures = {(question.answer, tuple(skill.picture(question, False))) for question in asked}
    assert len({picture for _, picture in pictures}) == len(pictures)


def test_each_skill_builds_on_earlier_ones():
    order = list(LADDER)
    assert len(order) == 12
    assert all(order.index(below) < order.index(id_) for id_ in order for below in LADDER[id_].builds_on)


def test_adding_through_ten_is_shown_as_that_move():
    question = LADDER["add-through-10"].ask("8+5")[0]
    assert question.solution == "8 + 5 = 8 + 2 + 3 = 13"
    assert [shape.text for shape in LADDER["add-through-10"].picture(question, False) if shape.text] == ["2"]


@pytest.mark.parametrize("number", range(len(CLAIMS)), ids=list(CLAIMS))
def test_the_stars_are_honest(number):
    """One run in two skills. The benchmark has many, in all of them."""
    holds, skills = list(CLAIMS.values())[number], list(LADDER.values())
    assert holds(LADDER["pairs-10"], number) and holds(skills[number % len(skills)], number)


def test_the_command_lists_every_skill_with_a_strangers_last(data_dir, capsys):
    (data_dir / "plugins").mkdir(parents=True)
    shutil.copy(EXAMPLE, data_dir / "plugins")
    assert main(["skills", "--json"]) == 0
    *ladder, strangers = json.loads(capsys.readouterr().out)
    assert [skill["id"] for skill in ladder] == list(LADDER)
    assert (strangers["name"], strangers["prerequisites"]) == ("Two times table", ["doubles"])
    assert [strangers["facts"][6][key] for key in ("id", "question", "answer")] == ["2x7", "2 × 7 = ?", 14]
    assert len(EXAMPLE.read_text("utf-8").splitlines()) < 60
