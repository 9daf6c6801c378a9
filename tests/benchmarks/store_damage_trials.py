"""Change one byte in each of 1,000 stores, beside a sound backup. Target: every one opens and saves.

A tenth of the bytes are in the file's header, and a fifth elsewhere in its first page, which defines the
tables. A byte that turns one valid value into another cannot be told from an edit, and is counted apart.
"""

import random
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from driver import open_host
from store_damage import change_byte, open_and_read
from store_tools import fill, game_of, open_model, play

WHOLE, RESTORED = "opened whole", "restored whole, and said so"
EDITED = "opened with a different but valid value"


def prepare(folder):
    host = open_host(folder)
    with closing(host.database):
        fill(host, 200, deals=10)
        host.players.add("Ann")
        host.shared_settings["kept"] = {"a": [1, 2]}
        for mode in ("tenwise", "sumstack"):
            play(game_of(open_model(host), mode), 8)


def outcome(folder, expected):
    try:
        found, notices = open_and_read(folder)
    except Exception as error:
        return f"raised {error!r}"
    if notices and "newer Tenwise" in notices[0]:
        return "left alone, as a newer release's"
    if found != expected:
        tables = [(now, expected[1][name]) for name, now in found[1].items() if now != expected[1][name]]
        changed = [len(now) == len(old) and sum(row not in now for row in old) == 1 for now, old in tables]
        return EDITED if changed == [True] else "opened with something wrong"
    if not notices:
        return RESTORED.replace("and said so", "in silence") if list(folder.glob("*damaged*")) else WHOLE
    return RESTORED if len(notices) == 1 and "last backup is in use" in notices[0] else f"said {notices}"


def main(trials):
    chance, outcomes = random.Random(11), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        intact, folder = Path(scratch, "intact"), Path(scratch, "damaged")
        prepare(intact)
        expected, _ = open_and_read(intact)
        content = (intact / "store.sqlite").read_bytes()
        used = [place for place, byte in enumerate(content) if byte]
        first_page = [place for place in used if 100 <= place < 4096]
        for number in range(trials):
            shutil.copytree(intact, folder)
            if number % 10 == 0:
                place = number // 10 % 100
            else:
                place = chance.choice(first_page if number % 10 < 3 else used)
            value = content[place] ^ chance.choice([1 << chance.randrange(8), chance.randrange(1, 256)])
            change_byte(folder / "store.sqlite", place, value)
            outcomes[result := outcome(folder, expected)] += 1
            if result not in (WHOLE, RESTORED, EDITED):
                print(f"byte {place} = {value}: {result}")
            shutil.rmtree(folder)
    print(*(f"{count}: {result}" for result, count in outcomes.most_common()), sep="\n")
    return 1 if outcomes.keys() - {WHOLE, RESTORED, EDITED} else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
