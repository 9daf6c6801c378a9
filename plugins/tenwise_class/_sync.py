"""One round with the class folder: take in the files that have changed, then write this computer's own.

Each file holds all that its computer knows, so any one of them restores a wiped computer, and reading a file
twice, or a conflict copy of it, counts nothing twice.

A round is a generator. It yields None where a window may draw, and a function for whatever touches the
folder. That is to be called on any thread, and its result sent back, or its UserError thrown back.
"""

import hashlib
import os
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tenwise_class import _computer, _sealing, _storing
from tenwise_class._class_file import MOST_BYTES, Author, ClassFile, decoded, encoded, text_of
from tenwise_class._files import MEGABYTE, read_whole, write_whole
from tenwise_class._records import School, merged, parcel_texts
from tenwise_qt.api import App, UserError, tr

SUFFIX = ".tenwise-folder"

_MOST_AT_ONCE = 128 * MEGABYTE
"""Files are taken in together, which is quicker, until they hold this much that differs."""

Step = Callable[[], Any] | None
Listing = dict[str, list[int]]
"""Each file's size and time, by name."""


class Outcome(NamedTuple):
    has_news: bool
    problems: list[UserError]
    """With single files, or with writing. All the rest was done."""


@dataclass
class _Memory:
    """What this computer keeps from one round to the next."""

    folder: str
    """A hash of the path and the passphrase. With another, it starts afresh."""
    salt: str = ""
    seen: Listing = field(default_factory=dict)
    heard: dict[str, list[Any]] = field(default_factory=dict)
    """Each computer's name and the time of its file, by id."""
    copy: int = 0
    tokens: dict[str, list[str]] = field(default_factory=dict)
    """By this computer's id, those that its file may have if no clone has written it."""
    written: str = ""
    """A hash of what its file says."""


def whole_round(app: App, folder: Path, passphrase: str) -> Outcome:
    """Does it all on this thread."""
    steps = one_round(app, folder, passphrase)
    resume: Callable[[], Step] = partial(next, steps)
    try:
        while True:
            step = resume()
            try:
                resume = partial(steps.send, step and step())
            except UserError as error:
                resume = partial(steps.throw, error)
    except StopIteration as stop:
        outcome: Outcome = stop.value
        return outcome


def heard_from(app: App) -> list[tuple[str, float]]:
    """Each other computer's name and when it last wrote, with the longest silent first."""
    memory = _Memory(**app.data.get("sync", {"folder": ""}))
    own = _computer.author(app, memory.copy).id
    others = [(name, min(when, time.time())) for id_, (name, when) in memory.heard.items() if id_ != own]
    return sorted(others, key=lambda other: other[1])


def one_round(app: App, folder: Path, passphrase: str) -> Generator[Step, Any, Outcome]:
    """Raises UserError if the folder cannot be read, or if the passphrase opens none of its files."""
    return _Round(app, folder, passphrase).steps()


