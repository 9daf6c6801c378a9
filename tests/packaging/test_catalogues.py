"""Every catalogue is whole and current, and the checks that say so can fail."""

import argparse
import inspect
import xml.etree.ElementTree as ElementTree

import catalogues
import checks
import contents
import linux_packages
import pytest
import system_words
import windows_packages
from argparse_words import argparse_words
from babel.messages.catalog import Catalog
from extraction import add_messages

import made_up_languages
from made_up_languages import template

SOURCE = """
# Translators: a sum of points.
tr("Score {score}")
tr("&New", context="Game menu"), tr("&Quit", "Game menu"), tr("&Next", context="View menu")
f"{tr_n('{n} move', '{n} moves', count)}"
tr("usage: %(prog)s")
"""
UKRAINIAN = {
    "Score {score}": "Рахунок {score}",
    "&New": "&Нова",
    "&Quit": "Ви&йти",
    "&Next": "&Наступна",
    "{n} move": ("{n} хід", "{n} ходи", "{n} ходів"),
    "usage: %(prog)s": "використання: %(prog)s",
}


def template_of(source):
    add_messages(made := Catalog(), source, "sample.py")
    return made


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes and compiles the sample in Ukrainian, with some messages changed."""
    monkeypatch.setattr(catalogues, "SOURCES", tmp_path / "sources")
    monkeypatch.setattr(catalogues, "COMPILED", tmp_path / "compiled")

    def write(changes):
        catalogue = catalogues.updated(catalogues.read("uk"), template_of(SOURCE))
        for (_, english), message in checks.messages_of(catalogue).items():
            message.string = (UKRAINIAN | changes)[english]
        catalogues.write(catalogue)
        return tmp_path / "sources" / "uk.po"

    return write


def found(source=SOURCE):
    return catalogues.language_problems("uk", template_of(source))


def test_every_catalogue_is_whole_and_compiled():
    """To mend this, run `packaging/dev.py translate`, and translate what it lists."""
    problems = {each: catalogues.language_problems(each, template()) for each in catalogues.languages()}
    assert {language: each[:10] for language, each in problems.items() if each} == {}


def test_the_english_accelerators_do_not_clash():
    assert len(checks.menus(template())["Game menu"]) > 8
    assert checks.clashes(template(), {key: key[1] for key in checks.messages_of(template())}) == []


def test_a_sound_catalogue_passes_and_is_written_the_same_again(write):
    text = write({}).read_text("utf-8")
    assert found() == []
    assert "#. a sum of points.\n#: sample.py\n" in text and "Date" not in text
    catalogues.write(catalogues.updated(catalogues.read("uk"), template_of("\n\n" + SOURCE)))
    assert (catalogues.SOURCES / "uk.po").read_text("utf-8") == text


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"Score {score}": ""}, "missing"),
        ({"Score {score}": "Рахунок {рахунок}"}, "wrong placeholders"),
        ({"Score {score}": "Рахунок {score} }"}, "wrong placeholders"),
        ({"usage: %(prog)s": "використання: %(prog)"}, "wrong placeholders"),
        ({"{n} move": ("один хід", "{n} ходи", "{n} ходів")}, "wrong placeholders"),  # 21 too
        ({"{n} move": ("{n} хід", "{n} ходи")}, "needs 3 plural forms"),
        ({"&Quit": "Поки&нути"}, "clashing accelerators in Game menu"),
        ({"&Quit": "Вийти"}, "needs one &"),
    ],
)
def test_a_fault_in_a_translation_is_found(write, changes, fault):
    write(changes)
    problem = found()[0]
    assert problem.startswith(fault)


def test_a_header_whose_rule_and_number_of_plurals_differ_is_found(write):
    path = write({})
    path.write_text(path.read_text("utf-8").replace("nplurals=3", "nplurals=4"), "utf-8")
    assert found()[0].startswith("the header")


def test_a_change_in_the_source_is_found_and_keeps_the_old_words_for_the_translator(write):
    write({})
    changed = SOURCE.replace("Score {score}", "Score: {score}")
    assert found(changed) == ["stale: 'Score {score}'", "missing: 'Score: {score}'"]
    catalogues.write(catalogues.updated(catalogues.read("uk"), template_of(changed)))
    assert catalogues.read("uk")["Score: {score}"].string == UKRAINIAN["Score {score}"]
    assert found(changed) == ["missing: 'Score: {score}'"]


def test_an_edit_that_was_not_compiled_is_found(write):
    path = write({})
    path.write_text(path.read_text("utf-8").replace("Рахунок", "Бали"), "utf-8")
    assert found() == ["the compiled catalogue is out of date"]


@pytest.mark.parametrize("call", ["tr(name)", "tr(f'{name}')", "tr('a', context=name)", "tr_n('a', b, 2)"])
def test_text_that_cannot_be_extracted_is_refused(call):
    with pytest.raises(ValueError, match=r"sample\.py:1"):
        template_of(call)


def test_the_words_listed_for_argparse_are_its_own():
    source = inspect.getsource(argparse)
    assert [words for words in argparse_words() if repr(words) not in source] == []


def test_the_desktop_and_the_installers_take_their_words_from_the_catalogues(tmp_path, monkeypatch):
    made_up_languages.install(monkeypatch, tmp_path, de=lambda text: f'<"${text}')
    monkeypatch.setattr(system_words, "COMPILED", tmp_path / "locale")
    linux_packages.write_desktop_files(tmp_path, tmp_path / "icons")
    entry = (tmp_path / "applications/tenwise.desktop").read_text("utf-8")
    assert 'GenericName=Number games\nGenericName[de]=<"$Number games\n' in entry
    for path, count in ((tmp_path / "mime/packages/tenwise.xml", 1), (next(tmp_path.glob("metainfo/*")), 2)):
        german = [each.text for each in ElementTree.parse(path).iter() if "de" in each.attrib.values()]
        assert [text[:3] for text in german] == ['<"$'] * count
    assert 'LangString run ${LANG_GERMAN} "<$\\"$$Play now"' in windows_packages.languages_script("1.0")
    assert contents.is_wanted("PySide6/Qt/translations/qtbase_de.qm", "linux")
    assert not contents.is_wanted("PySide6/Qt/translations/qtbase_fr.qm", "linux")
