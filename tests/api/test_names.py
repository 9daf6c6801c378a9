"""Names that cannot be seen, or told apart."""

import pytest

from tenwise_qt.base.errors import UserError


def store_as_is(host, *names):
    """As an earlier release, which let these names in, did."""
    host.database.write(
        lambda connection: connection.executemany("INSERT INTO players VALUES (?, ?)", enumerate(names, 5))
    )


@pytest.mark.parametrize(
    "name", ["\u3164", "\uffa0", "\u115f\u1160", "\u2800 \u2800", "\ufe0f", "\u034f\u200b"], ids=ascii
)
def test_a_name_that_shows_nothing_is_refused(host, name):
    with pytest.raises(UserError, match="A name needs"):
        host.players.add(name)


@pytest.mark.parametrize(
    "twin", ["Player\u200b", "\ufeffplayer", "Pla\xadyer", "Player \u3164", "Player\ufe0f"], ids=ascii
)
def test_a_name_that_looks_like_another_is_refused(host, twin):
    with pytest.raises(UserError, match="already a player called “Player”"):
        host.players.add(twin)


@pytest.mark.parametrize("name", ["مه\u200cرو", "👩\u200d🚀", "❤\ufe0f", "민준"], ids=ascii)
def test_the_joiners_that_scripts_and_emoji_need_are_kept(host, name):
    assert host.players.add(name).name == name


def test_stored_look_alikes_each_still_open(host):
    names = ["Ann\u200b", "Ann", "\u3164", "\uffa0"]
    store_as_is(host, *names)
    assert [host.players.named(name).name for name in names] == names
    assert (host.players.named("ANN").name, host.players.named("")) == ("Ann", None)
