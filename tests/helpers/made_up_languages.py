"""Catalogues made from the English by rule, which show what a real one would, before it is written."""

import re
import sys
from functools import cache
from io import BytesIO
from pathlib import Path
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from tenwise_qt.base.text import language_in_use
from tenwise_qt.core import languages

sys.path.append(str(Path(__file__).parents[2] / "packaging" / "translations"))  # for scripts; pytest has it

from checks import forms
from extraction import extract

_ACCENTED = str.maketrans(ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóƥɋŕšţúʋŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓƤɊŔŠŢÚṼŴẊÝŽ")
_HEBREW = str.maketrans(ascii_letters, "אבצדעפגהיזכלמנופקרסטובשחיז" * 2)
_KEPT = r"(\{[^}]*\}|%\(\w+\)\w|%[sr]|\n)"

template = cache(extract)


def stretched(text):
    """No plain Latin letter is left, and it is about 40% longer, as German or Ukrainian often is."""
    return _with_letters(text, lambda words: re.sub("[aeiouyls]", r"\g<0>\g<0>", words).translate(_ACCENTED))


def mirrored(text):
    return _with_letters(text, lambda words: words.translate(_HEBREW))


def _with_letters(text, change):
    return "".join(part if index % 2 else change(part) for index, part in enumerate(re.split(_KEPT, text)))


def install(monkeypatch, folder, **rules):
    """In place of the real catalogues, as in `install(monkeypatch, tmp_path, de=stretched, he=mirrored)`."""
    for language, rule in rules.items():
        (path := folder / "locale" / language / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
        (path / "tenwise.mo").write_bytes(_compiled(language, rule))
    monkeypatch.setattr(languages, "RESOURCES", folder)
    language_in_use.packages, language_in_use.catalogues = [folder], {}


@cache
def _compiled(language, rule):
    catalogue = Catalog(language)
    for message in (each for each in template() if each.id):
        text = forms(message.id)[-1]
        text = text if message.context == "date pattern" else rule(text)
        translation = (text,) * catalogue.num_plurals if message.pluralizable else text
        catalogue.add(message.id, translation, context=message.context)
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()
