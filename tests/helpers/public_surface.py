"""Describes all that is public, as JSON. Run it on a release to freeze that release's promises."""

import importlib
import inspect
import json
import re
import tempfile
from contextlib import redirect_stdout, suppress
from functools import cache
from io import StringIO
from pathlib import Path

from tenwise_qt.api import _hookspecs
from tenwise_qt.cli import main

ROOT = Path(__file__).parents[2]
PUBLIC_MODULES = [
    "tenwise_qt.api",
    *sorted(f"tenwise_qt.api.{path.stem}" for path in (ROOT / "tenwise_qt" / "api").glob("[a-z]*.py")),
    *sorted(f"{path.parent.name}.{path.stem}" for path in (ROOT / "plugins").glob("tenwise_*/[a-z]*.py")),
]
MADE_BY_THE_HOST = {"Stage", "TileGrid", "Readout", "Theme", "App", "Window", "Player", "Game"}
MADE_BY_THE_HOST |= {"Roster", "Worker", "Job", "LiveBoards"}


def members(kind):
    """The public names that a class adds to its bases', with those that its constructor sets."""
    names = {*vars(kind), *inspect.get_annotations(kind)}
    names |= set(re.findall(r"self\.(\w+) = ", inspect.getsource(kind)))
    inherited = {name for base in kind.__mro__[1:] for name in dir(base)}
    return {name for name in names - inherited if not name.startswith("_")}


def parameters(function):
    """Each one's name, kind and default, which is None if it is required."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def signatures():
    """By dotted name: the parameters of what can be called, and None for anything else."""
    found = {
        f"hook.{name}": parameters(hook)
        for name, hook in vars(_hookspecs).items()
        if name.startswith("tenwise_")
    }
    for module in map(importlib.import_module, PUBLIC_MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            is_class = inspect.isclass(value)
            called = inspect.isroutine(value) or (
                is_class and name not in MADE_BY_THE_HOST and not issubclass(value, BaseException)
            )
            found[path] = parameters(value) if called else None
            for member in sorted(members(value)) if is_class else []:
                part = getattr(value, member, None)
                found[f"{path}.{member}"] = parameters(part) if inspect.isroutine(part) else None
    return found


def abstract_methods():
    """What a subclass must define, which a later release may not add to."""
    classes = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in map(importlib.import_module, PUBLIC_MODULES)
        for name in module.__all__
    }
    return {
        path: sorted(kind.__abstractmethods__) for path, kind in classes.items() if inspect.isabstract(kind)
    }


@cache
def flags(*command):
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(StringIO()) as usage, suppress(SystemExit):
        main(["--data-dir", folder, *command, "--help"])
    return sorted(set(re.findall(r"(?<=[\[ ])--?[a-z][a-z-]*", usage.getvalue().split("\n\n")[0])))


def ids(registry):
    """Of each mode, and of its actions, figures, variants, their settings and their choices."""
    found = []
    for mode in registry.modes.values():
        found += [f"{mode.id}/action/{action.id}" for action in mode.actions]
        found += [f"{mode.id}/figure/{figure.id}" for figure in mode.figures]
        for variant in registry.variants(mode.id).values():
            found.append(path := f"{mode.id}/variant/{variant.id}")
            found += [f"{path}/{each.id}/{choice}" for each in variant.settings for choice in each.choices]
    return found


if __name__ == "__main__":
    from driver import open_host
    from tenwise_qt.api import Command
    from tenwise_qt.core.plugins.declarations import HOST_COMMANDS

    with tempfile.TemporaryDirectory() as scratch:
        registry = open_host(Path(scratch)).registry
    commands = ["", *HOST_COMMANDS, *(each.name for each in registry.declared(Command))]
    surface = {
        "signatures": signatures(),
        "abstract": abstract_methods(),
        "flags": {command: flags(*command.split()) for command in commands},
        "ids": ids(registry),
    }
    print(re.sub(r"\n {3,}|\n  (?=\])", "", json.dumps(surface, indent=1)))
