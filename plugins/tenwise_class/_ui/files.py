"""Saves and opens class files."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tenwise_class import _carrying, _roll
from tenwise_class._class_file import SUFFIX, read_file
from tenwise_class._ui.prompt import problems_shown
from tenwise_qt.api import Offer, Player, UserError, Window, tr
from tenwise_qt.api.widgets import Button, Dialog, ask_what_to_open, ask_where_to_save, confirm, inform

_MOST_LINES = 6


def ask_about_class_file(window: Window) -> None:
    about = tr(
        "One file on a USB stick carries names, set work and results. Save it once. From then on, merge it on"
        " each laptop, which brings both the laptop and the file up to date."
    )
    merge = Offer(tr("Merge a class file…"), lambda: ask_what_to_merge(window))
    _offer(
        window,
        tr("Class file"),
        about,
        merge,
        Offer(tr("Save a new class file…"), lambda: _save_class(window)),
    )


def ask_what_to_merge(window: Window) -> None:
    ask_what_to_open(
        window.front, tr("Class file"), tr("Class files"), [SUFFIX], lambda path: merge_file(window, path)
    )


def merge_file(window: Window, path: Path, then: Callable[[], object] = lambda: None) -> None:
    def merge() -> None:
        with problems_shown(window):
            has_news = not _roll.read(window).is_blank
            said = _carrying.merge(window, [file])[:_MOST_LINES]
            try:
                if not file.one_pupil:
                    if has_news:
                        _carrying.export_class(window, path)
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


def take_along(window: Window, player: Player) -> None:
    name = re.sub(r"\W+", "-", player.name).strip("-") + SUFFIX
    title = tr("Take a pupil along, with their games")
    _save(window, title, tr("Class files"), name, lambda path: _carrying.export_pupil(window, player, path))


def _save_class(window: Window) -> None:
    _save(
        window,
        tr("Class file"),
        tr("Class files"),
        f"class{SUFFIX}",
        lambda path: _carrying.export_class(window, path),
    )


def _save(window: Window, title: str, kind: str, name: str, write: Callable[[Path], object]) -> None:
    def save(path: Path) -> None:
        with problems_shown(window):
            write(path)
            window.tell(tr("Saved {name}.").format(name=path.name))

    ask_where_to_save(window.front, title, kind, name, save)


def _offer(window: Window, title: str, about: str, *offers: Offer) -> None:
    dialog = Dialog(window.front, title, tr("Cancel"))

    def choose(offer: Offer) -> None:
        dialog.accept()
        offer.run()

    dialog.add_text(about)
    buttons = [Button(each.label, partial(choose, each), primary=each is offers[0]) for each in offers]
    for button in buttons:
        dialog.body.addWidget(button)
    buttons[0].setFocus()
    dialog.present()
