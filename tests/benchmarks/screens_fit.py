"""Walks every screen, display and language, and lists what clips, overlaps or scrolls sideways."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from contact_sheet import MADE_UP, speak, start_unseen
from screens import DISPLAYS, SCREENS, faults_of_tour
from tenwise_qt.core.languages import available_languages


def check(language, displays):
    start_unseen()
    with tempfile.TemporaryDirectory() as folder:
        speak(language, Path(folder))
        faults = list(faults_of_tour(Path(folder), displays))
    print(
        *faults,
        f"{language}: {len(faults)} faults in {len(SCREENS)} screens on {len(displays)} displays",
        sep="\n",
    )
    return bool(faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    known = list(available_languages())
    parser.add_argument("--languages", nargs="+", default=known, choices=[*known, *MADE_UP])
    parser.add_argument("--displays", nargs="+", default=list(DISPLAYS), choices=DISPLAYS)
    asked = parser.parse_args()
    if len(asked.languages) == 1:
        return check(*asked.languages, asked.displays)
    # A process for each, since the system's language is read once.
    command = [sys.executable, __file__, "--displays", *asked.displays, "--languages"]
    return max([subprocess.call([*command, language]) for language in asked.languages])


if __name__ == "__main__":
    sys.exit(main())
