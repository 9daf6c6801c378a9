"""The class file: gzipped JSON, as docs/contributors/formats.md describes it."""

import hashlib
import json
import re
import zlib
from collections.abc import Callable
from pathlib import Path
from sys import intern
from typing import Any, NamedTuple

from tenwise_class import _earlier
from tenwise_class._files import MEGABYTE, read_whole, too_large
from tenwise_class._records import (
    CLASS,
    FACE,
    FORMER_NAMES,
    JOINED,
    MOST_PUPILS,
    NAME,
    PARTS,
    PIN,
    RANK,
    SCHOOL_ID,
    Labels,
    Parcels,
    Record,
    School,
    as_text,
)
from tenwise_class._storing import HERE
from tenwise_progress.results import are_sound
from tenwise_qt.api import UserError, tr, valid_name

SUFFIX = ".tenwise-class"
MOST_BYTES = 64 * MEGABYTE

_FORMAT = "tenwise-class"
_VERSION = 2
_MOST_PARTS = 3_000_000
_MOST_RECORDS = 10 * MOST_PUPILS
"""Counting what is left of pupils who have been erased."""
_MOST_CLASSES = 500
_MOST_DEPTH = 16
_ID = "[0-9a-f]{16}"
_GZIP = 31  # zlib's name for that wrapping


