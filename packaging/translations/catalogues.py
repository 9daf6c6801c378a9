"""Brings each language's catalogue up to date with the source, compiles it, and says what is wrong."""

import argparse
import io
import sys
from difflib import get_close_matches
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po
from checks import Key, forms, messages_of, problems
from extraction import ROOT, extract

SOURCES = ROOT / "resources" / "translations"
COMPILED = ROOT / "resources" / "tenwise_resources" / "locale"

_CREDIT = "# Written by a model, and not yet reviewed by native speakers. See docs/players/languages.md."
_MOST_SHOWN = 20


class _QuietCatalogue(Catalog):
    """Its header has no dates or tool versions, so a file changes only when its messages do."""

    def __init__(self, like: Catalog) -> None:
        super().__init__(like.locale, header_comment=like.header_comment, fuzzy=False)
        self._like = like

    # The file's own rule stays, though Babel's for the language may change.
    @property
    def num_plurals(self) -> int:
        return self._like.num_plurals

    @property
    def plural_expr(self) -> str:
        return self._like.plural_expr

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", "Tenwise"),
            ("Language", _name_of(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]


def languages() -> list[str]:
    compiled = (path.parents[1].name for path in COMPILED.glob("*/*/*.mo"))
    return sorted({*(path.stem for path in SOURCES.glob("*.po")), *compiled})


def read(language: str) -> Catalog:
    """An empty catalogue for a language that has none yet."""
    if not (path := SOURCES / f"{language}.po").exists():
        return Catalog(language, header_comment=_CREDIT)
    with path.open("rb") as file:
        return read_po(file, language, abort_invalid=True)


def updated(old: Catalog, template: Catalog) -> Catalog:
    """The template's messages in its order. One whose English has changed keeps its text, marked fuzzy."""
    new = _QuietCatalogue(old)
    before, now = messages_of(old), messages_of(template)
    gone = {key: message for key, message in before.items() if key not in now and any(forms(message.string))}
    for key, english in now.items():
        had = before.get(key) or gone.get(_closest(key, list(gone)))
        if had and had.pluralizable != english.pluralizable:
            had = None
        blank = ("",) * new.num_plurals if english.pluralizable else ""
        message = new.add(
            english.id,
            had.string if had else blank,
            english.locations,
            auto_comments=english.auto_comments,
            user_comments=had.user_comments if had else (),
            context=english.context,
        )
        changed = had and (had.fuzzy or had.context != english.context or forms(had.id) != forms(english.id))
        message.flags = {"fuzzy"} if changed else set()
    return new


def write(catalogue: Catalog) -> None:
    text, binary = io.BytesIO(), io.BytesIO()
    write_po(text, catalogue, width=0, include_lineno=False)
    write_mo(binary, catalogue)
    language = _name_of(catalogue.locale)
    for path, content in ((SOURCES / f"{language}.po", text), (_compiled_file(language), binary)):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.getvalue())


def language_problems(language: str, template: Catalog) -> list[str]:
    catalogue, binary = read(language), io.BytesIO()
    write_mo(binary, catalogue)
    path = _compiled_file(language)
    fresh = path.exists() and _contents(path.read_bytes()) == _contents(binary.getvalue())
    return problems(catalogue, template) + ([] if fresh else ["the compiled catalogue is out of date"])


def _closest(key: Key, others: list[Key]) -> Key:
    texts = get_close_matches(key[1], [text for _, text in others], n=1, cutoff=0.8)
    return next((other for other in others if [other[1]] == texts), key)


def _name_of(locale: Locale | None) -> str:
    """As gettext names it. Babel would add the script, as in zh_Hans_CN."""
    assert locale
    return f"{locale.language}_{locale.territory}" if locale.territory else locale.language


def _compiled_file(language: str) -> Path:
    return COMPILED / language / "LC_MESSAGES" / "tenwise.mo"


def _contents(compiled: bytes) -> tuple[str, list[tuple[object, ...]]]:
    catalogue = read_mo(io.BytesIO(compiled))
    return catalogue.plural_expr, [(each.context, each.id, each.string) for each in catalogue if each.id]


def _language_code(text: str) -> str:
    try:
        return _name_of(Locale.parse(text))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a language code, such as nl or pt_BR") from None


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser("dev.py translate", description=__doc__)
    parser.add_argument("language", nargs="*", type=_language_code, help="only these; a new one is begun")
    chosen, template, status = parser.parse_args(words).language, extract(), 0
    for language in chosen or languages():
        write(updated(read(language), template))
        found = language_problems(language, template)
        print(f"{language}: {len(template)} messages, {len(found)} to mend", *found[:_MOST_SHOWN], sep="\n  ")
        status |= bool(found)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
