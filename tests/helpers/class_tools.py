"""Laptops for the class plugin's tests and benchmarks."""

import itertools
import random
from datetime import date, timedelta
from pathlib import Path

from skill_learners import LADDER
from tenwise_class import _carrying, _counters, _storing, _sync
from tenwise_class._class_file import read_file
from tenwise_class._enrolling import enrol
from tenwise_class._lists.reading import Line
from tenwise_class._model import classes, current_class
from tenwise_class._records import merged
from tenwise_progress import _storage, results
from tenwise_progress._records import entry_text
from tenwise_qt.api import Attempt
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.host import Host, PluginApp
from tenwise_qt.core.store.database import Database

NAMES = [
    "Amara Okafor", "Ben Hughes", "Chloé Dubois", "Dev Patel", "Ella Smith",
    "Finn O’Brien", "Grace Lee", "Hugo Martín", "Isla Reid", "Jakub Wróbel",
    "Kai Brown", "Lily Evans", "Mia Rossi", "Noah Cohen", "Olivia Featherstonehaugh-Jones",
    "Priya Singh", "Quinn Ross", "Ruby Hall", "Sam Clark", "Theo Young",
    "Uma Rao", "Vic Adams", "Will King", "Yusuf Demir", "Zoë Wright",
    "مريم حسن", "王小明", "Софія Бондар", "आरव शर्मा", "<b>=Ann</b> &amp;",
]  # fmt: skip

PASSPHRASE = "green lamp on tuesday"

_numbers = itertools.count()


def new_run(monkeypatch):
    """As a launch does, in a process that stands for several."""
    for module in (_storage, _counters):
        monkeypatch.setattr(module, "RUN", f"run{next(_numbers)}")


def laptop(*names, folder=None, database=None):
    """Its store is in memory unless one is given, and its data folder is then only a name."""
    host = Host(folder or Path(f"/no-such-laptop/{next(_numbers)}"), database or Database(), Notices())
    host.faults._log = None
    app = PluginApp(host, "class")
    app.host, app.database = host, host.database
    if names:
        add(app, *names)
    return app


def add(app, *names, into=None):
    enrol(app, [Line(row, name, name) for row, name in enumerate(names)], save=True, into=into)


def pupil(app, name):
    everyone = (each for group in classes(app) for each in (*group.pupils(), *group.archived()))
    return next(each for each in everyone if each.name == name)


def names_on(app):
    return [each.name for each in current_class(app).pupils()]


def roll(app):
    return {group.name: [each.name for each in group.pupils()] for group in classes(app)}


def made(player):
    """The tens that they made before there were skills."""
    days = _storage.History(player).days(_storage.EARLIER)
    return sum(counts[0] for day in days for counts in day.rows.values() if counts)


def practise(pupil, tries):
    attempt = Attempt("pairs-10", "3+7", True, luck=0.1, seconds=1.0)
    _storage.count_attempts(pupil.player, [attempt] * tries)


def tries_of(pupil):
    days = _storage.History(pupil.player).days("asked/pairs-10")
    return sum(counts[0] for day in days for counts in day.rows.values())


def all_known(app):
    """Equal on two laptops that are in step."""
    seats = {each.data["ids"][0]: (each.name, each.face) for each in app.players() if "ids" in each.data}
    return _storing.finished(_storing.with_parcels(app, merged(_storing.read(app)))), seats


def exported(app, path):
    _carrying.export_class(app, current_class(app), path)
    return read_file(path)


def sync(folder, *laptops, passphrase=PASSPHRASE):
    """One round on each, giving their problems."""
    return [str(each) for app in laptops for each in _sync.whole_round(app, folder, passphrase).problems]


def give_history(app, days, every=2):
    """Each pupil does set work on one day in `every`, and is asked ten facts from each of two skills."""
    chance, skills = random.Random(1), list(LADDER.values())

    def give():
        for each in current_class(app).pupils():
            records, done = {}, {}
            for back in range(chance.randrange(every), days, every):
                day, run = date.today() - timedelta(back), f"{chance.getrandbits(48):x}"
                key, spent = f"{day:%d} {run} 0", chance.randrange(100_000, 500_000)
                for skill in chance.sample(skills, 2):
                    facts = list(skill.facts)[:10]
                    rows = {f"n{fact}": (3, 2, 333, 2, chance.randrange(9000), 1) for fact in facts}
                    records.setdefault(f"asked/{skill.id}/{day:%Y-%m}", {})[key] = entry_text(0, rows)
                records.setdefault(f"time/{day:%Y-%m}", {})[key] = entry_text(spent, {})
                done[f"done/0123456789abcdef/{day}"] = {run: spent}
            results.store(each.player, records)
            _counters.merge(each.player, [done])

    app.roster.all_or_nothing(give)