class Damaged(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(tr("“{name}” is damaged, so nothing was taken from it.").format(name=path.name))


class Author(NamedTuple):
    id: str = ""
    name: str = ""
    serial: int = 0
    """It rises with each file that the computer writes."""
    token: str = ""
    """Random, so that a computer can tell its own file from its clone's."""


class ClassFile(NamedTuple):
    school: School
    author: Author = Author()
    one_pupil: bool = False
    """It takes a pupil along with their games, and says nothing of the rest of the class."""
    version: int = _VERSION


def text_of(file: ClassFile) -> bytes:
    """Raises UserError if no computer would accept it."""
    school = file.school
    document = {
        "format": _FORMAT,
        "version": _VERSION,
        "author": file.author._asdict(),
        "one_pupil": file.one_pupil,
        "classes": [_record_data(record) for record in school.classes],
        "pupils": [_record_data(record) for record in school.pupils],
        "parcels": school.parcels,
    }
    text = as_text(document).encode()
    if _is_too_large(text) or _are_too_many(document):
        raise UserError(tr("There is too much here for one class file."))
    return text


def encoded(file: ClassFile) -> bytes:
    return zlib.compress(text_of(file), 1, _GZIP)


def read_file(path: Path) -> ClassFile:
    """Raises UserError."""
    return decoded(read_whole(path, MOST_BYTES), path)


def decoded(content: bytes, path: Path) -> ClassFile:
    unpacker = zlib.decompressobj(_GZIP)
    foreign = UserError(tr("“{name}” is not a Tenwise class file.").format(name=path.name))
    if not content.startswith(b"\x1f\x8b"):
        raise foreign
    try:
        text = unpacker.decompress(content, MOST_BYTES + 1)
        if _is_too_large(text):
            raise too_large(path)
        _require(unpacker.eof)
        if _FORMAT.encode() not in text:
            raise foreign
        document = json.loads(text, parse_constant=int)  # which refuses NaN
        _require(document["format"] == _FORMAT)
        if (version := _count(document["version"])) > _VERSION:
            newer = tr("“{name}” is from a newer Tenwise, so update this one first.").format(name=path.name)
            raise UserError(newer)
        if _are_too_many(document):
            raise too_large(path)
        if version == 1:
            # Merging one file twice gives the same ids, which nobody can work out without that file.
            secret = f"{hashlib.sha256(content).hexdigest()} {path.stat().st_mtime_ns}"
            school, author = _earlier_school(document, secret), Author()
        else:
            school = _school(document, author := _author(**document["author"]))
        return ClassFile(school, author, _flag(document["one_pupil"]), version)
    except (zlib.error, AttributeError, LookupError, OSError, RecursionError, TypeError, ValueError):
        raise Damaged(path) from None


def _is_too_large(text: bytes) -> bool:
    """Millions of tiny values, or of a game's actions, would take seconds to decode."""
    if len(text) > MOST_BYTES:
        return True
    return len(text) - len(text.translate(None, b",[{")) + text.count(b"\\n") > _MOST_PARTS


def _are_too_many(document: dict[str, Any]) -> bool:
    return len(document["pupils"]) > _MOST_RECORDS or len(document.get("classes", ())) > _MOST_CLASSES


def _record_data(record: Record) -> dict[str, Any]:
    return {field: value for field, value in record._asdict().items() if value}


def _author(id: str, name: str, serial: int, token: str) -> Author:
    _require(name.isprintable() and len(name) < 100)
    return Author(_text("[0-9a-f]{16}(-[0-9]{1,6})?", id), name, _count(serial), _text("[0-9a-f]*", token))


def _school(document: dict[str, Any], author: Author) -> School:
    classes, pupils = ([_record(each, author) for each in document[key]] for key in ("classes", "pupils"))
    _require(not any(record.erased for record in classes))
    return School(classes, pupils, _parcels(document["parcels"], author))


def _record(data: dict[str, Any], author: Author) -> Record:
    ids, games = sorted({_text(_ID, id_) for id_ in data["ids"]}), data.get("games", [])
    _require(ids and isinstance(games, list))
    labels, parcels = _labels(data.get("labels", {})), _parcels(data.get("parcels", {}), author)
    return Record(ids, labels, parcels, _flag(data.get("erased", False)), games)


def _labels(labels: Labels) -> Labels:
    for key, (count, value) in labels.items():
        _require(type(count) is int and 0 <= count <= _earlier.ERASED and _is_shallow(value, _MOST_DEPTH))
        if value is not None and (check := _CHECKS.get(key[: key.find("/") + 1] or key)):
            check(value)
    return labels


def _parcels(parcels: Parcels, author: Author) -> Parcels:
    """Most computers pack the same text for a pupil, and `intern` keeps one copy of it."""
    return {
        _text(".{1,100}", plugin): {
            computer or author.id: [author.serial if computer == HERE else _count(serial), intern(text)]
            for computer, (serial, text) in by_computer.items()
        }
        for plugin, by_computer in parcels.items()
    }


def _earlier_school(document: dict[str, Any], secret: str) -> School:
    for pupil in document["pupils"]:
        _require([_text("[0-9a-f]{16}-[0-9]{1,6}", mark) for mark in pupil["marks"]])
        if not _flag(pupil.get("erased", False)):
            _require(are_sound(pupil["tallies"]) and isinstance(pupil["games"], list))
            _require(all(_count(ms) >= 0 for ms in pupil["done"].values()))
    school = _earlier.converted(document, secret)
    for record in (*school.classes, *school.pupils):
        _labels(record.labels)
    return school


def _is_shallow(value: Any, depth: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return not inner or (depth > 0 and all(_is_shallow(each, depth - 1) for each in inner))


def _name(name: str) -> None:
    try:
        _require(name == "" or valid_name(name) == name)
    except UserError as error:
        raise ValueError from error


def _count(value: Any) -> int:
    _require(type(value) is int and 0 <= value < 2**53)
    return int(value)


def _flag(value: Any) -> bool:
    _require(isinstance(value, bool))
    return bool(value)


def _text(pattern: str, value: str) -> str:
    _require(re.fullmatch(pattern, value))
    return value


def _id(value: str) -> None:
    _text(_ID, value)


def _list_of(check: Callable[[Any], object]) -> Callable[[Any], None]:
    def check_all(values: Any) -> None:
        _require(isinstance(values, list))
        for value in values:
            check(value)

    return check_all


def _require(sound: object) -> None:
    if not sound:
        raise ValueError


_CHECKS: dict[str, Callable[[Any], object]] = {
    NAME: _name,
    FORMER_NAMES: _list_of(_name),
    CLASS: _id,
    JOINED: _id,
    PARTS: _list_of(_id),
    FACE: _count,
    RANK: _count,
    SCHOOL_ID: lambda value: _require(isinstance(value, str)),
    PIN: lambda value: _text("([0-9a-f]{32}:[0-9a-f]{64})?", value),
    _earlier.MARK: _id,
}
"""For the model's own labels, which the rest of the plugin takes on trust."""
