"""Installs a wheel and a git URL, each into a clean venv outside the checkout, and checks them.

The git URL gives the last commit, so commit first.
"""

import sys
import tempfile
from pathlib import Path

from build_installers import build_wheel
from check_program import check_at
from project import PIP_INSTALL, ROOT, WORK, run, step, venv_program


def main() -> None:
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    for source in (str(build_wheel(WORK / "check-pip")), f"git+{ROOT.as_uri()}@{commit}"):
        step(f"Installing {source}")
        with tempfile.TemporaryDirectory() as folder:
            venv = Path(folder) / "venv"
            run(sys.executable, "-m", "venv", venv)
            run(venv_program(venv, "python"), *PIP_INSTALL, source, cwd=folder)
            check_at(venv_program(venv, "tenwise"), Path(folder))


if __name__ == "__main__":
    main()
