"""What the release workflow and the install page count on."""

import re

import macos_app
from project import CONSTRAINTS, ROOT

WORKFLOW = (ROOT / ".github" / "workflows" / "ci.yml").read_text("utf-8")
INSTALL_PAGE = (ROOT / "docs" / "players/install.md").read_text("utf-8")

OLDEST_MACOS_FOR_QT = {"6.12": "14.4"}  # from Qt's list of supported platforms; add each newly pinned Qt
FIRST_ON_NODE_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}


def test_the_app_and_the_page_ask_for_the_macos_that_the_pinned_qt_needs():
    qt = re.search(r"PySide6-Essentials==(\d+\.\d+)", CONSTRAINTS.read_text("utf-8"))[1]
    stated = {macos_app.info_plist()["LSMinimumSystemVersion"]}
    assert stated == set(re.findall(r"macOS ([\d.]+) or later", INSTALL_PAGE)) == {OLDEST_MACOS_FOR_QT[qt]}


def test_the_workflow_uses_no_action_or_runner_that_is_being_withdrawn():
    actions = re.findall(r"uses: actions/([\w-]+)@v(\d+)", WORKFLOW)
    assert {name for name, major in actions if int(major) >= FIRST_ON_NODE_24[name]} == set(FIRST_ON_NODE_24)
    assert [name for name, major in actions if int(major) < FIRST_ON_NODE_24[name]] == []
    assert re.findall(r"ubuntu-2\d|macos-1\d", WORKFLOW) == []


def test_the_page_that_advises_pip_shows_how():
    assert re.search(r"^\S*pip install \.", INSTALL_PAGE, re.MULTILINE)
