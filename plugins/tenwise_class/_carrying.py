"""Takes a class, or one pupil, to a file and back."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tenwise_class import _computer, _roll, _storing
from tenwise_class._class_file import ClassFile, encoded, text_of
from tenwise_class._earlier import MARK
from tenwise_class._files import write_whole
from tenwise_class._model import Class, Pupil, choose_class, classes, current_class
from tenwise_class._records import ARCHIVED, CLASS, JOINED, LEFT, NAME, Record, School
from tenwise_qt.api import App, UserError, tr, tr_n


def export_class(app: App, group: Class, path: Path) -> None:
    """Of a pupil who has moved to another class, it tells only that."""
    here = _storing.read(app)
    members = [each for each in here.pupils if each.get(CLASS) in group.ids and not each.get(JOINED)]
    own = [each for each in here.classes if group.id in each.ids]
    school = _storing.finished(
        _storing.with_parcels(app, School(own, _roll.with_parts(here.pupils, members)))
    )
    moved = [
        Record(each.ids, {CLASS: each.labels[CLASS]})
        for each in here.pupils
        if each.get(CLASS, group.id) not in group.ids and any(each.get(LEFT + id_) for id_ in group.ids)
    ]
    erased = [each for each in here.pupils if each.erased]
    _write(app, path, school._replace(pupils=[*school.pupils, *moved, *erased]), one_pupil=False)


def export_pupil(app: App, group: Class, pupil: Pupil, path: Path) -> None:
    here = _storing.read(app)
    record = _storing.record_of(pupil.player)._replace(games=app.roster.games(pupil.player))
    named = [
        Record(each.ids, {NAME: each.labels[NAME]} if NAME in each.labels else {})
        for each in here.classes
        if group.id in each.ids
    ]
    school = _storing.finished(
        _storing.with_parcels(app, School(named, _roll.with_parts(here.pupils, [record])))
    )
    _write(app, path, school, one_pupil=True)


def class_in(app: App, file: ClassFile) -> Class | None:
    """The class here that a file is about, once it has been merged."""
    ids = {id_ for record in file.school.classes for id_ in record.ids}
    return next((group for group in classes(app) if not ids.isdisjoint(group.ids)), None)


def warnings(app: App, files: Sequence[ClassFile], into: Class | None = None) -> list[str]:
    """What merging would do here that cannot be undone."""
    after = _storing.outcome(app, *(_arriving(app, file, into) for file in files))
    erased = {id_ for pupil in after.pupils if pupil.erased for id_ in pupil.ids}
    return [
        tr("“{name}” was erased on another laptop, and goes here too.").format(name=pupil.get(NAME))
        for pupil in _storing.read(app).pupils
        if pupil.get(NAME) and pupil.ids[0] in erased
    ]


def merge(app: App, files: Sequence[ClassFile], into: Class | None = None) -> list[str]:
    """Gives some sentences on what came of it. A file that does not name its class goes `into` that one."""

    def work() -> _storing.News:
        news = _storing.finished(_storing.take(app, *(_arriving(app, file, into) for file in files)))
        # A class that has outgrown its file could never leave this computer.
        text_of(ClassFile(_storing.finished(_storing.with_parcels(app, _storing.read(app)))))
        if group := class_in(app, files[0]):
            choose_class(app, group)
        return news

    known_classes = {id_ for group in classes(app) for id_ in group.ids}
    before = {pupil.player.id: pupil.name for group in classes(app) for pupil in group.pupils()}
    news = app.roster.all_or_nothing(work)
    groups = list({group.id: group for file in files if (group := class_in(app, file))}.values())
    after = {pupil.player.id for group in groups for pupil in group.pupils()}
    said = [tr_n("Merged. The class has {n} pupil.", "Merged. The class has {n} pupils.", len(after))]
    said += [
        tr("“{name}” is another class, and is kept apart.").format(name=group.name)
        for group in groups
        if known_classes.isdisjoint(group.ids) and len(classes(app)) > 1
    ]
    if new := len(after - before.keys()):
        said.append(tr_n("{n} pupil is new here.", "{n} pupils are new here.", new))
    if gained := len(news.results & after):
        said.append(tr_n("New results arrived for {n} pupil.", "New results arrived for {n} pupils.", gained))
    else:
        said.append(tr("No new results arrived."))
    said += [
        tr("“{name}” was archived on another laptop, and can be brought back.").format(name=pupil.name)
        for group in groups
        for pupil in group.archived()
        if pupil.player.id in before and pupil.get(ARCHIVED)
    ]
    if news.unused:
        unused = tr("Data for these plugins is kept, but cannot be used here: {names}.")
        said.append(unused.format(names=", ".join(filter(str.isprintable, sorted(news.unused)))))
    return said


def _arriving(app: App, file: ClassFile, into: Class | None) -> School:
    """A file of version 1 does not name its class. If it is for one pupil, their names cannot tell either."""
    school = file.school
    if file.version == 1 and (group := into or (file.one_pupil and _likeliest_class(app, school))):
        return school._replace(classes=[each._replace(ids=[*each.ids, group.id]) for each in school.classes])
    return school


def _likeliest_class(app: App, school: School) -> Class | None:
    marks = {key for pupil in school.pupils for key in pupil.labels if key.startswith(MARK)}
    holders = [
        group for group in classes(app) if any(marks & set(each.labels(MARK)) for each in group.pupils())
    ]
    return holders[0] if len(holders) == 1 else current_class(app)


def _write(app: App, path: Path, school: School, one_pupil: bool) -> None:
    author = _computer.author(app)
    with suppress(UserError):  # a command cannot write to the store while the window is open
        _computer.note_serial(app, author.serial)
    write_whole(path, encoded(ClassFile(school, author, one_pupil)))
