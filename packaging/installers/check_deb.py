"""As root: upgrades to the built .deb in a minimal Debian 12, then plays, checks and removes it."""

import argparse
import os
import re
import shutil
import sys
from functools import partial
from pathlib import Path

import check_program
import real_keys
import virtual_screens
from project import APP_ID, DIST, VERSION, WORK, emptied, expect, run, step

HOME = WORK / "check-deb"
MINIMAL = WORK / "minimal-debian"
SYSTEM = HOME / "root"
PLAYER = 1000


def entering(user: int, **variables: str) -> list[str | Path]:
    variables |= {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive"}
    variables |= {"HOME": "/home/player" if user else "/root"}
    env = ["env", "--ignore-environment", *(f"{name}={value}" for name, value in variables.items())]
    return ["chroot", f"--userspec={user}:{user}", SYSTEM, *env]


def inside(*command: str | Path, user: int = 0, **variables: str) -> str:
    return run(*entering(user, **variables), *command)


def seen_inside(path: Path) -> str:
    return f"/{path.relative_to(SYSTEM)}"


def as_player(*arguments: str, **variables: str) -> str:
    run("chown", "-R", f"{PLAYER}:{PLAYER}", SYSTEM / "home/player")
    return inside("tenwise", *arguments, user=PLAYER, **variables)


def make_system() -> None:
    if not MINIMAL.exists():
        step("Fetching a minimal Debian")
        run("debootstrap", "--variant=minbase", "bookworm", draft := emptied(HOME) / "draft")
        draft.rename(MINIMAL)
    emptied(HOME)
    run("cp", "--archive", MINIMAL, SYSTEM)
    (SYSTEM / "dev/shm").chmod(0o1777)
    inside("apt-get", "update")


def install(deb: Path) -> None:
    shutil.copy(deb, SYSTEM / "tmp")
    inside("apt-get", "install", "--yes", "--no-install-recommends", "--reinstall", f"/tmp/{deb.name}")


def files_of(deb: Path) -> set[str]:
    listed = run("sh", "-c", 'dpkg-deb --fsys-tarfile "$0" | tar --list --quoting-style=literal', deb)
    return {line.removeprefix("./").rstrip("/") for line in listed.splitlines() if "lib/tenwise/_" in line}


def upgrade(earlier: Path, deb: Path) -> None:
    step("Installing the earlier release, with only its declared dependencies, and then this one")
    with real_keys.desktop(HOME) as desktop:
        program = [*entering(PLAYER, DISPLAY=desktop.env["DISPLAY"]), "tenwise"]
        install(earlier)
        as_player("--version")
        desktop.play("before the upgrade", program)
        games = desktop.history(program)
        install(deb)
        found = {str(path.relative_to(SYSTEM)) for path in SYSTEM.glob("usr/lib/tenwise/_internal/**/*")}
        expect(found < files_of(deb), "nothing of the earlier one is left")
        expect(desktop.history(program) == games, "its games are kept")
        desktop.play("after the upgrade", program)


def check_desktop_files(share: Path) -> None:
    expect(
        not run("desktop-file-validate", share / "applications/tenwise.desktop"), "the desktop entry is valid"
    )
    run("appstreamcli", "validate", "--no-net", share / f"metainfo/{APP_ID}.metainfo.xml")
    shutil.copytree(share / "mime", mime := HOME / "mime")
    run("update-mime-database", mime)
    expect(
        "tenwise-game:*.tenwise" in (mime / "globs").read_text("utf-8"), "so are AppStream data and file type"
    )


def check_screens(home: Path) -> None:
    with virtual_screens.x11() as display:
        printed = as_player("--self-test", "/home/player/x11", "-platform", "xcb", DISPLAY=display)
    expect("tenwise: ok" in printed, "--self-test passes on X11")
    (home / "run").mkdir(0o700)
    with virtual_screens.wayland(home / "run/wayland-0"):
        arguments = ["--self-test", "/home/player/wayland", "-platform", "wayland"]
        printed = as_player(*arguments, XDG_RUNTIME_DIR="/home/player/run")
    expect("tenwise: ok" in printed, "--self-test passes on Wayland")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path, help="the .deb of the last release")
    earlier = parser.parse_args().earlier
    if sys.platform != "linux" or os.geteuid() != 0:
        sys.exit("Run this as root, on Linux.")
    deb, tarball = (next(DIST.glob(name), None) for name in (f"*_{VERSION}_*.deb", f"*-{VERSION}-*.tar.xz"))
    if not deb or not tarball:
        sys.exit("First run: python3 packaging/dev.py build")
    make_system()
    home = emptied(SYSTEM / "home/player")
    saved = emptied(home / ".local/share/tenwise/plugins") / "probe_plugin.py"

    upgrade(earlier, deb)
    shutil.copy(Path(__file__).with_name(saved.name), saved)
    notice = (SYSTEM / "usr/share/doc/tenwise/copyright").read_text("utf-8")
    expect(re.search(r"Qt 6[.\d]+\s+https://", notice), "it says where the source of Qt is")
    expect("probe_plugin" in as_player("plugins"), "it finds the player’s data folder")
    check_program.check(as_player, home, seen_inside)
    check_screens(home)
    check_desktop_files(SYSTEM / "usr/share")

    inside("apt-get", "purge", "--yes", "tenwise")
    left = run("find", SYSTEM / "usr", SYSTEM / "etc", "-iname", "*tenwise*")
    expect(not left and saved.exists(), "removing it leaves the player’s data, and nothing else")

    step("Unpacking the portable copy")
    run("tar", "-xf", tarball, "-C", home)
    portable = partial(inside, "/home/player/tenwise/tenwise", user=PLAYER)
    expect("menu item ran" in portable("--self-test", "/home/player/portable"), "it passes --self-test too")
    step(f"The pictures are in {home}")


if __name__ == "__main__":
    main()
