"""The boundaries that import-linter cannot state for packages that it has not been told of."""

import ast
import re
import subprocess
import sys
import tomllib
from dataclasses import fields
from functools import cache
from pathlib import Path

import pytest

from tenwise_qt.api import App, Way, Window

ROOT = Path(__file__).parent.parent
PLUGINS = sorted(path.parent for path in ROOT.glob("plugins/*/__init__.py"))
PUBLIC = re.compile(r"tenwise_qt\.api(\.tiles|\.testing|\.widgets)?|tenwise_(?!qt)\w+\.[a-z]\w*")


@cache
def nodes(package):
    """Only the kinds that are looked at here, since they stay in memory."""
    trees = (ast.parse(path.read_text("utf-8")) for path in package.rglob("*.py"))
    kinds = (ast.Import, ast.ImportFrom, ast.Attribute, ast.Constant, ast.Call)
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kinds)]


def foreign_imports(package):
    names = {node.module for node in nodes(package) if isinstance(node, ast.ImportFrom) and node.module}
    names |= {alias.name for node in nodes(package) if isinstance(node, ast.Import) for alias in node.names}
    return {name for name in names if name.startswith("tenwise_") and name.split(".")[0] != package.name}


@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda path: path.name)
def test_a_bundled_plugin_gets_nothing_that_a_strangers_cannot(plugin):
    assert [name for name in foreign_imports(plugin) if not PUBLIC.fullmatch(name)] == []
    private = [
        ast.unparse(node)
        for node in nodes(plugin)
        if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr)
        if node.attr not in ("_replace", "_asdict", "_fields", "_exit")
        and ast.unparse(node.value) not in ("self", "super()")
    ]
    assert private == []


@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda path: path.name)
def test_a_plugins_modules_take_no_name_from_its_init(plugin):
    """That would be a circle, and import-linter compares only siblings."""
    imports = [node for node in nodes(plugin) if isinstance(node, ast.ImportFrom)]
    taken = {alias.name for node in imports if node.module == plugin.name for alias in node.names}
    assert taken - {path.stem for path in plugin.iterdir()} == set()


def test_the_host_imports_no_plugin_and_names_no_game():
    host = ROOT / "tenwise_qt"
    assert foreign_imports(host) == {"tenwise_resources"}
    texts = [
        node.value for node in nodes(host) if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    assert [text for text in texts if re.search("sum ?stack|biggest", text, re.IGNORECASE)] == []


def test_every_plugin_is_registered_and_linted():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    names = {plugin.name for plugin in PLUGINS}
    assert set(project["project"]["entry-points"]["tenwise"].values()) == names
    assert set(project["tool"]["importlinter"]["root_packages"]) == names | {"tenwise_qt"}
    (circles,) = [each for each in project["tool"]["importlinter"]["contracts"] if "ancestors" in each]
    assert set(circles["ancestors"]) == names | {"tenwise_qt"}


def test_importing_the_api_the_core_and_the_rules_loads_no_qt():
    modules = "tenwise_qt.api.tiles, tenwise_qt.core.play.model, tenwise_slide.rules, tenwise_sumstack.rules"
    code = f"import sys, {modules}; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_importing_the_plugins_loads_no_qt_and_no_numpy():
    modules = ", ".join(plugin.name for plugin in PLUGINS)
    code = f"import sys, {modules}; print(sorted({{'PySide6', 'numpy'}} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_plugin_or_an_example_uses_every_field_of_way_and_member_of_window():
    code = [node for folder in (*PLUGINS, ROOT / "examples") for node in nodes(folder)]
    ways = [node for node in code if isinstance(node, ast.Call) and ast.unparse(node.func) == "Way"]
    given = {keyword.arg for way in ways for keyword in way.keywords}
    assert {field.name for field in fields(Way) if field.kw_only} - given == set()
    attributes = [node for node in code if isinstance(node, ast.Attribute)]
    used = {node.attr for node in attributes if ast.unparse(node.value).endswith(("window", "app"))}
    assert {name for name in (*vars(App), *vars(Window)) if name[0] != "_"} - used == set()
