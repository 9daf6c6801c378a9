"""Keeps a plugin's larger modules out of the launch."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def on_first_use(package: str, path: str) -> Callable[..., Any]:
    """Stands for the function or class at `path`, such as "_page.show", and imports it when it is called."""
    module, _, name = f"{package}.{path}".rpartition(".")
    return lambda *arguments, **named: getattr(import_module(module), name)(*arguments, **named)
