"""A class with a history and set work, for the tests and the benchmark of the teacher's page."""

import random
from datetime import date, timedelta

from driver import flush
from skill_learners import LADDER
from tenwise_class import _roll
from tenwise_class._set_work import assignments, groups
from tenwise_class._set_work.terms import Task, Terms
from tenwise_class._ui import page
from tenwise_progress import results
from tenwise_progress._records import entry_text


def new_class(app, *names, called="3A"):
    def add():
        class_ = _roll.add_class(app, called)
        _roll.add_pupils(app, class_, [_roll.Newcomer(name) for name in names])
        return class_

    return app.roster.all_or_nothing(add)


def named(class_, name):
    return next(each for each in class_.pupils() if each.name == name)


def set_work(class_, skill="", facts=(), mode="", options=None, only=(), **terms):
    group = groups.save(class_, [named(class_, name).id for name in only]) if only else ""
    return assignments.save(class_, Terms(Task(skill, facts, mode, options or {}), group, **terms))


def records_of(days):
    """From (days ago, skill, {fact: (tries, right)}), all with no picture."""
    records = {}
    for back, skill, facts in days:
        day, rows = (
            date.today() - timedelta(back),
            {f"n{id_}": (n, right, 111 * n) for id_, (n, right) in facts.items()},
        )
        records.setdefault(f"asked/{skill}/{day:%Y-%m}", {})[f"{day:%d} run 0"] = entry_text(0, rows)
        records.setdefault(f"time/{day:%Y-%m}", {})[f"{day:%d} run 0"] = entry_text(400_000, {})
    return records


def give_answers(pupil, *days):
    results.store(pupil.player, results.combined(results.tallies_of(pupil.player), records_of(days)))


def give_history(class_, days, every=1):
    """Pupils climb at their own pace and review one skill a day. Some guess, and some stay away."""
    chance, skills = random.Random(1), list(LADDER.values())
    for number, pupil in enumerate(class_.pupils()):
        top, played = chance.randint(3, len(skills)), []
        weak = chance.choice([*list(skills[top - 1].facts)[:2], None, None, None])
        for back in range(9 * (number % 11 == 3), days, every):
            now = top * (days - back - 1) // days
            for skill in (skills[now], skills[chance.randint(0, now)]):
                guesses = number % 13 == 5 and skill is skills[top - 1]
                known = {fact: 0.1 if guesses or fact == weak else 0.93 for fact in skill.facts}
                facts = {
                    id_: (4, sum(chance.random() < share for _ in range(4))) for id_, share in known.items()
                }
                played.append((back, skill.id, facts))
        give_answers(pupil, *played)


def shown_page(app):
    """The Class page, once its grid is full."""
    flush()
    while app.window.pages.current().today.waiting:
        flush()
    return app.window.pages.current()


def open_page(app):
    page.open_page(app.plugin_window("class"))
    return shown_page(app)


def answer(app, count, seconds=10):
    """Gives so many right answers in a round."""
    for _ in range(count):
        app.wait(seconds)
        moves = app.game.session.moves
        app.key(*str(app.state.shown.question.answer))
        if app.game.session.moves == moves:
            app.key("Return")
    app.wait(2)
    flush()
