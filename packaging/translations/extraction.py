"""Finds the messages in the source: each call of `tr` and `tr_n`, with its note to translators."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog

ROOT = Path(__file__).resolve().parents[2]
_SOURCES = ("tenwise_qt/**/*.py", "plugins/tenwise_*/**/*.py", "packaging/*/*_words.py")
_NOTE = "Translators:"


def source_files() -> list[Path]:
    return [path for pattern in _SOURCES for path in sorted(ROOT.glob(pattern), key=Path.as_posix)]


def extract() -> Catalog:
    template = Catalog()
    for path in source_files():
        add_messages(template, path.read_text("utf-8"), path.relative_to(ROOT).as_posix())
    return template


def add_messages(template: Catalog, source: str, name: str) -> None:
    """Python's own parser also finds a call inside an f-string, and refuses text that is not a literal."""
    if "tr(" not in source and "tr_n(" not in source:
        return
    lines, tree = source.split("\n"), ast.parse(source)
    for_whole_file = _note_in(ast.get_docstring(tree) or "")
    for call, plural in sorted(_calls(tree), key=lambda each: (each[0].lineno, each[0].col_offset)):
        given = [*call.args, *(keyword.value for keyword in call.keywords)][:2]
        texts = [
            each.value for each in given if isinstance(each, ast.Constant) and isinstance(each.value, str)
        ]
        if len(texts) != len(given):
            raise ValueError(f"{name}:{call.lineno}: text to translate must be a literal")
        context = texts[1] if len(texts) > 1 and not plural else None
        message = template.add(
            tuple(texts) if plural else texts[0],
            locations=[(name, 0)],
            auto_comments=_note_above(lines, call.lineno) or for_whole_file,
            context=context,
        )
        message.flags.clear()  # Babel takes the “% o” of “{percent}% of” for a placeholder


def _calls(tree: ast.AST) -> Iterator[tuple[ast.Call, bool]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in ("tr", "tr_n"):
            yield node, node.func.id == "tr_n"


def _note_above(lines: list[str], number: int) -> list[str]:
    comment: list[str] = []
    while number > 1 and (line := lines[number - 2].strip()).startswith("#"):
        comment.insert(0, line.lstrip("# "))
        number -= 1
    return _note_in(" ".join(comment))


def _note_in(text: str) -> list[str]:
    note = " ".join(text.partition(_NOTE)[2].split())
    return [note] if note else []