class _Round:
    def __init__(self, app: App, folder: Path, passphrase: str) -> None:
        self._app, self._folder, self._passphrase = app, folder, passphrase
        key = hashlib.sha256(f"{folder} {passphrase}".encode(errors="replace")).hexdigest()
        stored = app.data.get("sync", {})
        self._memory = _Memory(**stored) if stored.get("folder") == key else _Memory(key)
        self._problems: dict[str, UserError] = {}
        self._authors: dict[str, Author] = {}
        """Of the files that were read in this round, by name."""
        self._has_news = False

    def steps(self) -> Generator[Step, Any, Outcome]:
        listing: Listing = yield self._list
        memory = self._memory
        memory.seen = {name: state for name, state in memory.seen.items() if listing.get(name) == state}
        memory.heard = {id_: each for id_, each in memory.heard.items() if id_ + SUFFIX in listing}
        unread = sorted(listing.keys() - memory.seen.keys())
        while unread:
            arrived: School = yield partial(self._read_some, unread, listing)
            self._require_passphrase()
            news = yield from _storing.take(self._app, arrived)
            self._has_news |= news.labels or bool(news.results)
        if "classes" in self._app.data:
            try:
                yield from self._write(listing)
            except UserError as error:
                self._problems[""] = error
        self._remember()
        return Outcome(self._has_news, list(self._problems.values()))

    def _list(self) -> Listing:
        """Sync tools start the names of unfinished files with a dot, and add to those of conflict copies."""
        listing = {}
        try:
            for path in self._folder.iterdir():
                if SUFFIX in path.name and not path.name.startswith((".", "~")):
                    with suppress(FileNotFoundError):
                        listing[path.name] = _state(path)
        except OSError as error:
            cannot = tr("Cannot open “{name}”: {cause}.")
            raise UserError(cannot.format(name=self._folder, cause=error.strerror or error)) from None
        return listing

    def _read_some(self, unread: list[str], listing: Listing) -> School:
        memory, schools, texts = self._memory, [], set[str]()
        while unread and sum(map(len, texts)) < _MOST_AT_ONCE:
            path = self._folder / unread.pop()
            try:
                content, salt = _sealing.opened(read_whole(path, MOST_BYTES), self._passphrase, path)
                file = decoded(content, path)
            except UserError as error:
                self._problems[path.name] = error
                continue
            schools.append(file.school)
            texts.update(parcel_texts(file.school))
            self._authors[path.name], memory.seen[path.name] = file.author, listing[path.name]
            memory.salt = min(memory.salt or salt.hex(), salt.hex())
            if path.name == file.author.id + SUFFIX:
                memory.heard[file.author.id] = [file.author.name, listing[path.name][1] / 1e9]
        return merged(*schools)

    def _require_passphrase(self) -> None:
        """A file under a mistyped passphrase would be of no use to anyone, so none is written."""
        for problem in self._problems.values():
            if isinstance(problem, _sealing.WrongPassphrase) and not self._memory.salt:
                raise problem

    def _write(self, listing: Listing) -> Generator[Step, Any, None]:
        app, memory = self._app, self._memory
        author = self._unshared_author(listing)
        name = author.id + SUFFIX
        school = yield from _storing.with_parcels(app, merged(_storing.read(app)))
        digest: str = yield partial(_digest, school)
        if digest == memory.written and name in memory.seen:
            return
        on_disk = (
            self._authors[name].token if name in self._authors else memory.tokens.get(author.id, [""])[0]
        )
        memory.tokens = {author.id: [on_disk, author.token]}
        memory.salt = memory.salt or os.urandom(_sealing.SALT_BYTES).hex()
        memory.written = ""
        _computer.note_serial(app, author.serial)
        self._remember()  # first, or after a kill this computer would take its own file for a clone's
        memory.seen[name] = yield partial(self._save, self._folder / name, ClassFile(school, author))
        memory.tokens, memory.written = {author.id: [author.token]}, digest
        self._problems.pop(name, None)

    def _unshared_author(self, listing: Listing) -> Author:
        """It takes a new id if its file is another's, or holds what it has not been able to read."""
        app, memory = self._app, self._memory
        id_ = _computer.author(app, memory.copy).id
        found, own_tokens = self._authors.get(id_ + SUFFIX), memory.tokens.get(id_)
        problem = self._problems.get(id_ + SUFFIX)
        if found:
            _computer.note_serial(app, found.serial)
        is_a_clones = found and own_tokens and found.token not in own_tokens
        if is_a_clones or (problem and not own_tokens):
            while _computer.author(app, memory.copy).id + SUFFIX in listing:
                memory.copy += 1
        return _computer.author(app, memory.copy)

    def _save(self, path: Path, file: ClassFile) -> list[int]:
        content = _sealing.sealed(encoded(file), self._passphrase, bytes.fromhex(self._memory.salt))
        write_whole(path, content)
        with suppress(OSError):
            return _state(path)
        return []

    def _remember(self) -> None:
        if self._app.data.get("sync") != (memory := asdict(self._memory)):
            self._app.data["sync"] = memory


def _state(path: Path) -> list[int]:
    status = path.stat()
    return [status.st_size, status.st_mtime_ns]


def _digest(school: School) -> str:
    """It changes each day too, so that a computer with nothing new is still heard from."""
    return f"{date.today()} {hashlib.sha256(text_of(ClassFile(school))).hexdigest()}"
