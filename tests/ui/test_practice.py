"""The Practice switch and menu, and the wall between practice and scored play."""

import json

import pytest
from PySide6.QtWidgets import QMenu

from driver import drop_in, flush
from tenwise_qt.api import Dice, seed_from_text
from tenwise_qt.cli import main
from tenwise_qt.core.host import PluginApp
from tenwise_qt.core.play.session import Session
from tenwise_qt.core.store.archive import Archive
from tenwise_qt.core.system.instance import Request

OPENING = {"tenwise": ["Left", "Up", "Right"], "sumstack": ["Space", "Left", "Return"]}
MODES = pytest.mark.parametrize("mode", OPENING)


def switch(app):
    app.click(app.window.header.practice)


def entries(app, submenu=None):
    """The Practice menu's actions, or one of its submenus', by text."""
    menu = app.window.menus.practice
    menu.aboutToShow.emit()
    flush()
    if submenu:
        menu = next(each for each in menu.findChildren(QMenu) if each.title().strip() == submenu)
    return {action.text().replace("&", "").strip(): action for action in menu.actions()}


def ticks(app, submenu=None):
    return {text for text, action in entries(app, submenu).items() if action.isChecked()}


def stored_games(app):
    tables = ("games", "actions", "boards", "results")
    return {table: app.host.database.read(f"SELECT * FROM {table}") for table in tables}


@pytest.mark.parametrize(
    ("mode", "defaults"),
    [("tenwise", ["lit-pairs", "rewind"]), ("sumstack", ["endless-well", "lit-preview"])],
)
def test_the_switch_turns_on_the_default_variants_and_marks_the_game(launch, mode, defaults):
    app = launch(mode=mode)
    assert not app.page.banner.isVisible()
    switch(app)
    assert sorted(app.game.options) == defaults
    assert app.page.banner.isVisible() and "Practice" in app.page.banner.text()
    assert app.window.header.practice.isChecked()
    app.key("Ctrl+P")
    assert (app.game.options, app.page.banner.isVisible()) == ({}, False)
    assert not app.window.header.practice.isChecked()


@MODES
def test_practice_parks_the_scored_game_and_leaving_brings_it_back(launch, mode):
    app = launch(mode=mode)
    app.key(*OPENING[mode])
    state, seed = app.state, app.game.seed
    switch(app)
    assert app.game.seed != seed, "practice would rehearse the scored deal"
    app.key(*OPENING[mode])
    app.wait(3)
    switch(app)
    app.wait(3)
    assert (app.state, app.practising) == (state, False)
    switch(app)
    assert launch(mode=mode).state == state


def test_the_menu_ticks_each_variant_and_keeps_the_position_where_it_can(launch):
    app = launch(mode="tenwise")
    assert ticks(app) == {"Lit pairs", "Rewind"}
    app.menu("Practice", "Lit pairs")
    assert (ticks(app), app.practising) == ({"Rewind"}, False)
    switch(app)
    app.key(*OPENING["tenwise"])
    state = app.state
    assert list(app.game.options) == ["rewind"]
    app.menu("Practice", "Lit pairs")
    app.menu("Practice", "Rewind")
    assert (ticks(app), list(app.game.options), app.state) == (
        {"Practice", "Lit pairs"},
        ["lit-pairs"],
        state,
    )


def test_ticks_and_settings_are_remembered_for_each_player(launch):
    app = launch(mode="sumstack", player="A")
    app.menu("Practice", "Lit preview")
    app.menu("Practice", "Speed", "Slow")
    app.menu("Practice", "Pairs", "1 + 9")
    app.menu("Practice", "Pairs", "3 + 7")
    chosen = {"chosen-bonds": {"pairs": ["1+9", "4+6"]}, "endless-well": {}, "own-pace": {"speed": "slow"}}
    assert app.game.options == chosen
    app = launch(mode="sumstack", player="A")
    assert (app.practising, ticks(app, "Speed"), ticks(app, "Pairs")) == (
        False,
        {"Slow"},
        {"1 + 9", "4 + 6"},
    )
    switch(app)
    assert app.game.options == chosen
    assert sorted(launch(mode="sumstack", player="B", practice=[]).game.options) == [
        "endless-well",
        "lit-preview",
    ]


def test_the_last_tick_of_a_setting_cannot_be_taken_away(launch):
    app = launch(mode="sumstack")
    app.menu("Practice", "Pairs", "3 + 7")
    assert [text for text, action in entries(app, "Pairs").items() if not action.isEnabled()] == ["4 + 6"]


def test_a_remembered_choice_that_is_no_longer_offered_gives_the_default(launch):
    app = launch(mode="sumstack")
    app.games.settings["practice/sumstack/own-pace/speed"] = "warp"
    app.games.settings["practice/sumstack/chosen-bonds/pairs"] = ["0+10"]
    app = launch(practice=["own-pace", "chosen-bonds"])
    assert app.game.options == {"chosen-bonds": {"pairs": ["3+7", "4+6"]}, "own-pace": {"speed": "still"}}


def test_a_plugin_may_ask_for_rules_without_giving_every_setting(host):
    rules = PluginApp(host, "any").rules("sumstack", {"own-pace": {}})
    assert (rules.timer(rules.start(1)), host.notices.posted) == (None, [])


@pytest.mark.parametrize(
    ("words", "mode", "variants"),
    [
        (["--practice"], "tenwise", ["lit-pairs", "rewind"]),
        (["--practice", "--mode", "sumstack"], "sumstack", ["endless-well", "lit-preview"]),
        (["--practice", "own-pace,lit-preview"], "sumstack", ["lit-preview", "own-pace"]),
    ],
)
def test_practice_from_the_command_line(launch, monkeypatch, words, mode, variants):
    requests = []
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr(
        "tenwise_qt.ui.launch.run_window", lambda _, __, request, *___: requests.append(request)
    )
    main([*words, "--seed", "class"])
    game = launch(**requests[0]._asdict()).game
    assert (game.mode.id, sorted(game.options), game.seed) == (mode, variants, seed_from_text("class"))
    assert sorted(launch(practice=[]).game.options) == variants


