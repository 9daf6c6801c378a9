"""The Practice panel, and the wall between practice and scored play."""

import json

import pytest

from driver import drop_in
from positions import well
from store_tools import answer, play
from tenwise_qt.api import Dice, seed_from_text
from tenwise_qt.cli import main
from tenwise_qt.core.host import PluginApp
from tenwise_qt.core.session import Session
from tenwise_qt.core.store.archive import Archive
from tenwise_qt.core.system.instance import Request
from tenwise_sumstack.rules import PAIR, Piece

OPENING = {"tenwise": ["Left", "Up", "Right"], "sumstack": ["Space", "Left", "Return"]}
MODES = pytest.mark.parametrize("mode", OPENING)


def switch(app):
    app.key("Ctrl+P")


def ticks(app):
    return {variant for variant, box in app.page.panel.ticks.items() if box.isChecked()}


def choose(app, *choice):
    app.click(app.page.panel.choices[choice])


def chosen_in(app, variant):
    return {
        key[2] for key, button in app.page.panel.choices.items() if key[0] == variant and button.isChecked()
    }


def stored_games(app):
    tables = ("games", "actions", "boards", "results")
    return {table: app.host.database.read(f"SELECT * FROM {table}") for table in tables}


@pytest.mark.parametrize(
    ("mode", "defaults"),
    [("tenwise", ["lit-pairs", "rewind"]), ("sumstack", ["endless-well", "lit-preview"])],
)
def test_practice_turns_on_the_default_variants_and_marks_the_game(launch, mode, defaults):
    app = launch(mode=mode)
    title, entry = app.page.side.description, app.window.body.header.tabs.buttons["Practice"]
    assert not title.isVisible()
    app.choose("Practice")
    assert sorted(app.game.options) == sorted(ticks(app)) == defaults
    assert (title.isVisible(), title.text(), entry.isChecked()) == (True, "Not saved or ranked.", True)
    app.key("Ctrl+P")
    assert (app.game.options, title.isVisible(), entry.isChecked()) == ({}, False, False)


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


@pytest.mark.parametrize("narrow", [False, True])
def test_the_panel_stays_open_while_ticking_and_keeps_the_position_where_it_can(launch, narrow):
    app = launch(mode="tenwise", practice=[])
    app.key(*OPENING["tenwise"])
    state, panel = app.state, app.page.panel
    if narrow:
        app.resize(400, 700)
        app.click(app.page.top.more)
    app.tick("lit-pairs")
    assert list(app.game.options) == ["rewind"]
    app.tick("lit-pairs")
    app.tick("rewind")
    assert (ticks(app), list(app.game.options), app.state) == ({"lit-pairs"}, ["lit-pairs"], state)
    assert app.page.panel is panel and panel.isVisible()


def test_a_tick_that_changes_the_deal_asks_before_ending_a_game(launch):
    app = launch(mode="sumstack", practice=[])
    game = play(app.game, 12)
    app.tick("chosen-bonds")
    answer(app, "Cancel")
    assert app.game is game and "chosen-bonds" not in {*ticks(app), *app.games.choices.ticked("sumstack")}
    app.tick("chosen-bonds")
    answer(app, "Give up")
    assert (app.game.session.moves, "chosen-bonds" in ticks(app)) == (0, True)


def test_practice_that_a_plugin_set_up_leaves_the_players_ticks_alone(launch):
    app = launch(mode="sumstack")
    own = app.games.choices.ticked("sumstack")
    app.plugin_window("any").practise("sumstack", {"own-pace": {}})
    choose(app, "own-pace", "speed", "slow")
    assert (app.game.options, app.games.choices.ticked("sumstack")) == ({"own-pace": {"speed": "slow"}}, own)


def test_the_panel_follows_a_change_of_mode(launch):
    app = launch(mode="sumstack", practice=[])
    app.key("Ctrl+1", "Ctrl+P")
    assert app.page.panel.ticks.keys() == app.host.registry.variants("tenwise").keys()


def test_a_second_launch_finds_the_mode_that_has_its_variants(launch):
    app = launch(mode="tenwise")
    app.window.handle_request(Request(practice=["own-pace"]))
    assert (app.game.mode.id, list(app.game.options), app.notices) == ("sumstack", ["own-pace"], [])


def test_ticks_and_settings_are_remembered_for_each_player(launch):
    app = launch(mode="sumstack", player="A", practice=[])
    for variant in ("lit-preview", "own-pace", "chosen-bonds"):
        app.tick(variant)
    choose(app, "own-pace", "speed", "slow")
    choose(app, "chosen-bonds", "pairs", "1+9")
    choose(app, "chosen-bonds", "pairs", "3+7")
    chosen = {"chosen-bonds": {"pairs": ["1+9", "4+6"]}, "endless-well": {}, "own-pace": {"speed": "slow"}}
    assert app.game.options == chosen
    app = launch(mode="sumstack", player="A")
    switch(app)
    assert (chosen_in(app, "own-pace"), chosen_in(app, "chosen-bonds")) == ({"slow"}, {"1+9", "4+6"})
    assert app.game.options == chosen
    assert sorted(launch(mode="sumstack", player="B", practice=[]).game.options) == [
        "endless-well",
        "lit-preview",
    ]


