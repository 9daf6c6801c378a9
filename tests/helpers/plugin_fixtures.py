"""Fixtures that put plugins in place, and run the command with them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from driver import drop_in

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def sample(data_dir):
    """Puts one of the sample plugins in the plugin folder, with an optional line added at its end."""

    def sample(name, ending="", called=None):
        drop_in(data_dir, f"{called or name}.py", (SAMPLES / f"{name}.py").read_text("utf-8") + ending)

    return sample


@pytest.fixture
def tenwise():
    """Runs the command in a process of its own."""

    def tenwise(*words, cwd=None, **environment):
        command = [sys.executable, "-m", "tenwise_qt", *map(str, words)]
        environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **environment}
        return subprocess.run(
            command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", timeout=120, check=False
        )

    return tenwise


@pytest.fixture
def only_bundled(host):
    """Switches off every bundled plugin but those named, which keeps a self-test or a check short."""

    def only_bundled(*kept):
        bundled = {each.name for each in host.registry.plugins() if each.origin == "bundled"}
        host.shared_settings["plugins_off"] = sorted(bundled - set(kept))
        host.load_plugins()

    return only_bundled


@pytest.fixture
def distribution():
    """Writes a one-module distribution with an entry point into a folder, as pip would."""

    def distribution(folder, module, source, entry_points=None):
        info = folder / f"{module}-2.5.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 2.5\n", "utf-8")
        (info / "entry_points.txt").write_text(entry_points or f"[tenwise]\n{module} = {module}\n", "utf-8")
        (folder / f"{module}.py").write_text(source, "utf-8")
        modules.append(module)

    modules = []
    yield distribution
    for module in modules:
        sys.modules.pop(module, None)
