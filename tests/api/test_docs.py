"""Holds the reference, the tutorial and the practice page to the code."""

import importlib
import inspect
import re
from pathlib import Path
from typing import get_args

import pytest

import api_signatures
from public_surface import PUBLIC_MODULES, members
from tenwise_qt.api import API_VERSION, Way, _hookspecs
from tenwise_qt.api._mode import Gesture, Icon
from tenwise_qt.api._stage import Sound

ROOT = Path(__file__).parents[2]
PAGES = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in ROOT.glob("docs/**/*.md")}
PAGES["README.md"] = (ROOT / "README.md").read_text("utf-8")
REFERENCE = "".join(
    PAGES[f"docs/authors/{name}.md"]
    for name in ("reference", "ways-api", "api", "drawing-api", "skills", "bundled-api")
)


def sections(title):
    return [text.split("\n## ")[0].split("\n# ")[0] for text in REFERENCE.split(f"\n## {title}\n")[1:]]


def section(title):
    (only,) = sections(title)
    return only


def rows(text):
    """Each table row, by every name in its first column."""
    lines = re.findall(r"(?m)^\| `.*", text)
    return {name: line for line in lines for name in re.findall(r"`(\w+)[`(]", line.split("|")[1])}


def spelling(name, value):
    if not inspect.isroutine(value):
        return f"`{name}`"
    words = []
    for parameter in inspect.signature(value).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        words += [parameter.name] * (parameter.name != "self")
    return f"`{name}({', '.join(words)})`"


def test_the_reference_lists_exactly_the_hooks_with_their_arguments():
    hooks = {name: hook for name, hook in vars(_hookspecs).items() if name.startswith("tenwise_")}
    listed = rows(section("Hooks"))
    assert listed.keys() == hooks.keys()
    assert [name for name, hook in hooks.items() if spelling(name, hook) not in listed[name]] == []


@pytest.mark.parametrize("name", PUBLIC_MODULES)
def test_the_reference_lists_exactly_the_public_names_with_their_members(name):
    module = importlib.import_module(name)
    parts = [text.split("\n### ") for text in sections(f"`{name}`")]
    headed = {text.split("`")[1]: text for _, *classes in parts for text in classes}
    entries = rows("\n".join(table for table, *_ in parts)) | headed
    assert sorted(entries) == sorted(module.__all__)
    for public, entry in entries.items():
        value = getattr(module, public)
        assert spelling(public, value) in entry
        if inspect.isclass(value):
            spelt = [spelling(each, getattr(value, each, None)) for each in members(value)]
            assert [each for each in spelt if each not in entry] == [], public
            assert public not in headed or rows(entry).keys() == members(value)


def test_the_reference_has_the_version_and_every_icon_gesture_and_sound():
    assert f"| `API_VERSION` | {API_VERSION} |" in REFERENCE
    for row, words in (("icon", Icon), ("gesture", Gesture), ("sound", Sound)):
        assert set(re.findall(r'"(.*?)"', rows(REFERENCE)[row])) == set(get_args(words))


def test_the_signatures_are_those_of_the_code():
    written = api_signatures.PAGE.read_text("utf-8")
    assert written.splitlines() == api_signatures.page().splitlines(), (
        "run: python tests/helpers/api_signatures.py"
    )


def test_the_reference_lists_each_bundled_games_ids(registry):
    listed = dict(re.findall(r"(?m)^\| `(\S+)` \| (.*) \|$", section("Bundled ids")))
    assert listed.keys() == registry.modes.keys()
    for mode in registry.modes.values():
        actions, figures, variants, ways = (
            set(re.findall("`(.+?)`", each)) for each in listed[mode.id].split("|")
        )
        assert (actions, figures) == ({each.id for each in mode.actions}, {each.id for each in mode.figures})
        assert variants == registry.variants(mode.id).keys()
        assert ways == {way.id for way in registry.declared(Way) if mode.id in way.modes}


def test_the_tutorial_quotes_the_examples_as_they_are():
    quotes = re.findall(
        r"(?s)\]\(\.\./\.\./(examples/\S+)\):\n\n```\w+\n(.*?)```", PAGES["docs/authors/tutorial.md"]
    )
    assert len(quotes) == 4
    for path, quote in quotes:
        assert " ".join(quote.split()) in " ".join((ROOT / path).read_text("utf-8").split()), path


def test_the_practice_page_describes_its_variants_as_they_are_declared(host):
    listed = re.findall(
        r"(?m)^\| (.+?) \| `(\S+)` \| (.+?) \| (on|off) \| (.*)", PAGES["docs/players/practice.md"]
    )
    modes = {mode.title: mode.id for mode in host.registry.modes.values()}
    assert len(listed) >= 6
    for title, id_, game, at_first, text in listed:
        variant = host.registry.variant(modes[game], id_)
        assert (variant.title, variant.default) == (title, at_first == "on")
        assert all(f"**{setting.label}**" in text for setting in variant.settings)


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_somewhere(page):
    for target, _, anchor in (
        link.partition("#") for link in re.findall(r"\]\((?!https:)(\S+?)\)", PAGES[page])
    ):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_readme_leads_to_every_page():
    assert [page for page in PAGES if page != "README.md" and f"({page})" not in PAGES["README.md"]] == []
