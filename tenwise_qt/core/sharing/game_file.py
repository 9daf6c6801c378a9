"""Reads and writes .tenwise files, as docs/contributors/formats.md describes them."""

import json
import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any

from tenwise_qt.api import GameRecord, tr, tr_n
from tenwise_qt.base.dice import SEEDS
from tenwise_qt.base.errors import UserError, excerpt
from tenwise_qt.core.plugins.registry import Registry
from tenwise_qt.core.session import Session

FORMAT = "tenwise-game"
VERSION = 1
SUFFIX = ".tenwise"
# The limits keep the slowest refusal under a second: see tests/benchmarks/file_refusals.py.
MAX_BYTES = 4_000_000
MAX_DEPTH = 16
MAX_ACTIONS = 25_000
MAX_PRACTICE_MOVES = 1_500
"""A scored game ends by itself, but a variant may go on for ever, and a move costs many actions' time."""
_MAX_PARTS = 4 * MAX_ACTIONS

_PART = re.compile(r'[][{},]|"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)  # punctuation, or a whole string
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


def write_game(path: Path, record: GameRecord, rules_version: int) -> None:
    if len(record.actions) > MAX_ACTIONS:
        raise UserError(
            tr_n(
                "This game is too long for a file: the limit is {n} action.",
                "This game is too long for a file: the limit is {n} actions.",
                MAX_ACTIONS,
            )
        )
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "mode": record.mode,
        "rules_version": rules_version,
        "options": record.options,
        "seed": record.seed,
        "actions": record.actions,
    }
    draft = path.with_name(f".tenwise-{os.getpid()}.draft")
    try:
        draft.write_bytes(json.dumps(fields, separators=(",", ":")).encode() + b"\n")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        failed = tr("Cannot save {name}: {cause}.")
        raise UserError(failed.format(name=excerpt(path.name, 80), cause=error.strerror)) from error


def read_game(path: Path, registry: Registry) -> tuple[GameRecord, Session]:
    """A file's game, played through by the real rules. Nothing else in the file is believed."""
    try:
        record = parse_game(_bytes_of(path), registry)
        return record, _played_through(record, registry)
    except UserError as error:
        cause = str(error).rstrip(".\N{IDEOGRAPHIC FULL STOP}")
        # Translators: {cause} is one of the messages that begin “it is”, of the file.
        failed = tr("Cannot open {name}: {cause}.")
        raise UserError(failed.format(name=excerpt(path.name, 80), cause=cause)) from error


def parse_game(content: bytes, registry: Registry) -> GameRecord:
    fields = _json_in(content)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise _not_ours()
    if (version := _field(fields, "version", int)) > VERSION:
        raise UserError(tr("it was made by a newer version of Tenwise"))
    if version < 1:
        raise _bad_field("version")
    mode = registry.mode(_field(fields, "mode", str))
    if (rules_version := _field(fields, "rules_version", int)) != mode.rules_version:
        newer = rules_version > mode.rules_version
        other = (
            tr("it needs a newer version of {game}") if newer else tr("it needs an older version of {game}")
        )
        raise UserError(other.format(game=mode.title))
    if not 0 <= (seed := _field(fields, "seed", int)) < SEEDS:
        raise _bad_field("seed")
    if len(actions := _field(fields, "actions", list)) > MAX_ACTIONS:
        raise _too_long()
    if not all(isinstance(action, str) for action in actions):
        raise _bad_field("actions")
    options = _field(fields, "options", dict)
    for variant_id, values in options.items():
        _check_settings(registry, mode.id, variant_id, values)
    return GameRecord(mode.id, seed, tuple(actions), options)


def _played_through(record: GameRecord, registry: Registry) -> Session:
    session = Session.replayed(registry.rules(record.mode, record.options), record.seed)
    for action in record.actions:
        session.play_all([action])
        if record.options and session.moves > MAX_PRACTICE_MOVES:
            raise UserError(
                tr_n(
                    "it is practice of more than {n} move",
                    "it is practice of more than {n} moves",
                    MAX_PRACTICE_MOVES,
                )
            )
    return session


def _check_settings(registry: Registry, mode: str, variant_id: str, values: object) -> None:
    variant = registry.variant(mode, variant_id)
    if not isinstance(values, dict):
        raise _bad_field("options")
    try:
        json.dumps(values, allow_nan=False)
    except ValueError:
        raise _bad_field("options") from None
    for setting in variant.settings:
        value = values.get(setting.id)
        chosen = [value] if isinstance(setting.default, str) else value
        if not (
            isinstance(chosen, list) and chosen and all(each in list(setting.choices) for each in chosen)
        ):
            raise _bad_field("options")


def _bytes_of(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise UserError(tr("it is not a file"))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(error.strerror or str(error)) from error


def _json_in(content: bytes) -> object:
    if len(content) > MAX_BYTES:
        raise UserError(tr("it is larger than {n} MB").format(n=MAX_BYTES // 1_000_000))
    text = content.decode(json.detect_encoding(content), "replace").lstrip("\ufeff").strip().rstrip("\x1a")
    if not text:
        raise UserError(tr("it is empty"))
    unclosed = _open_brackets(text) if text[0] in "{[" else 0
    try:
        return json.loads(text)
    except ValueError as error:
        if FORMAT not in text and (text[0] != "{" or len(text) > 80):
            raise _not_ours() from error
        if unclosed > 0 and not text.endswith("}"):
            raise UserError(tr("it is cut short")) from error
        line = getattr(error, "lineno", 1)
        raise UserError(tr("it is cut short or damaged at line {line}").format(line=line)) from error


def _open_brackets(text: str) -> int:
    """Checked before parsing, since deep nesting would exhaust the parser's stack."""
    depth = 0
    for count, part in enumerate(_PART.finditer(text)):
        depth += _DEPTH_CHANGE.get(part[0], 0)
        if depth > MAX_DEPTH:
            raise UserError(tr("it is nested more than {n} deep").format(n=MAX_DEPTH))
        if count > _MAX_PARTS:
            raise _too_long() if FORMAT in text else _not_ours()
    return depth


def _too_long() -> UserError:
    return UserError(
        tr_n(
            "it is longer than the limit of {n} action",
            "it is longer than the limit of {n} actions",
            MAX_ACTIONS,
        )
    )


def _not_ours() -> UserError:
    return UserError(tr("it is not a Tenwise game file"))


def _field(fields: dict[str, Any], name: str, kind: type) -> Any:
    value = fields.get(name)
    if isinstance(value, float) and value.is_integer():  # some JSON tools write 1 as 1.0
        value = int(value)
    if type(value) is not kind:
        raise _bad_field(name)
    return value


def _bad_field(name: str) -> UserError:
    return UserError(tr("its “{field}” is missing or not valid").format(field=name))
