"""The class file: gzipped JSON, as docs/contributors/formats.md describes it."""

import json
import re
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import tenwise_progress.results as results
from tenwise_class._classes import NAMELESS, Class, Pupil
from tenwise_class._files import MEGABYTE, read_whole, too_large, write_whole
from tenwise_class._work import MOST_MINUTES, PACES, PAIRS, Work
from tenwise_qt.api import UserError, tr, valid_name

SUFFIX = ".tenwise-class"
MOST_PUPILS = 1000

_FORMAT = "tenwise-class"
_VERSION = 1
_MOST_BYTES = 40 * MEGABYTE
_MOST_PARTS = 500_000
_MOST_RECORDS = 5 * MOST_PUPILS
"""Counting what is left of pupils who have gone."""
_GZIP = 31  # zlib's name for that wrapping


class ClassFile(NamedTuple):
    whole: Class
    one_pupil: bool = False
    """It takes a pupil along with their games, and says nothing of the rest of the class."""


def write_file(path: Path, file: ClassFile) -> None:
    whole = file.whole
    document = {
        "format": _FORMAT,
        "version": _VERSION,
        "one_pupil": file.one_pupil,
        "work": whole.work._asdict(),
        "pin": whole.pin,
        "pupils": [_pupil_data(pupil) for pupil in whole.pupils],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    if _is_too_large(text) or _are_too_many(whole):
        raise UserError(tr("There is too much here for one class file."))
    write_whole(path, zlib.compress(text, 1, _GZIP))


def read_file(path: Path) -> ClassFile:
    """Raises UserError."""
    content, unpacker = read_whole(path, _MOST_BYTES), zlib.decompressobj(_GZIP)
    foreign = UserError(tr("“{name}” is not a Tenwise class file.").format(name=path.name))
    if not content.startswith(b"\x1f\x8b"):
        raise foreign
    try:
        text = unpacker.decompress(content, _MOST_BYTES + 1)
        if _is_too_large(text):
            raise too_large(path)
        _require(unpacker.eof)
        if _FORMAT.encode() not in text:
            raise foreign
        document = json.loads(text)
        _require(document["format"] == _FORMAT)
        if _count(document["version"]) > _VERSION:
            newer = tr("“{name}” is from a newer Tenwise, so update this one first.").format(name=path.name)
            raise UserError(newer)
        if len(document["pupils"]) > _MOST_RECORDS or _are_too_many(whole := _class(document)):
            raise too_large(path)
        return ClassFile(whole, _flag(document["one_pupil"]))
    except (zlib.error, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise UserError(
            tr("“{name}” is damaged, so nothing was taken from it.").format(name=path.name)
        ) from None


def _is_too_large(text: bytes) -> bool:
    """Millions of tiny values would take seconds to decode."""
    return len(text) > _MOST_BYTES or len(text) - len(text.translate(None, b",[{")) > _MOST_PARTS


def _are_too_many(whole: Class) -> bool:
    return sum(bool(pupil.name) for pupil in whole.pupils) > MOST_PUPILS


def _pupil_data(pupil: Pupil) -> dict[str, Any]:
    if pupil.erased:
        return {"marks": sorted(pupil.marks), "erased": True}
    return {
        "marks": sorted(pupil.marks),
        "name": [pupil.name_stamp, pupil.name],
        "deleted": [pupil.deleted_stamp, pupil.deleted],
        "work": pupil.work._asdict(),
        "done": pupil.done,
        "tallies": pupil.tallies,
        "games": pupil.games,
    }


def _class(document: dict[str, Any]) -> Class:
    stamp, hashed = document["pin"]
    pin = (_count(stamp), _text("([0-9a-f]{32}:[0-9a-f]{64})?", hashed))
    return Class([_pupil(each) for each in document["pupils"]], _work(document["work"]), pin)


def _pupil(data: dict[str, Any]) -> Pupil:
    marks = frozenset(_text("[0-9a-f]{16}-[0-9]{1,6}", mark) for mark in data["marks"])
    _require(marks)
    if _flag(data.get("erased", False)):
        return Pupil(marks, erased=True)
    (name_stamp, name), (deleted_stamp, deleted) = data["name"], data["deleted"]
    _require(results.are_sound(data["tallies"]) and isinstance(data["games"], list))
    nameless = deleted and name_stamp == NAMELESS
    return Pupil(
        marks,
        "" if nameless else _name(name),
        NAMELESS if nameless else _count(name_stamp),
        _flag(deleted),
        _count(deleted_stamp),
        work=_work(data["work"]),
        done={_text("[0-9a-z]{1,16}", run): _count(ms) for run, ms in data["done"].items()},
        tallies=data["tallies"],
        games=data["games"],
    )


def _name(name: str) -> str:
    try:
        return valid_name(name)
    except UserError as error:
        raise ValueError from error


def _work(data: dict[str, Any]) -> Work:
    pairs = tuple(pair for pair in PAIRS if pair in data["pairs"])
    _require(pairs and data["pace"] in PACES and 0 < _count(data["minutes"]) <= MOST_MINUTES)
    id_, mode = (_text("[0-9a-z_-]{0,40}", data[field]) for field in ("id", "mode"))
    flags = _flag(data["help"]), _flag(data["single_blocks"])
    return Work(_count(data["stamp"]), id_, mode, pairs, data["pace"], *flags, data["minutes"])


def _count(value: Any) -> int:
    _require(type(value) is int and 0 <= value < 2**53)
    return int(value)


def _flag(value: Any) -> bool:
    _require(isinstance(value, bool))
    return bool(value)


def _text(pattern: str, value: str) -> str:
    _require(re.fullmatch(pattern, value))
    return value


def _require(sound: object) -> None:
    if not sound:
        raise ValueError