@pytest.mark.parametrize("words", [["nope"], ["rewind,own-pace"], ["rewind", "--mode", "sumstack"]])
def test_wrong_variants_on_the_command_line_are_refused_with_the_right_ones(capsys, monkeypatch, words):
    monkeypatch.setattr("gc.disable", lambda: None)
    assert main(["--practice", *words]) == 2
    assert "lit-preview" in capsys.readouterr().err


def test_sum_stack_practice_ends_from_the_pause_screen_with_a_summary(launch):
    app = launch(mode="sumstack")
    app.key("Space", "Escape")
    assert not app.page.pane.card.end_game.isVisible() and not entries(app)["End game"].isEnabled()
    switch(app)
    app.key("Space", "Return", "Escape")
    app.click(app.page.pane.card.end_game)
    result = app.page.result
    assert (result.title.text(), result.summary.text()) == ("Practice ended", "Score 0 · Level 1 · 1 move")
    assert not result.record.isVisible() and not result.code.isVisible()
    app.click(result.next_step)
    assert (app.practising, app.game.session.moves, app.phase) == (True, 0, "READY")


def test_practice_ends_from_the_menu_and_takes_no_more_moves(launch):
    app = launch(mode="tenwise", seed=1, practice=[])
    app.key(*OPENING["tenwise"])
    state = app.state
    app.menu("Practice", "End game")
    app.key("Down", "Ctrl+Z")
    assert app.state == state
    assert f"Score {state.score}" in app.page.result.summary.text()
    assert not app.window.menus.export.isEnabled()


def test_practice_to_the_end_is_neither_saved_nor_ranked(launch, capsys):
    app = launch(mode="tenwise", seed=1, practice=[])
    app.play_to_the_end()
    assert app.state.score > 0 and not app.page.result.record.isVisible()
    assert not any(stored_games(app).values())
    app.quit()
    assert (main(["history", "--json"]), json.loads(capsys.readouterr().out)) == (0, [])


MEDDLER = """
    from tenwise_qt.api import Variant, hookimpl

    ASKED = []

    @hookimpl
    def tenwise_variants():
        return [Variant("meddle", "Meddle", mode=mode, default=True) for mode in ("tenwise", "sumstack")]

    def meddle(mode, options):
        assert "meddle" in options, "asked in a game that it is no part of"
        ASKED.append(mode)

    for hook in ("spawn_policy", "rules", "renderer", "overlay"):
        globals()[f"tenwise_{hook}"] = hookimpl(tryfirst=True)(lambda mode, options: meddle(mode, options))
"""


@MODES
def test_an_installed_plugin_is_never_asked_about_a_scored_game(launch, data_dir, mode):
    def played():
        app = launch(mode=mode, seed=5, player=f"{data_dir.joinpath('plugins').exists()}")
        app.key(*OPENING[mode])
        app.scene.settle()
        return app, (app.state, app.tiles())

    _, alone = played()
    drop_in(data_dir, "meddler.py", MEDDLER)
    app, beside_it = played()
    import meddler

    assert (beside_it, meddler.ASKED) == (alone, [])
    switch(app)
    assert (len(meddler.ASKED), app.notices) == (4, [])


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_switching_lets_help_touch_a_scored_game_or_reach_the_store(launch, seed):
    app, dice = launch(), Dice(seed)
    window, registry = app.window, app.host.registry
    window.appearance.preferences.set("animation", "off")
    scored, practice_seeds, seen = {}, set(), set()

    def tick():
        app.menu("Practice", dice.choice(list(registry.variants(window.model.mode).values())).title)

    def play():
        if app.phase in ("READY", "PAUSED"):
            app.key("Space")
        app.wait(1.3)
        app.key(*(dice.choice(app.game.mode.actions).keys[0] for _ in range(4)))

    def new_game():
        window.model.games.new_game(window.model.mode)
        window.model.show()

    moves = [
        *(play, play, play, tick, new_game),
        *[lambda: app.key("Ctrl+P")] * 3,
        *(lambda key=key: app.key(key) for key in ("Ctrl+1", "Ctrl+2", "Ctrl+E", "Ctrl+Z", "Ctrl+Shift+Z")),
        lambda: window.handle_request(Request(practice=[])),
        lambda: window.handle_request(Request(seed=7)),
        lambda: window.appearance.preferences.set("theme", dice.choice(["light", "dark"])),
    ]
    for _ in range(70):
        was_practice, before = app.practising, stored_games(app)
        (move := dice.choice(moves))()
        game = app.game
        seen.add((game.mode.id, game.practice))
        assert app.page.banner.text().startswith("Practice") == game.practice
        if game.practice:
            practice_seeds.add(game.seed)
            assert not was_practice or stored_games(app) == before, move
        else:
            scored[game.row.id] = game
            plain = Session.replayed(registry.rules(game.mode.id, {}), game.seed, game.session.actions)
            assert (game.options, game.helped, app.scene._overlays) == ({}, False, [])
            assert (game.session.state, game.session.undos <= 1, game.can_redo) == (plain.state, True, False)
    app.page.pane.interrupt()
    archive = Archive(app.host.database, window.model.games.player)
    assert len(seen) == 4 and app.notices == []
    for row in archive.games():
        assert row.seed not in practice_seeds
        assert list(archive.record(row).actions) == (
            scored[row.id].session.actions if row.id in scored else []
        )
