"""Checks an installed or bundled Tenwise against this checkout: check_program.py PATH-OF-TENWISE"""

import argparse
import json
import os
import platform
import shutil
import sys
import tomllib
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import class_lists
from project import LICENCES, PACKAGING, ROOT, VERSION, WORK, emptied, expect, run, step
from system_words import words_by_language

AWKWARD_NAME = "Zoë Ω 十"  # in no one Windows code page
PLAYER_FOLDER = f"data of {AWKWARD_NAME}"
# A sample of what docs/players/install.md promises to drop-in plugins.
PROMISED = """appdirs asyncio csv ctypes dataclasses decimal fractions gettext hashlib logging.handlers lzma
    numpy numpy.linalg numpy.ma numpy.polynomial pluggy random sqlite3 statistics tomllib uuid
    xml.etree.ElementTree zipfile PySide6.QtWidgets"""
GAME = {"format": "tenwise-game", "version": 1, "mode": "tenwise", "rules_version": 1, "options": {}}
GAME |= {"seed": 7, "actions": ["left", "down", "right", "up"]}


def check(tenwise: Callable[..., str], scratch: Path, seen_as: Callable[[Path], str] = str) -> None:
    """`tenwise` runs the program with arguments, and `seen_as` gives a path as the program sees it."""
    data = scratch / PLAYER_FOLDER
    (data / "plugins").mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).with_name("probe_plugin.py"), data / "plugins")
    tenwise = partial(tenwise, "--data-dir", seen_as(data))
    expect(tenwise("--version").split() == ["tenwise", VERSION], f"it is version {VERSION}")
    _check_contents(tenwise)
    _check_languages(tenwise)

    pictures = scratch / "self-test"
    printed = tenwise("--self-test", seen_as(pictures))
    expect("menu item ran" in printed and list(pictures.glob("*.png")), "--self-test passes with the drop-in")

    author = partial(tenwise, "--data-dir", seen_as(emptied(scratch / "author")))
    for kind in ("game", "variant"):
        author("new-plugin", f"my_{kind}", "--kind", kind)
        expect("No problems" in author("check-plugin", f"my_{kind}"), f"a new {kind} passes its check")

    _check_class(tenwise, emptied(scratch / "teacher"), seen_as)
    _compare_with_source(tenwise, scratch, seen_as)


def _check_contents(tenwise: Callable[..., str]) -> None:
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]
    wanted = {name: ["bundled", "on"] for name in declared["tenwise"]} | {"probe_plugin": ["folder", "on"]}
    found = {row["name"]: [row["origin"], row["state"]] for row in json.loads(tenwise("plugins", "--json"))}
    expect(found == wanted, f"the bundled plugins and a drop-in load: {', '.join(found)}")

    modules = own_modules()
    report = json.loads(tenwise("probe", AWKWARD_NAME, *modules, *PROMISED.split()))
    step(f"ok: all {len(modules)} modules import")
    if (sys.platform, platform.machine()) != ("win32", "ARM64"):
        expect(report["sound"], "sound is played")
        expect("sdl2dll" in report["sdl"], "its own SDL starts, and looks for controllers")
    expect(report["word"] == AWKWARD_NAME, "any letters go in as an argument, and come out in UTF-8")
    expect(report["pin"] == [True, False], "a class’s PIN is hashed, and only the right one matches")
    expect(report["licences"] == sorted(path.name for path in LICENCES.iterdir()), "the licences are there")


def _check_languages(tenwise: Callable[..., str]) -> None:
    spoken = json.loads(tenwise("probe-languages"))
    wanted = {language: words["summary"] for language, words in words_by_language().items()}
    found = {language: words["summary"] for language, words in spoken.items()}
    expect(found == wanted, f"it speaks {', '.join(found)}")
    english = [language for language, words in spoken.items() if words["cancel"] == "Cancel"]
    expect(english == ["en"], f"Qt’s own words are English only in: {', '.join(english)}")


def _check_class(tenwise: Callable[..., str], folder: Path, seen_as: Callable[[Path], str]) -> None:
    teacher = partial(tenwise, "--data-dir", seen_as(folder / "data"), "class")
    for write, file, names in (
        (class_lists.write_workbook, "list.xlsx", [AWKWARD_NAME, "Ben Hughes"]),
        (class_lists.write_old_csv, "list.csv", ["Chloé Dubois", "Hugo Martín", "Jürgen Müller"]),
    ):
        printed = teacher("import", seen_as(write(folder / file, names)))
        expect(printed.splitlines()[:-1] == names, f"a class is imported from {file}")
    teacher("report", seen_as(report := folder / f"{AWKWARD_NAME}.pdf"))
    expect(_is_pdf_with_text(report), "its report is a PDF with text in it")
    teacher("report", seen_as(results := folder / "results.xlsx"))
    with zipfile.ZipFile(results) as book:
        expect(any(AWKWARD_NAME.encode() in book.read(part) for part in book.namelist()), "or a workbook")
    tenwise("worksheet", "--skill", "pairs-10", "--pictures", seen_as(sheet := folder / "worksheet.pdf"))
    expect(_is_pdf_with_text(sheet), "a worksheet is a PDF with text in it")

    (key := folder / "key.txt").write_text("four words make a key", "utf-8")
    sync = ["sync", seen_as(shared := emptied(folder / "shared")), "--key-file", seen_as(key)]
    sent = teacher(*sync)
    received = tenwise("--data-dir", seen_as(folder / "laptop"), "class", *sync)
    expect("5 pupils" in sent and received == sent, "a class reaches another computer through a folder")
    written = [path.read_bytes() for path in shared.rglob("*") if path.is_file()]
    expect(written and not any(b"Hughes" in content for content in written), "in which no name can be read")


def _is_pdf_with_text(path: Path) -> bool:
    return (pdf := path.read_bytes()).startswith(b"%PDF") and b"/FontFile" in pdf


def _compare_with_source(tenwise: Callable[..., str], scratch: Path, seen_as: Callable[[Path], str]) -> None:
    source = partial(run, sys.executable, PACKAGING / "dev.py", "play", "--data-dir", scratch / "unused")
    puzzles = json.loads(tenwise("puzzles", "--json"))
    same = puzzles and puzzles == json.loads(source("puzzles", "--json"))
    expect(same, f"it has the source’s {len(puzzles)} puzzles")

    game = scratch / f"{AWKWARD_NAME}.tenwise"
    game.write_text(json.dumps(GAME), "utf-8")
    same = tenwise("replay", seen_as(game), "--json") == source("replay", game, "--json")
    expect(same, "a game file replays as it does from source")
    for mode in ("tenwise", "sumstack"):
        autoplay = ["autoplay", mode, "--games", "2", "--seed", AWKWARD_NAME, "--max-moves", "40", "--json"]
        expect(
            tenwise(*autoplay) == source(*autoplay), f"the coach’s workers play {mode} as they do from source"
        )


def own_modules() -> list[str]:
    return [
        ".".join(path.relative_to(folder).with_suffix("").parts).removesuffix(".__init__")
        for folder in (ROOT, ROOT / "plugins", ROOT / "resources")
        for path in sorted(folder.glob("tenwise_*/**/*.py"))
        if path.stem != "__main__"
    ]


def check_at(program: Path, scratch: Path) -> None:
    english = os.environ | {"LANGUAGE": "en"}
    check(partial(run, program.absolute(), cwd=scratch, env=english, timeout=300), scratch)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    check_at(parser.parse_args().program, emptied(WORK / "check-program"))
