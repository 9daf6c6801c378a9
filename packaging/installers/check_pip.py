"""Installs a wheel and a git URL, each into a clean venv outside the checkout, then checks and plays them.

The git URL gives the last commit, so commit first.
"""

import sys
import tempfile
from pathlib import Path

import real_keys
from build_installers import build_wheel
from check_program import check_at
from project import PIP_INSTALL, ROOT, WORK, emptied, run, step, venv_program


def main() -> None:
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    wheel = build_wheel(WORK / "check-pip")
    for name, source in {"wheel": str(wheel), "repository": f"git+{ROOT.as_uri()}@{commit}"}.items():
        step(f"Installing {source}")
        with tempfile.TemporaryDirectory() as folder:
            venv = Path(folder) / "venv"
            run(sys.executable, "-m", "venv", venv)
            run(venv_program(venv, "python"), *PIP_INSTALL, source, cwd=folder)
            check_at(program := venv_program(venv, "tenwise"), Path(folder))
            with real_keys.desktop(emptied(WORK / "check-pip" / name)) as desktop:
                desktop.play(f"from the {name}", [program, "--data-dir", Path(folder, "data")])


if __name__ == "__main__":
    main()
