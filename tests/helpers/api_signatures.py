"""Run it to write docs/authors/signatures.md from the source. tests/api/test_docs.py holds the page to it."""

import ast
import importlib
import inspect
import textwrap

from public_surface import MADE_BY_THE_HOST, PUBLIC_MODULES, ROOT, members
from tenwise_qt.api import _game, _hookspecs, _mode, _skill, _stage, _tile

PAGE = ROOT / "docs" / "authors/signatures.md"
INTRODUCTION = """# Plugin signatures

Every public hook, function and class, with its types and defaults. The [reference](reference.md) says
what each means. A class's fields are its constructor's arguments, in order, and those after `_: KW_ONLY` are
given by name. `S` is a game's state.
`python tests/helpers/api_signatures.py` writes this page from the source.
"""
TYPE_NAMES = {
    _mode: ["Icon", "IconName", "Gesture"],
    _game: ["Outcome"],
    _skill: ["Help", "ShapeKind"],
    _stage: ["Sound"],
    _tile: ["Tiles"],
}


def parsed(value):
    return ast.parse(textwrap.dedent(inspect.getsource(value))).body


def signature(node):
    returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
    decorators = {ast.unparse(each) for each in node.decorator_list}
    if decorators & {"property", "cached_property"}:
        return f"{node.name}: {ast.unparse(node.returns)}"
    return f"def {node.name}({ast.unparse(node.args)}){returns}"


def class_lines(kind):
    (node,) = parsed(kind)
    shown = members(kind) | {"_"} | (set() if kind.__name__ in MADE_BY_THE_HOST else {"__init__"})
    bases = [base for base in map(ast.unparse, node.bases) if base != "ABC" and base[0] != "_"]
    yield f"class {node.name}({', '.join(bases)})".removesuffix("()")
    for part in node.body:
        if isinstance(part, ast.FunctionDef) and part.name in shown:
            yield f"    {signature(part)}"
        elif isinstance(part, ast.AnnAssign) and part.target.id in shown:
            yield f"    {ast.unparse(part)}"


def assignment(module, name):
    for node in parsed(module):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if ast.unparse(target) == name:
                return f"{name} = {ast.unparse(node.value)}"
    raise LookupError(name)


def module_lines(module):
    for name in module.__all__:
        value = getattr(module, name)
        if inspect.isclass(value):
            yield from class_lines(value)
        elif inspect.isroutine(value):
            yield signature(parsed(value)[0])
        elif isinstance(value, int | float | str | tuple) and len(repr(value)) < 80:
            yield f"{name} = {value!r}"


def page():
    hooks = [node for node in parsed(_hookspecs) if isinstance(node, ast.FunctionDef)]
    rules = importlib.import_module("tenwise_qt.api._rules")
    names = {rules: ["Cell", "Grid", "Options"], **TYPE_NAMES}
    sections = {
        "Names of types": [assignment(module, name) for module in names for name in names[module]],
        "Hooks": map(signature, hooks),
        **{f"`{name}`": module_lines(importlib.import_module(name)) for name in PUBLIC_MODULES},
    }
    blocks = [f"## {title}\n\n```text\n" + "\n".join(lines) + "\n```\n" for title, lines in sections.items()]
    return "\n".join([INTRODUCTION, *blocks])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
