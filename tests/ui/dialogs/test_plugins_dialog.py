import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest

from driver import drop_in, flush
from tenwise_qt import __version__


def rows(dialog):
    items = map(dialog.tree.topLevelItem, range(dialog.tree.topLevelItemCount()))
    return {item.text(0): tuple(item.text(column) for column in (1, 2, 3)) for item in items}


def switch(dialog, name):
    dialog.tree.setCurrentItem(dialog.tree.findItems(name, Qt.MatchExactly)[0])
    QTest.keyClick(dialog.tree, Qt.Key_Space)
    flush()


def opened(app):
    app.menu("Game", "Plugins…")
    return app.dialog


def close(app):
    app.dialog.reject()
    app.activate()


def test_it_lists_every_plugin_and_opens_on_the_reason_for_a_failure(launch, data_dir, sample):
    sample("brittle_helper", "\n__version__ = '0.9'")
    drop_in(data_dir, "bad.py", "raise ValueError('<i>no</i>')")
    app = launch()
    dialog = opened(app)
    assert list(rows(dialog)) == [plugin.name for plugin in app.host.registry.plugins()]
    assert rows(dialog)["slide"] == (__version__, "bundled", "on")
    assert rows(dialog)["brittle_helper"] == ("0.9", "plugin folder", "on")
    assert rows(dialog)["bad"] == ("", "plugin folder", "failed")
    assert "ValueError: <i>no</i>" in dialog.reason.text() and dialog.reason.textFormat() == Qt.PlainText
    dialog.tree.setCurrentItem(dialog.tree.findItems("slide", Qt.MatchExactly)[0])
    assert dialog.reason.text() == "Adds Tenwise"


def test_a_plugin_that_is_switched_off_no_longer_runs(launch, data_dir):
    drop_in(data_dir, "bad.py", "1 / 0")
    switch(opened(launch()), "bad")
    app = launch()
    assert (app.notices, rows(opened(app))["bad"][2]) == ([], "off")


def test_a_mended_plugin_loads_when_switched_off_and_on(launch, data_dir, sample):
    drop_in(data_dir, "brittle_game.py", "1 / 0")
    app = launch()
    sample("brittle_game")
    dialog = opened(app)
    switch(dialog, "brittle_game")
    switch(dialog, "brittle_game")
    assert rows(dialog)["brittle_game"][2] == "on" and "count" in app.window.body.header.mode_buttons


@pytest.mark.parametrize(
    ("plugin", "mode", "other"), [("slide", "tenwise", "sumstack"), ("sumstack", "sumstack", "tenwise")]
)
def test_with_either_game_switched_off_the_other_plays_and_its_own_save_waits(launch, plugin, mode, other):
    keys = {"tenwise": ["Left", "Up"], "sumstack": ["Space", "Return"]}
    app = launch(mode=mode)
    app.key(*keys[mode])
    state = app.state
    switch(opened(app), plugin)
    assert list(app.window.body.header.mode_buttons) == [other]
    app = launch()
    app.key(*keys[other])
    assert (app.game.mode.id, app.game.session.moves > 0, app.notices) == (other, True, [])
    switch(opened(app), plugin)
    close(app)
    app.click(app.window.body.header.mode_buttons[mode])
    assert app.state == state


def test_with_every_game_switched_off_the_window_says_so_and_can_bring_one_back(launch):
    app = launch()
    dialog = opened(app)
    switch(dialog, "slide")
    switch(dialog, "sumstack")
    switch(dialog, "quick-ten")
    assert app.game is None and "No game is switched on" in dialog.reason.text()
    app = launch()
    assert "No game is switched on" in app.notices[0]
    app.key("Ctrl+P")
    switch(opened(app), "slide")
    assert app.game.mode.id == "tenwise"


def test_a_variant_that_is_switched_off_leaves_practice(launch):
    app = launch(mode="tenwise", practice=[])
    switch(opened(app), "rewind")
    close(app)
    assert (list(app.game.options), app.game.session.rules.undo_limit) == (["lit-pairs"], 1)


def test_it_makes_and_opens_the_plugin_folder(launch, data_dir, monkeypatch):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", urls.append)
    app = launch()
    app.click(opened(app).open_folder)
    assert (data_dir / "plugins").samefile(urls[0].toLocalFile())


def test_the_plugin_that_was_last_ticked_is_the_one_explained(launch):
    dialog = opened(launch())
    dialog.tree.findItems("daily", Qt.MatchExactly)[0].setCheckState(0, Qt.Unchecked)
    flush()
    assert dialog.tree.currentItem().text(0) == "daily"
