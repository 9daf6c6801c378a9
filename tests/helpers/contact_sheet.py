"""Draws every screen in screens.py on every display, in each theme, as pages of a contact sheet.

python tests/helpers/contact_sheet.py
python tests/helpers/contact_sheet.py --screens 'page-*' '*-result' --displays wide narrow --themes dark
python tests/helpers/contact_sheet.py --language ar --displays wide --themes light
"""

import argparse
import os
import tempfile
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter
from pytest import MonkeyPatch

import made_up_languages
from layout_faults import faults_in
from screens import DISPLAYS, SCREENS, tour
from tenwise_qt.core.languages import available_languages
from tenwise_qt.ui.app.application import start_qt

THEMES = ("light", "dark", "contrast")
MADE_UP = {"stretched": ("uk", made_up_languages.stretched), "mirrored": ("he", made_up_languages.mirrored)}
GAP, CAPTION = 12, 22


def start_unseen():
    if windows := os.environ.get("WINDIR"):
        os.environ["QT_QPA_FONTDIR"] = rf"{windows}\Fonts"
    start_qt("offscreen")


def speak(language, folder):
    if language in MADE_UP:
        language, rule = MADE_UP[language]
        made_up_languages.install(MonkeyPatch(), folder, **{language: rule})
    os.environ["LANGUAGE"] = language


def picture_of(app):
    """The window, with any dialog over it. A dialog may be the larger."""
    window = app.window.grab().toImage()
    if not app.dialog:
        return window
    dialog = app.dialog.grab().toImage()
    picture = QImage(window.size().expandedTo(dialog.size()), QImage.Format.Format_RGB32)
    picture.fill(QColor("grey"))
    with QPainter(picture) as painter:
        painter.drawImage(picture.rect().center() - window.rect().center(), window)
        painter.fillRect(picture.rect(), QColor(90, 90, 90, 150))
        painter.drawImage(picture.rect().center() - dialog.rect().center(), dialog)
    return picture


def pages(pictures, width, height):
    """Lays (caption, picture) pairs out in rows, and starts a new page when one is full."""
    placed, at, bottom = [], QPoint(GAP, GAP), 0
    for caption, picture in pictures:
        if placed and at.x() + picture.width() > width:
            at = QPoint(GAP, bottom + GAP)
        if placed and at.y() + CAPTION + picture.height() > height:
            yield page_of(placed)
            placed, at, bottom = [], QPoint(GAP, GAP), 0
        placed.append((caption, picture, QRect(at + QPoint(0, CAPTION), picture.size())))
        at, bottom = at + QPoint(picture.width() + GAP, 0), max(bottom, placed[-1][2].bottom())
    yield page_of(placed)


def page_of(placed):
    right, bottom = (max(edge(box) for *_, box in placed) for edge in (QRect.right, QRect.bottom))
    page = QImage(right + GAP, bottom + GAP, QImage.Format.Format_RGB32)
    page.fill(QColor("#666666"))
    with QPainter(page) as painter:
        painter.setFont(QFont(painter.font().family(), 11))
        painter.setPen(QColor("white"))
        for caption, picture, box in placed:
            painter.drawText(box.topLeft() - QPoint(0, 6), caption)
            painter.drawImage(box.topLeft(), picture)
    return page


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--screens", nargs="+", default=["*"], metavar="PATTERN", help=", ".join(SCREENS))
    parser.add_argument("--displays", nargs="+", default=list(DISPLAYS), choices=DISPLAYS)
    parser.add_argument("--themes", nargs="+", default=THEMES, choices=THEMES)
    parser.add_argument("--language", default="en", choices=[*available_languages(), *MADE_UP])
    parser.add_argument("--scale", type=float, default=1, help="of each picture")
    parser.add_argument("--page", type=int, nargs=2, default=(2420, 2400), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--out", type=Path, default=Path("build/screens"), metavar="FOLDER")
    asked = parser.parse_args()
    if unknown := [each for each in asked.screens if not any(fnmatch(name, each) for name in SCREENS)]:
        parser.error(f"no screen matches {', '.join(unknown)}")
    screens = [name for name in SCREENS if any(fnmatch(name, each) for each in asked.screens)]
    asked.out.mkdir(parents=True, exist_ok=True)
    start_unseen()
    speak(asked.language, asked.out)
    for theme in asked.themes:
        pictures = defaultdict(list)
        with tempfile.TemporaryDirectory() as folder:
            for name, display, app in tour(Path(folder), screens, asked.displays, theme):
                picture, smooth = picture_of(app), Qt.TransformationMode.SmoothTransformation
                pictures[display].append(
                    (name, picture.scaledToWidth(int(picture.width() * asked.scale), smooth))
                )
                for fault in faults_in(app, DISPLAYS[display]):
                    print(f"{name}, {display}: {fault}")
        for display, each in pictures.items():
            for number, page in enumerate(pages(each, *asked.page), 1):
                path = asked.out / f"{asked.language}-{theme}-{display}-{number}.png"
                if not page.save(str(path), quality=80):
                    raise SystemExit(f"Cannot write {path}")
                print(path)


if __name__ == "__main__":
    main()
