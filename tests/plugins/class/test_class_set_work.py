"""Set work as a pupil does it, and as it is counted over the weeks."""

from datetime import date, timedelta

import pytest

from driver import flush
from teaching_tools import answer, named, new_class, set_work
from tenwise_class._set_work import assignments, done, groups, terms
from tenwise_class._set_work.terms import Task
from tenwise_class._set_work.words import week_text
from tenwise_progress.results import next_round
from tenwise_qt.api import Setup
from tenwise_qt.core.host import PluginApp

MONDAY = date(2026, 9, 7)


@pytest.fixture
def app(launch):
    app = launch(mode="tenwise")
    app.window.appearance.preferences.set("animation", "off")
    app.window.model.ask_to_give_up = lambda game, go_on: go_on()
    app.api = app.plugin_window("class")
    app.class_ = new_class(app.api, "Ann", "Bo")
    yield app
    assert app.host.notices.posted == []


@pytest.fixture
def class_(host):
    return new_class(PluginApp(host, "class"), "Ann", "Bo")


@pytest.fixture
def on_day(monkeypatch):
    return lambda number: monkeypatch.setattr(terms, "today", lambda: MONDAY + timedelta(number))


def sit_down(app, name):
    app.api.switch_player(named(app.class_, name).player)
    app.activate()


def seconds(app):
    return [round(duty.effort.seconds) for duty in done.duties(app.api.player)]


def is_alone(app):
    body = app.window.body
    return not any(part.isVisible() for part in (body.side_bar, body.header.modes, body.header.tabs))


def buttons(app):
    card = app.page.result
    return [
        (each.side_icon, each.mapTo(app.window, each.rect().center()))
        for each in (card.next_step, *card.tools.values())
    ]


def test_a_round_is_never_cut_short_and_ends_with_its_stars_and_the_same_buttons(app):
    set_work(app.class_, "pairs-10", minutes=2)
    sit_down(app, "Ann")
    assert (app.way, app.page.panel.share) == ("set-round", 0)
    answer(app, 20, seconds=4)
    assert "3 stars" in app.page.result.spoken() and "1 minute left" in app.page.result.spoken()
    assert 0.6 < app.page.panel.share < 0.8
    before = buttons(app)
    app.offer("Keep going")
    answer(app, 15)
    assert done.has_finished(app.api.player) and not app.game.finished and is_alone(app)
    answer(app, 5)
    assert "20 of 20" in app.page.result.spoken() and "All done!" in app.page.result.spoken()
    assert app.page.panel.share == 1 and app.page.result.figures == {}
    assert buttons(app) == before and [icon for icon, _ in before] == ["play", "people"]
    assert is_alone(app)
    app.offer("Play for fun")
    assert app.way == "quick-ten" and not is_alone(app)


def test_a_round_under_way_is_taken_up_again(app):
    set_work(app.class_)
    sit_down(app, "Ann")
    answer(app, 2)
    left_off = app.state
    for name in ("Bo", "Ann"):
        sit_down(app, name)
    assert app.state == left_off and len(left_off.answers) == 2


def test_a_round_counts_wherever_it_was_started_for_the_work_that_it_suits(app):
    for skill in ("doubles", "pairs-10", ""):
        set_work(app.class_, skill, minutes=1)
    sit_down(app, "Ann")
    app.api.play("quick-ten", Setup("quick-ten", start=next_round(app.api.player, "pairs-10")), afresh=True)
    answer(app, 8, seconds=10.1)
    assert seconds(app) == [0, 61, 20]


def test_a_game_counts_in_practice_only_with_the_variants_that_were_set(app):
    set_work(app.class_, mode="tenwise", options={"lit-pairs": {}})
    sit_down(app, "Ann")
    for variants, counted in (({}, 0), ({"lit-pairs": {}, "rewind": {}}, 10)):
        app.api.practise("tenwise", variants)
        app.wait(10)
        app.key("Left", "Up", "Right")
        assert seconds(app) == [counted]


