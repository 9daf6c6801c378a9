"""Each mode's variants alone, in twos, and as many at once as can be, through seeded games."""

from itertools import combinations

import pytest

from store_tools import game_of, open_model
from tenwise_qt.api import Dice, Setup
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.play.practice import in_conflict
from tenwise_qt.core.plugins.discovery import find_plugins
from tenwise_qt.core.plugins.faults import Faults
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.session import Session

BUNDLED = Registry(find_plugins(None, bundled_only=True), Faults(Notices(), None))


def to_try(mode):
    """Any three or more that can meet do so in a full set, and again in that set less each of the others."""
    variants = BUNDLED.variants(mode)
    possible = [
        chosen
        for size in range(len(variants) + 1)
        for chosen in combinations(variants, size)
        if not any(in_conflict(*map(variants.get, two)) for two in combinations(chosen, 2))
    ]
    full = [set(each) for each in possible if not any(set(each) < set(other) for other in possible)]
    nearly_full = [each - {left_out} for each in full for left_out in each]
    return [chosen for chosen in possible if len(chosen) <= 2 or set(chosen) in full + nearly_full]


COMBINATIONS = [
    pytest.param(mode, chosen, id="+".join((mode, *chosen)))
    for mode in BUNDLED.modes
    for chosen in to_try(mode)
]


def any_settings(variant, dice):
    return {
        setting.id: choice if isinstance(setting.default, str) else [choice]
        for setting in variant.settings
        for choice in [dice.choice(list(setting.choices))]
    }


@pytest.mark.parametrize(("mode", "chosen"), COMBINATIONS)
def test_long_games_are_repeatable_and_each_variant_keeps_its_promise(host, mode, chosen):
    model, registry, dice = open_model(host), host.registry, Dice(0, *chosen)
    options = {id_: any_settings(registry.variant(mode, id_), dice) for id_ in chosen}
    model.start("practice", Setup(mode, dice.below(2**32), options=options), afresh=True)
    game = game_of(model, mode)
    session, actions = game.session, [action.id for action in game.mode.actions]
    for _ in range(600):
        timer = session.rules.timer(session.state)
        score = session.status.score
        game.play(dice.choice([*actions, timer.action] if timer else actions))
        assert session.status.score >= score
        if "own-pace" in chosen and timer and timer.action == "fall":
            assert timer.seconds >= 1.5
    assert session.moves > 5 and not ("endless-well" in chosen and game.finished)
    assert "rewind" not in chosen or session.undos == session.moves
    again = Session.replayed(registry.rules(mode, game.options), game.seed, session.actions)
    assert session.rules.load(session.rules.dump(session.state)) == session.state == again.state
    assert sorted(game.options) == sorted(chosen)
    assert host.notices.posted == [] and model.games.archive.games() == []


@pytest.mark.usefixtures("remembered_searches")
@pytest.mark.parametrize("mode", BUNDLED.modes)
def test_every_combination_plays_and_draws_in_the_window(launch, mode):
    app = launch(mode=mode)
    app.window.model.ask_to_give_up = lambda game, go_on: go_on()
    app.window.appearance.preferences.set("animation", "off")
    for chosen in [each.values[1] for each in COMBINATIONS if each.values[0] == mode]:
        app.window.model.start("practice", Setup(mode, 1, options={id_: {} for id_ in chosen}), afresh=True)
        app.key("Space", *(action.keys[0] for action in app.game.mode.actions))
        app.wait(0.2)
        app.picture()
        assert (sorted(app.game.options), app.notices) == (sorted(chosen), []), chosen
        assert app.game.session.moves and app.tiles(), chosen
