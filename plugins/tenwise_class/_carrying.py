"""Takes a class, or one pupil, to a file and back."""

from collections.abc import Sequence
from pathlib import Path

from tenwise_class import _roll
from tenwise_class._class_file import ClassFile, write_file
from tenwise_class._classes import Class, merged
from tenwise_qt.api import App, Player, tr, tr_n


def export_class(app: App, path: Path) -> None:
    whole = _roll.read(app)
    write_file(path, ClassFile(whole._replace(pupils=_roll.with_tallies(app, whole.pupils))))


def export_pupil(app: App, player: Player, path: Path) -> None:
    pupils = [pupil for pupil in _roll.read(app).pupils if player.id in pupil.players]
    packed = [each._replace(games=app.roster.games(player)) for each in _roll.with_tallies(app, pupils)]
    write_file(path, ClassFile(Class(packed), one_pupil=True))


def warnings(app: App, files: Sequence[ClassFile]) -> list[str]:
    """What merging would do here that cannot be undone."""
    here, said = _roll.read(app), []
    names = {id_: pupil.name for pupil in here.pupils for id_ in pupil.players}
    for pupil in merged(here, *(file.whole for file in files)).pupils:
        first, *others = [names[id_] for id_ in pupil.players] or [""]
        if pupil.erased:
            erased = filter(None, (first, *others))
            said += [
                tr("“{name}” was erased on another laptop, and goes here too.").format(name=each)
                for each in erased
            ]
        else:
            said += [
                tr("“{name}” and “{other}” are one pupil on another laptop, and become one here.").format(
                    name=first, other=other
                )
                for other in others
            ]
    return said


def merge(app: App, files: Sequence[ClassFile]) -> list[str]:
    """Gives some sentences on what came of it."""
    before = {player.id: player.name for player in _roll.pupils_here(app)}
    with_new_results = _roll.change(app, lambda here: merged(here, *(file.whole for file in files)))
    after = {player.id for player in _roll.pupils_here(app)}
    said = [tr_n("Merged. The class has {n} pupil.", "Merged. The class has {n} pupils.", len(after))]
    if new := len(after - before.keys()):
        said.append(tr_n("{n} pupil is new here.", "{n} pupils are new here.", new))
    if gained := len(with_new_results & after):
        said.append(tr_n("New results arrived for {n} pupil.", "New results arrived for {n} pupils.", gained))
    else:
        said.append(tr("No new results arrived."))
    return said + [
        tr("“{name}” was deleted on another laptop, and can be brought back.").format(name=before[player.id])
        for player in app.roster.hidden()
        if player.id in before
    ]
