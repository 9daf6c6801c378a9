import os

import pytest

import made_up_languages
from made_up_languages import mirrored, stretched
from tenwise_qt import cli
from tenwise_qt.api import tr, tr_n
from tenwise_qt.core.languages import language_of, use_language
from tenwise_qt.ui.settings.locales import catalogue_names, system_languages


@pytest.mark.parametrize(
    ("wanted", "language"),
    [
        ("de_AT.UTF-8", "de"),
        ("de-Latn-DE", "de"),
        ("de_DE@euro", "de"),
        ("en-US de", "en"),
        ("nl de", "de"),
        ("pt_PT", "pt_BR"),
        ("zh-Hans-HK", "zh_CN"),
        ("zh-Hant-TW de", "de"),
        ("iw_IL", "he"),
        ("../.. _ .", "en"),
        ("", "en"),
    ],
)
def test_the_first_language_that_there_is_a_catalogue_for_wins(tmp_path, monkeypatch, wanted, language):
    for name in ("de", "he", "pt_BR", "zh_CN"):
        (folder := tmp_path / "locale" / name / "LC_MESSAGES").mkdir(parents=True)
        (folder / "tenwise.mo").touch()
    monkeypatch.setattr("tenwise_qt.core.languages.RESOURCES", tmp_path)
    monkeypatch.setattr("tenwise_qt.ui.settings.locales.RESOURCES", tmp_path)
    assert language_of(catalogue_names(wanted.split(" "))) == language


def test_language_comes_before_the_locale(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "uk:pl")
    assert system_languages()[:2] == ["uk", "pl"]


def test_a_context_is_part_of_a_message(tmp_path, monkeypatch):
    made_up_languages.install(monkeypatch, tmp_path, de=stretched)
    use_language(["de"])
    assert (tr("&Quit", context="Game menu"), tr("&Quit")) == (stretched("&Quit"), "&Quit")
    assert tr_n("{n} day in a row", "{n} days in a row", 3) == stretched("3 days in a row")


def test_a_name_of_the_other_direction_is_isolated_and_no_other():
    sentence = tr("{name} has {score}")
    assert sentence.format(name="דנה", score=12) == "\u2068דנה\u2069 has 12"
    assert sentence.format(name="Zoë", score=12) == "Zoë has 12"


def test_right_to_left_keeps_sums_and_latin_names_in_order(tmp_path, monkeypatch):
    made_up_languages.install(monkeypatch, tmp_path, he=mirrored)
    use_language(["he"])
    assert tr("כי {a} + 7 = 10.").format(a=3) == "כי \u20663 + 7 = 10\u2069."
    assert tr("של {name}").format(name="Ann!") == "של \u2068Ann!\u2069"
    assert tr("Tenwise פתוח") == "\u200fTenwise פתוח"


def test_commands_and_argparse_speak_the_terminals_language(tmp_path, monkeypatch, capsys):
    made_up_languages.install(monkeypatch, tmp_path, de=stretched)
    monkeypatch.setenv("LANGUAGE", "de-AT")
    with pytest.raises(SystemExit):
        cli.main(["history", "--help"])
    printed = capsys.readouterr().out
    assert printed.startswith(stretched("usage: ")) and stretched("print JSON") in printed
    assert os.environ["LANGUAGE"] == "de-AT"
    assert cli.main(["plugins", "--json"]) == 0
    assert '"state": "on"' in capsys.readouterr().out