def test_the_last_tick_of_a_setting_cannot_be_taken_away(launch):
    app = launch(practice=["chosen-bonds"])
    for pair in ("3+7", "4+6"):
        choose(app, "chosen-bonds", "pairs", pair)
    assert (chosen_in(app, "chosen-bonds"), app.game.options["chosen-bonds"]) == ({"4+6"}, {"pairs": ["4+6"]})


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
        "tenwise_qt.ui.app.launch.run_window", lambda _, __, request, *___: requests.append(request)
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
    assert not app.page.pane.card.end_game.isVisible() and not app.window.menus.end_practice.isEnabled()
    switch(app)
    app.key("Space", "Return", "Escape")
    app.click(app.page.pane.card.end_game)
    result = app.page.result
    assert (result.title.text(), result.score.text(), result.figures["Level"]) == ("Practice ended", "0", "1")
    assert not result.record.isVisible() and not result.code.isVisible()
    app.click(result.next_step)
    assert (app.practising, app.game.session.moves, app.phase) == (True, 0, "READY")


def test_practice_ends_from_the_menu_and_takes_no_more_moves(launch):
    app = launch(mode="tenwise", seed=1, practice=[])
    app.key(*OPENING["tenwise"])
    state = app.state
    app.menu("Play", "End practice")
    app.key("Down", "Ctrl+Z")
    assert app.state == state
    assert app.page.result.score.text() == str(state.score)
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


@pytest.mark.parametrize("seed", range(2))
def test_no_order_of_switching_lets_help_touch_a_scored_game_or_reach_the_store(launch, seed):
    app, dice = launch(), Dice(seed)
    window, registry = app.window, app.host.registry
    window.appearance.preferences.set("animation", "off")
    window.model.ask_to_give_up = lambda game, go_on: go_on()
    scored, practice_seeds, seen = {}, set(), set()

    def tick():
        if app.practising:
            app.tick(dice.choice(list(app.page.panel.ticks)))

    def press_keys():
        if app.phase in ("READY", "PAUSED"):
            app.key("Space")
        app.wait(1.3)
        app.key(*(dice.choice(app.game.mode.actions).keys[0] for _ in range(4)))

    def new_game():
        window.model.new_game()

    moves = [
        *(press_keys, press_keys, press_keys, tick, new_game),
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
        seen.add((game.mode.id, app.practising))
        assert (app.window.navigation.current.title == "Practice") == app.practising
        if app.practising:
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


def lit(app):
    return [cell for cell, tile in app.tiles() if tile.light != "off"]


def test_help_goes_when_the_game_ends(launch):
    app = launch(mode="sumstack", practice=["lit-preview"])
    app.key("Space")
    app.set_state(app.state._replace(well=well("..9..."), piece=Piece.entering(PAIR, (1, 5))))
    assert lit(app) and app.scene.captions.texts()
    app.key("Ctrl+E")
    assert app.page.result and not lit(app) and not app.scene.captions.texts()


def test_an_undo_brings_help_back(launch):
    app = launch(mode="tenwise", practice=["lit-pairs"])
    grids = len(app.scene.grids())
    app.play_to_the_end()
    assert len(app.scene.grids()) == grids - 1
    app.key("Ctrl+Z")
    assert len(app.scene.grids()) == grids


OWN_LOOK = """
from tenwise_qt.api import Variant, hookimpl
from tenwise_slide.look import SlideRenderer

@hookimpl
def tenwise_variants():
    return [Variant("{0}", "{0}", mode="tenwise")]

@hookimpl(tryfirst=True)
def tenwise_renderer(stage):
    return SlideRenderer(stage)
"""


def test_of_two_variants_that_replace_the_renderer_only_the_later_stays_ticked(launch, data_dir):
    for name in ("first", "second"):
        drop_in(data_dir, f"{name}.py", OWN_LOOK.format(name))
    app = launch(mode="tenwise", practice=["rewind"])
    for name in ("first", "second", "first"):
        app.tick(name)
        assert sorted(ticks(app)) == sorted(app.game.options) == sorted([name, "rewind"])


def test_the_panel_describes_the_variant_that_has_the_focus(launch):
    panel = launch(mode="tenwise", practice=[]).page.panel
    panel.ticks["rewind"].setFocus()
    assert panel.explanation.text() == "Rewind · Undo and redo without limit."
