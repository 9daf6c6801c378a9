import pytest

from skill_learners import play_round
from store_tools import answer
from tenwise_progress.results import standings
from tenwise_qt.api import UserError
from tenwise_qt.core.host import PluginApp
from tenwise_typed_skills import _saved
from tenwise_typed_skills._reading import as_typed, read_facts

OTHERS = "\n100 + 1\n100 + 2"


@pytest.mark.parametrize(
    "line",
    [
        *("7 × 8 = 56", "7x8=56", "7 X 8", "7*8=", "7·8 = ?", "7 x 8 = __", "7×8=□", "56 = 7 × 8", "7x8\t56"),
        *(
            "7x8;56",
            "7x8,56",
            '"7x8","56"',
            "7x8 =\t56",
            "1. 7 x 8 = 56",
            "• 7x8",
            "\ufeff7x8",
            "\u0667 × \u0668 = \u0665\u0666",
        ),
        *("\uff17×\uff18\uff1d\uff15\uff16", "Sevens\n\n7x8", "Question\tAnswer\n7x8\t56\n\t", "7x8\n7 × 8"),
    ],
)
def test_a_fact_is_read_however_it_is_typed(line):
    assert read_facts(line + OTHERS) == read_facts("7 × 8 = 56" + OTHERS)
    assert read_facts(line + OTHERS)[0][:2] == ("7 × 8 = ?", 56)


@pytest.mark.parametrize(
    ("line", "text", "number"),
    [
        ("25+?=50", "25 + ? = 50", 25),
        ("_ - 3 = 9", "? − 3 = 9", 12),
        ("12:4", "12 ÷ 4 = ?", 3),
        ("half of 12 = 6", "half of 12 = ?", 6),
        ("Days in a week? = 7", "Days in a week = ?", 7),
        ("2 + 3 = 4 + ?", "2 + 3 = 4 + ?", 1),
    ],
)
def test_other_questions_are_read_and_can_be_edited_again(line, text, number):
    question = read_facts(line + OTHERS)[0]
    assert question[:2] == (text, number) and read_facts(as_typed(question) + OTHERS)[0] == question


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1+1\n\n7x8=54", "Line 3, “7x8=54”: the answer is 56."),
        ("7/2", "one whole answer"),
        ("1/0", "one whole answer"),
        ("3-5", "one whole answer"),
        ("0 x ? = 0", "one whole answer"),
        ("a year = 1000", "one whole answer"),
        ("half of 12", "with its answer"),
        ("? + ? = 4", "with its answer"),
        ("1+" * 99 + "1", "too long"),
        ("1+1\n2+0\n3+0", "three different answers"),
        ("", "three different answers"),
        ("1+1\n" * 100_000, "up to 60"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_used_is_named(text, said):
    with pytest.raises(UserError, match=said):
        read_facts(text)


def type_skill(app, name, facts, which=0):
    app.menu("View", "Your own skills…")
    app.dialog.which.setCurrentIndex(which)
    app.dialog.name.setText(name)
    app.dialog.facts.setPlainText(facts)
    answer(app, "Save")


def test_a_typed_skill_is_on_the_map_earns_stars_and_keeps_them_through_an_edit(launch):
    app = launch()
    app.menu("View", "Progress")
    type_skill(app, "Sevens", "7x6\n7x7\n7x8=54")
    assert "the answer is 56" in app.dialog.problem.text() and "7x6" in app.dialog.facts.toPlainText()
    app.dialog.facts.setPlainText("7x6\n7x7\n7x8")
    answer(app, "Save")
    *_, id_ = app.window.pages.current().map.stops
    play_round(player := app.games.player_for("progress"), lambda state: state.shown.question.answer, id_)
    type_skill(app, "Harder sevens", "7x7\n7x8\n7x9", which=1)
    standing = standings(player)[id_]
    assert (standing.skill.name, [fact.stars for fact in standing.facts.values()]) == (
        "Harder sevens",
        [3, 3, None],
    )


def test_copies_merge_in_any_order_and_a_deletion_travels(host):
    app = PluginApp(host, "class")
    _saved.save(app, None, "Sevens", read_facts("7x6\n7x7\n7x8"))
    (id_,) = first = _saved.packed(app)
    _saved.save(app, id_, "", [])
    deleted = _saved.packed(app)
    for order in ([first, deleted], [deleted, first, first]):
        app.data_of("typed-skills").clear()
        for each in order:
            _saved.merge(app, each)
        assert _saved.packed(app) == deleted and id_ not in app.skills()


@pytest.mark.parametrize("record", [None, [1, "A", [["1 + 1", 2]]], [1, "A", [["?", 1000]]], ["1", "A", []]])
def test_an_unsound_record_is_passed_over(host, record):
    _saved.merge(app := PluginApp(host, "class"), {"typed-0123456789": record})
    assert _saved.packed(app) == {}


def test_every_wrong_line_is_named_and_closing_asks_before_it_drops_the_typing(launch):
    app = launch()
    type_skill(app, "Sevens", "7x6=1\n7x7\n7x8=54")
    editor = app.dialog
    assert [line[:6] for line in editor.problem.text().splitlines()] == ["Line 1", "Line 3"]
    answer(app, "Cancel")
    answer(app, "Cancel")
    assert app.dialog is editor and "7x7" in editor.facts.toPlainText()
    answer(app, "Cancel")
    answer(app, "Close")
    assert app.dialog is None
