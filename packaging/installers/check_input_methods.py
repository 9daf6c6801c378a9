"""Types players' names into a Tenwise for Linux, through IBus and Fcitx 5: check_input_methods.py PATH"""

import argparse
import subprocess
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import real_keys
from project import WORK, emptied, expect, run
from real_keys import GAME_WINDOW, Desktop
from virtual_screens import running, wait_until

HOME = WORK / "check-input-methods"
# Each script, as Unicode calls it, its engines under IBus and under Fcitx, and the keys of a name.
NAMES = [
    ("CJK", "libpinyin", "pinyin", [*"libai", "space"]),
    ("HIRAGANA", "anthy", "anthy", [*"sakura", "Return"]),
    ("HANGUL", "hangul", "hangul", [*"alstn", "End"]),
]
Chooser = Callable[[str, str], object]


def answers(desktop: Desktop, *command: str) -> bool:
    return not subprocess.run(command, env=desktop.env, capture_output=True).returncode


@contextmanager
def ibus(desktop: Desktop) -> Iterator[Chooser]:
    not_latin = {"hangul": ("initial-input-mode", "hangul"), "anthy.common": ("input-mode", "0")}
    for engine, setting in not_latin.items():
        run("gsettings", "set", f"org.freedesktop.ibus.engine.{engine}", *setting, env=desktop.env)
    with running("ibus-daemon", "--panel=disable", "--config=/usr/libexec/ibus-memconf", env=desktop.env):
        wait_until(lambda: answers(desktop, "ibus", "list-engine"), "IBus")
        yield lambda engine, _: answers(desktop, "ibus", "engine", engine)


@contextmanager
def fcitx(desktop: Desktop) -> Iterator[Chooser]:
    engines = ["keyboard-us", *(engine for _, _, engine, _ in NAMES)]
    profile = ["[Groups/0]", "Name=Default", "Default Layout=us", "[GroupOrder]", "0=Default"]
    profile += [f"[Groups/0/Items/{place}]\nName={engine}" for place, engine in enumerate(engines)]
    emptied(Path(desktop.env["XDG_CONFIG_HOME"], "fcitx5")).joinpath("profile").write_text(
        "\n".join(profile), "utf-8"
    )
    with running("fcitx5", env=desktop.env):
        ask = ["dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
        ask += ["org.freedesktop.DBus.GetNameOwner", "string:org.fcitx.Fcitx5"]
        wait_until(lambda: answers(desktop, *ask), "Fcitx")
        time.sleep(3)  # it takes IBus's names a little later
        yield lambda _, engine: run("fcitx5-remote", "-s", engine, env=desktop.env)


@contextmanager
def session(framework: str) -> Iterator[Desktop]:
    """With the variables that Debian's im-config sets, and a home folder and a message bus of its own."""
    with real_keys.desktop(home := emptied(HOME / framework)) as desktop:
        desktop.env |= {"QT_IM_MODULE": framework, "XMODIFIERS": f"@im={framework}", "LC_ALL": "C.UTF-8"}
        desktop.env |= {"HOME": str(home), "GSETTINGS_BACKEND": "keyfile", "PATH": "/usr/bin:/bin"}
        desktop.env |= {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
        bus = ["dbus-daemon", "--session", "--print-address"]
        with running(*bus, env=desktop.env, stdout=subprocess.PIPE) as daemon:
            assert daemon.stdout
            desktop.env["DBUS_SESSION_BUS_ADDRESS"] = daemon.stdout.readline().decode().strip()
            yield desktop


def type_names(desktop: Desktop, program: list[str | Path], choose: Chooser) -> None:
    with desktop.showing(GAME_WINDOW, *program, "--mode", "tenwise"):
        for script, ibus_engine, fcitx_engine, keys in NAMES:
            desktop.press("ctrl+l")
            desktop.press("Tab", "space")  # Add…
            choose(ibus_engine, fcitx_engine)
            time.sleep(5)
            desktop.press(*keys)
            desktop.photograph(script)
            desktop.press("Return")
            desktop.press("Escape")
        desktop.press("Left", "Down", "Right", "Up", "ctrl+q")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    path = parser.parse_args().program.absolute()
    for framework in (ibus, fcitx):
        home = HOME / framework.__name__
        program: list[str | Path] = [path, "--data-dir", home / "data"]
        with session(framework.__name__) as desktop, framework(desktop) as choose:
            type_names(desktop, program, choose)
            names = [line.split()[-1] for line in run(*program, "progress", env=desktop.env).splitlines()]
            for script, *_ in NAMES:
                typed = [name for name in names if all(script in unicodedata.name(each) for each in name)]
                expect(typed, f"a {script} name is typed through {framework.__name__}: {typed or names}")
            expect(any(moves for _, moves, _ in desktop.history(program)), "and the arrows still play")


if __name__ == "__main__":
    main()
