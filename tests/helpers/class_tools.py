"""Laptops for the class plugin's tests and benchmark."""

import itertools
import random
from datetime import date, timedelta
from functools import partial
from types import SimpleNamespace

from skill_learners import LADDER
from tenwise_class import _carrying, _roll, _work
from tenwise_class._class_file import read_file
from tenwise_class._enrolling import enrol
from tenwise_class._lists.reading import Line
from tenwise_progress import _storage, results
from tenwise_progress._records import entry_text
from tenwise_qt.core.host import PluginApp
from tenwise_qt.core.store.database import Database
from tenwise_qt.core.store.players import ALL_PLAYERS, Players, Settings

NAMES = [
    "Amara Okafor", "Ben Hughes", "Chloé Dubois", "Dev Patel", "Ella Smith",
    "Finn O’Brien", "Grace Lee", "Hugo Martín", "Isla Reid", "Jakub Wróbel",
    "Kai Brown", "Lily Evans", "Mia Rossi", "Noah Cohen", "Olivia Featherstonehaugh-Jones",
    "Priya Singh", "Quinn Ross", "Ruby Hall", "Sam Clark", "Theo Young",
    "Uma Rao", "Vic Adams", "Will King", "Yusuf Demir", "Zoë Wright",
    "مريم حسن", "王小明", "Софія Бондар", "आरव शर्मा", "<b>=Ann</b> &amp;",
]  # fmt: skip

_runs = itertools.count()


def new_run(monkeypatch):
    """As a launch does, in a process that stands for several."""
    for module in (_storage, _work):
        monkeypatch.setattr(module, "RUN", f"run{next(_runs)}")


def laptop(*names, database=None):
    database = database or Database()
    host = SimpleNamespace(database=database, players=Players(database), skills=lambda: LADDER)
    host.shared_data = partial(Settings, database, ALL_PLAYERS)
    app = PluginApp(host, "class")
    app.database = database
    if names:
        add(app, *names)
    return app


def add(app, *names):
    enrol(app, [Line(row, name, name) for row, name in enumerate(names, 1)], save=True)


def pupil(app, name):
    return next(each for each in (*app.players(), *app.roster.hidden()) if each.name == name)


def names_on(app):
    return [each.name for each in _roll.pupils_here(app)]


def made(player):
    """The tens that they made before there were skills."""
    days = _storage.History(player).days(_storage.EARLIER)
    return sum(counts[0] for day in days for counts in day.rows.values() if counts)


def exported(app, path):
    _roll.change(app)
    _carrying.export_class(app, path)
    return read_file(path)


def give_history(app, days, every=2):
    """Each pupil plays on one day in `every`, and most have a weak pair."""
    chance = random.Random(1)

    def give():
        for player in _roll.pupils_here(app):
            skill = {pair: chance.choice([0.97, 0.9, 0.8]) for pair in _work.PAIRS}
            skill[chance.choice([*_work.PAIRS[1:4], None, None])] = 0.35
            records = {}
            for back in range(chance.randrange(every), days, every):
                day, tallies = date.today() - timedelta(back), {}
                for pair in _work.PAIRS:
                    taken = sum(chance.random() < skill[pair] for _ in range(8))
                    tallies[pair] = (taken, taken, 8 - taken, 8, taken, 888, taken, 2345 * taken)
                entry = entry_text(chance.randrange(100_000, 500_000), tallies)
                records.setdefault(f"month/{day:%Y-%m}", {})[f"{day:%d} {chance.getrandbits(48):x} 0"] = entry
            results.store(player, records)

    app.roster.all_or_nothing(give)
