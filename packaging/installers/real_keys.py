"""Plays an installed Tenwise on a virtual screen, with the key presses of a real keyboard."""

import json
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from project import expect, run
from virtual_screens import running, wait_until, x11

GAME_WINDOW = "^(Tenwise|Sum Stack)"
_KEYS = {
    "tenwise": ["Left", "Down", "Right", "Up"] * 3,
    "sumstack": ["space", "Left", "Return", "Right", "Right", "Return", "Up", "Return"],
}
Command = Sequence[str | Path]


class Desktop:
    def __init__(self, env: dict[str, str], pictures: Path) -> None:
        self.env, self._pictures = env, pictures

    def window(self, title: str) -> str:
        search = ["xdotool", "search", "--onlyvisible", "--name", title]
        return subprocess.run(search, env=self.env, capture_output=True, text=True).stdout.partition("\n")[0]

    @contextmanager
    def showing(self, title: str, *command: str | Path) -> Iterator[None]:
        """Starts a program. What is done meanwhile must close it."""
        with running(*command, env=self.env, cwd=self._pictures) as program:
            wait_until(lambda: self.window(title), f"a window called {title}")
            time.sleep(3)
            yield
            wait_until(lambda: not self.window(title) and program.poll() is not None, f"{title} to close")

    def press(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", "400", *keys, env=self.env)
        time.sleep(1.5)

    def photograph(self, name: str) -> None:
        run("import", "-window", "root", self._pictures / f"{name}.png", env=self.env)

    def history(self, terminal: Command) -> list[tuple[str, int, int]]:
        games = json.loads(run(*terminal, "history", "--json", env=self.env, cwd=self._pictures))
        return sorted((game["mode"], game["moves"], game["score"]) for game in games)

    def play(self, name: str, program: Command, terminal: Command | None = None) -> None:
        """Makes moves in both games. If the data folder has them already, they must go on from there."""
        before = {mode: moves for mode, moves, _ in self.history(terminal or program)}
        for mode, keys in _KEYS.items():
            with self.showing(GAME_WINDOW, *program, "--mode", mode):
                self.press(*keys)
                self.photograph(f"{name}-{mode}")
                self.press("ctrl+q")
        after = self.history(terminal or program)
        grown = [mode for mode, moves, _ in after if moves > before.get(mode, 0)]
        expect(grown == sorted(_KEYS) and len(after) == len(_KEYS), f"real keys play, {name}: {after}")


@contextmanager
def desktop(pictures: Path) -> Iterator[Desktop]:
    with x11() as display, running("openbox", env=(env := os.environ | {"DISPLAY": display})):
        yield Desktop(env | {"LANGUAGE": "en", "QT_QPA_PLATFORM": "xcb"}, pictures)
