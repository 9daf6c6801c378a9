"""What the desktop and the installers say about Tenwise, in each language that has a catalogue."""

import gettext
from collections.abc import Callable

from project import ROOT

COMPILED = ROOT / "resources" / "tenwise_resources" / "locale"


def words_by_language() -> dict[str, dict[str, str]]:
    """English first."""
    found = {"en": _words(str)}
    for path in sorted(COMPILED.glob("*/LC_MESSAGES/tenwise.mo")):
        with path.open("rb") as file:
            found[path.parents[1].name] = _words(gettext.GNUTranslations(file).gettext)
    return found


def _words(tr: Callable[[str], str]) -> dict[str, str]:
    return {
        # Translators: the kind of program, in the desktop's list of programs.
        "kind": tr("Number games"),
        "summary": tr("Games about making ten"),
        # Translators: words to search for the program by. End each with an ASCII semicolon.
        "keywords": tr("maths;math;numbers;addition;puzzle;"),
        "description": tr(
            "Games for children who are learning which numbers add up to ten: slide tiles together in "
            "Tenwise, or drop blocks in Sum Stack. There are puzzles, practice and a coach. "
            "It never uses the network."
        ),
        # Translators: the kind of file that holds one played game.
        "file": tr("Tenwise game"),
        "welcome": tr("This installs Tenwise {version} for you alone, so it needs no administrator."),
        "upgrade": tr("If you have an earlier version, your players and games are kept."),
        "run": tr("Play now"),
        "remove": tr("This removes Tenwise. Your players and games are kept."),
        # Translators: Retry is the button in a Windows message box.
        "close": tr("Close Tenwise, then choose Retry."),
        "too_old": tr("Tenwise needs Windows 10, version 1809, or later."),
        # Translators: leave ARM and x64 as they are.
        "not_arm": tr("This download is for ARM processors. Take the one with x64 in its name."),
    }
