"""Saves and opens class files."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tenwise_class import _carrying
from tenwise_class._class_file import SUFFIX, read_file
from tenwise_class._model import Class, Pupil, classes
from tenwise_class._ui.prompt import offer, problems_shown
from tenwise_qt.api import Offer, UserError, Window, tr
from tenwise_qt.api.widgets import ask_what_to_open, ask_where_to_save, confirm, inform

_MOST_LINES = 6


def ask_about_class_file(window: Window, group: Class, then: Callable[[], object]) -> None:
    about = tr(
        "One file on a USB stick carries names, set work and results. Save it once. From then on, merge it on"
        " each laptop, which brings both the laptop and the file up to date."
    )
    merge = partial(merge_file, window, then=then)
    open_ = partial(ask_what_to_open, window.front, tr("Class file"), tr("Class files"), [SUFFIX], merge)
    save = partial(
        _save, window, tr("Class file"), group.name, partial(_carrying.export_class, window, group)
    )
    offers = Offer(tr("Merge a class file…"), open_), Offer(tr("Save a new class file…"), save)
    offer(window, tr("Class file"), about, *offers)


def merge_file(window: Window, path: Path, then: Callable[[], object] = lambda: None) -> None:
    def merge() -> None:
        with problems_shown(window):
            known = {id_ for group in classes(window) for id_ in group.ids}
            said = _carrying.merge(window, [file])[:_MOST_LINES]
            try:
                if not file.one_pupil and (group := _carrying.class_in(window, file)):
                    if not known.isdisjoint(group.ids):
                        _carrying.export_class(window, group, path)
                    said.append(tr("The file is up to date too."))
            except UserError as error:
                # Translators: the changes made on this laptop.
                said += [tr("The file still lacks this laptop’s news."), str(error)]
            then()
            inform(window.front, "\n".join(said))

    with problems_shown(window):
        file = read_file(path)
        if warnings := _carrying.warnings(window, [file]):
            more = ["…"] * (len(warnings) > _MOST_LINES)
            question = "\n".join([*warnings[:_MOST_LINES], *more, tr("This cannot be undone.")])
            confirm(window.front, question, tr("Merge"), merge)
        else:
            merge()


def take_along(window: Window, group: Class, pupil: Pupil) -> None:
    export = partial(_carrying.export_pupil, window, group, pupil)
    _save(window, tr("Take a pupil along, with their games"), pupil.name, export)


def _save(window: Window, title: str, about: str, write: Callable[[Path], object]) -> None:
    def save(path: Path) -> None:
        with problems_shown(window):
            write(path)
            window.tell(tr("Saved {name}.").format(name=path.name))

    name = (re.sub(r"\W+", "-", about).strip("-") or "class") + SUFFIX
    ask_where_to_save(window.front, title, tr("Class files"), name, save)
