"""`tenwise new-plugin`: writes a working plugin to start from. It speaks to authors, and so in English."""

import re
from pathlib import Path
from string import Template

import tenwise_resources
from tenwise_qt.api import Variant
from tenwise_qt.base.errors import UsageError, UserError, excerpt
from tenwise_qt.core.plugins.discovery import is_another_module
from tenwise_qt.core.plugins.registry import Registry

KINDS = ("game", "variant")

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9 _-]{0,39}")


def write_plugin(folder: Path, registry: Registry, name: str, kind: str) -> str:
    """Gives what to tell the author. No file is ever overwritten."""
    if not _NAME.fullmatch(name):
        raise UsageError(
            f"“{excerpt(name)}” will not do as a name: use up to 40 letters from a to z, digits and hyphens, "
            "starting with a letter."
        )
    words = re.findall(r"[a-z0-9]+", name.lower())
    id_, module = "-".join(words), "_".join(words)
    path = folder / f"{module}.py"
    _refuse_if_taken(path, registry, id_, kind)
    template = Path(tenwise_resources.__file__).with_name("templates") / f"{kind}.txt"
    title = " ".join(words).capitalize()
    source = Template(template.read_text("utf-8")).substitute(id=id_, module=module, title=title)
    folder.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(source)
    steps = source.split("\n\n")[1].removesuffix('\n"""')
    return f"Wrote {path}\n\n{steps}"


def _refuse_if_taken(path: Path, registry: Registry, id_: str, kind: str) -> None:
    for existing in (path, path.with_suffix("")):
        if existing.exists():
            raise UserError(f"{existing} already exists, and has been left as it is.")
    if is_another_module(path.stem) or path.stem in (plugin.name for plugin in registry.plugins()):
        raise UserError(f"“{path.stem}” is the name of another plugin or Python module; choose another.")
    if id_ in (registry.modes if kind == "game" else [each.id for each in registry.declared(Variant)]):
        raise UserError(f"There is already a {kind} with the id “{id_}”; choose another name.")
