"""Time `tenwise replay` on the files that are slowest to refuse. Target: under a second each."""

import json
import os
import tempfile
from contextlib import closing
from itertools import cycle
from pathlib import Path

from driver import open_host
from store_tools import tenwise
from tenwise_qt.core.session import Session
from tenwise_qt.core.sharing.game_file import MAX_ACTIONS, MAX_BYTES, MAX_PRACTICE_MOVES

HEAD = {"format": "tenwise-game", "version": 1, "mode": "sumstack", "rules_version": 1, "seed": 1}


def slowest_play(registry, options, moves):
    """Turns, which are the dearest steering, then landings, then one action that is not possible."""
    session = Session.replayed(registry.rules("sumstack", options), 1, ["down"] * 3)
    session.play_all(["turn"] * (MAX_ACTIONS - 3 * moves - 10))
    for action in cycle(["drop", "enter"]):
        if session.moves >= moves or session.status.over:
            return json.dumps(HEAD | {"options": options, "actions": [*session.actions, "fly"]})
        session.play(action)
    return None


def files(registry):
    head, room = json.dumps(HEAD)[:-1] + ', "options": {}, "actions": [', MAX_BYTES - 200
    endless = {"endless-well": {}, "chosen-bonds": {"pairs": ["1+9"]}}
    yield "illegal last action", slowest_play(registry, {}, 20)
    yield "the same in endless practice", slowest_play(registry, endless, MAX_PRACTICE_MOVES)
    yield "too many actions", head + '"a",' * (room // 4) + '"a"]}'
    yield "numbers", head + "1e1," * (room // 4) + "1]}"
    yield "huge numbers", head + ("9" * 4000 + ",") * (room // 4001) + "1]}"
    yield "escapes", head + '"' + "\\n" * (room // 2)
    yield "brackets", head + "[]," * (room // 3)
    yield "nesting", "[" * room
    yield "spaces", head + " " * room + "x"
    yield "too large", head + " " * 20 * MAX_BYTES


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        host, path = open_host(Path(scratch)), Path(scratch, "worst.tenwise")
        with closing(host.database):
            for name, text in files(host.registry):
                path.write_text(text, "utf-8")
                times = []
                for _ in range(5):
                    before, result, after = (
                        os.times(),
                        tenwise("--data-dir", scratch, "replay", path),
                        os.times(),
                    )
                    times.append((sum(after[2:4]) - sum(before[2:4]), after.elapsed - before.elapsed))
                    assert result.returncode == 1
                processor, wall = (sorted(each)[2] for each in zip(*times, strict=True))
                print(f"{name}: {processor:.2f} s of processor, {wall:.2f} s in all. {result.stderr}", end="")