def test_a_new_game_opens_with_its_lesson_and_an_idle_one_does_no_work(app, newcomers):
    options = {"own-pace": {"speed": "slow"}, "endless-well": {}, "not-installed": {}}
    set_work(app.class_, mode="sumstack", options=options, minutes=1)
    sit_down(app, "Ann")
    assert (app.way, app.game.mode.id) == ("lesson", "sumstack") and is_alone(app)
    app.offer("Skip")
    assert (app.way, app.game.options) == ("set-work", {"own-pace": {"speed": "slow"}, "endless-well": {}})
    app.key("Space")
    app.wait(90)
    assert app.game.session.moves > 2 and seconds(app) == [0]
    for key in ("Left", "Right"):
        app.key(key)
        app.wait(20)
    flush()
    assert app.game.outcome == "won" and "All done!" in app.page.result.spoken()


def test_work_that_needs_a_missing_plugin_is_passed_over(app):
    set_work(app.class_, "elsewhere")
    set_work(app.class_, "doubles")
    sit_down(app, "Ann")
    assert app.state.shown.skill == "doubles"


@pytest.mark.parametrize(
    ("repeat", "weeks"),
    [
        ("daily", ["–", "1 day", "0 days", "0 days"]),
        ("weekly", ["–", "Done", "5 of 20 min", "0 of 20 min"]),
        ("once", ["–", "Done", "Done", "Done"]),
    ],
)
def test_past_weeks_keep_the_terms_of_their_time(class_, on_day, repeat, weeks):
    on_day(0)
    set_work(class_, minutes=10, repeat=repeat)
    (work,), ann = assignments.of_class(class_), named(class_, "Ann")
    for day, minutes in ((0, 10), (2, 6), (7, 5)):
        on_day(day)
        done.add_time(ann, work, 60 * minutes)
    assignments.save(class_, work.terms._replace(minutes=20), work)
    on_day(14)
    (work,), sheet = assignments.of_class(class_), done.Timesheet(ann)
    assert [week_text(sheet.week(work, MONDAY + timedelta(weeks=n))) for n in range(-1, 3)] == weeks
    assert done.has_work_left(ann.player) == (repeat != "once")
    assert assignments.to_undo([work]) is None


def test_a_pupil_who_joins_a_group_later_owes_nothing_for_earlier_weeks(class_, on_day):
    on_day(0)
    set_work(class_, only=["Ann"], repeat="weekly")
    (work,), (ann, bo) = assignments.of_class(class_), class_.pupils()
    on_day(7)
    groups.save(class_, [bo.id], group=work.terms.group)
    due = [
        [done.Timesheet(each).week(work, MONDAY + timedelta(n)) is not None for n in (0, 7)]
        for each in (ann, bo)
    ]
    assert due == [[True, False], [False, True]]


def test_the_earlier_releases_work_goes_on_with_its_minutes(class_):
    stored = {"stamp": 1, "pace": "slow", "help": True, "single_blocks": False, "minutes": 15}
    ann, bo = class_.pupils()
    class_.put("earlier-work", stored | {"id": "a", "mode": "quick-ten", "pairs": ["3+7"]})
    bo.put("earlier-work", stored | {"id": "b", "mode": "sumstack", "pairs": ["4+6"]})
    ann.add("earlier-work/a", 240_000)
    ((work, effort),) = done.duties(ann.player)
    assert (work.terms.task, effort) == (Task("pairs-10", ("3+7",)), (240, 15))
    assert done.duties(bo.player)[0].assignment.terms.task.options == {
        "endless-well": {},
        "chosen-bonds": {"pairs": ["4+6"]},
        "own-pace": {"speed": "slow"},
        "lit-preview": {},
    }
    assignments.save(class_, work.terms._replace(minutes=4), work)
    assert done.has_finished(ann.player) and not done.has_finished(bo.player)


@pytest.mark.parametrize("junk", [7, "text", [], [[]], [{"task": 1}], {"id": 3}, [None, None, None], [1, 2]])
def test_labels_of_any_form_from_a_file_do_no_harm(class_, junk):
    set_work(class_, only=["Ann"])
    (work,), bo = assignments.of_class(class_), named(class_, "Bo")
    for key in ("work/x", "earlier-work", f"group/{work.terms.group}"):
        class_.put(key, junk)
        bo.put(key, junk)
    assert assignments.of_class(class_) == [work] and done.duties(bo.player) == []
