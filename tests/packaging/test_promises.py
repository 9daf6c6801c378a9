"""What the install page promises."""

import re

import macos_app
from project import CONSTRAINTS, PACKAGING, ROOT, SOURCE_NOTICE

INSTALL_PAGE = (ROOT / "docs" / "players/install.md").read_text("utf-8")

OLDEST_MACOS_FOR_QT = {"6.12": "14.4"}  # from Qt's list of supported platforms; add each newly pinned Qt


def test_the_app_and_the_page_ask_for_the_macos_that_the_pinned_qt_needs():
    qt = re.search(r"PySide6-Essentials==(\d+\.\d+)", CONSTRAINTS.read_text("utf-8"))[1]
    stated = {macos_app.info_plist()["LSMinimumSystemVersion"]}
    assert stated == set(re.findall(r"macOS ([\d.]+) or later", INSTALL_PAGE)) == {OLDEST_MACOS_FOR_QT[qt]}


def test_the_page_that_advises_pip_shows_how():
    assert re.search(r"^\S*pip install \.", INSTALL_PAGE, re.MULTILINE)


def test_the_release_page_and_each_download_give_the_same_sources():
    page, notice = ((PACKAGING / name).read_text("utf-8") for name in ("release-notes.md", SOURCE_NOTICE))
    assert len(sources := re.findall(r"https://\S+", notice)) == 3
    assert re.findall(r"https://\S+", page) == sources


def test_the_pinned_numpy_runs_on_any_x86_64():
    assert tuple(map(int, re.search(r"numpy==(\d+)\.(\d+)", CONSTRAINTS.read_text("utf-8")).groups())) < (
        2,
        4,
    )
