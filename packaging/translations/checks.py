"""What can be wrong with a catalogue, short of a bad translation."""

import gettext
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from babel.messages.catalog import Catalog, Message

_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_ARGPARSE_PLACEHOLDER = re.compile(r"%(?:\(\w+\))?.?")
_ACCELERATOR = re.compile(r"&(.?)")
_COUNTS = range(1000)

Key = tuple[str, str]


def key_of(message: Message) -> Key:
    return message.context or "", forms(message.id)[0]


def forms(text: object) -> list[str]:
    return [str(each) for each in text] if isinstance(text, list | tuple) else [str(text or "")]


def messages_of(catalogue: Catalog) -> dict[Key, Message]:
    return {key_of(message): message for message in catalogue if message.id}


def problems(catalogue: Catalog, template: Catalog) -> list[str]:
    ours, wanted = messages_of(catalogue), messages_of(template)
    found = [f"stale: {key[1]!r}" for key in ours if key not in wanted]
    if catalogue.num_plurals != (forms_in_rule := len(counts_by_form(catalogue.plural_expr))):
        found.append(f"the header has {catalogue.num_plurals} plural forms, and its rule has {forms_in_rule}")
    for key, english in wanted.items():
        message = ours.get(key)
        if not message or message.fuzzy or not any(forms(message.string)):
            found.append(f"missing: {key[1]!r}")
        elif forms(message.id) != forms(english.id):
            found.append(f"stale: {key[1]!r}")
        else:
            faults = message_problems(english, forms(message.string), catalogue.plural_expr)
            found += [f"{fault}: {key[1]!r}" for fault in faults]
    return found + clashes(template, {key: forms(message.string)[0] for key, message in ours.items()})


def message_problems(english: Message, translations: list[str], plural_rule: str) -> Iterator[str]:
    source = forms(english.id)[-1]
    counts = counts_by_form(plural_rule) if english.pluralizable else [[]]
    if len(translations) != len(counts) or not all(translations):
        yield f"needs {len(counts)} plural forms" if english.pluralizable else "needs one form"
        return
    pattern = _ARGPARSE_PLACEHOLDER if re.search(r"%[(sr]", source) else _PLACEHOLDER
    wanted = set(pattern.findall(source))
    for translation, numbers in zip(translations, counts, strict=True):
        given = set(pattern.findall(translation))
        # A form that stands for one number alone, such as the Arabic dual, need not write it.
        if given != wanted and not (len(numbers) == 1 and given == wanted - {"{n}"}):
            yield f"wrong placeholders ({' '.join(sorted(given ^ wanted))})"
        marked = accelerators(translation)
        if len(marked) != len(accelerators(source)) or (marked and not marked[0].isalnum()):
            yield "needs one & before a letter" if accelerators(source) else "has an & that the English lacks"


@cache
def counts_by_form(plural_rule: str) -> list[list[int]]:
    form_of = gettext.c2py(plural_rule)
    last = max(form_of(count) for count in (*_COUNTS, 10**6))
    return [[count for count in _COUNTS if form_of(count) == form] for form in range(last + 1)]


def accelerators(text: str) -> list[str]:
    return [letter.casefold() for letter in _ACCELERATOR.findall(text.replace("&&", ""))]


def menus(template: Catalog) -> dict[str, list[Key]]:
    """The messages with an accelerator, by their context, which names their menu, or else by their file."""
    grouped: dict[str, list[Key]] = {}
    for key, message in messages_of(template).items():
        for name in [key[0]] if key[0] else [file for file, _ in message.locations]:
            if accelerators(key[1]):
                grouped.setdefault(name, []).append(key)
    return grouped


def clashes(template: Catalog, translations: dict[Key, str]) -> list[str]:
    found = []
    for name, keys in menus(template).items():
        letters = {key: "".join(accelerators(translations.get(key, ""))) for key in keys}
        for letter, uses in Counter(filter(None, letters.values())).items():
            if uses > 1:
                sharing = ", ".join(repr(translations[key]) for key in keys if letters[key] == letter)
                found.append(f"clashing accelerators in {name}: {sharing}")
    return found
