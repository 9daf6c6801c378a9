"""The text commands: history, plugins, replay, and those that plugins add."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from tenwise_qt.api import Command, tr
from tenwise_qt.base.errors import Notices, UsageError, UserError, excerpt
from tenwise_qt.core.host import Host, PluginApp
from tenwise_qt.core.reports import local_time, print_rows
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.core.sharing.game_file import read_game
from tenwise_qt.core.store.archive import Archive, GameRow
from tenwise_qt.core.store.database import DiskDatabase, ReadOnlyDatabase, Work
from tenwise_qt.core.system.instance import Instance


def host_commands() -> dict[str, str]:
    return {
        "history": tr("list every stored game"),
        "plugins": tr("list the plugins"),
        "replay": tr("work out the result of a game file"),
        "new-plugin": tr("write a working plugin to start from"),
        "check-plugin": tr("test a plugin for mistakes"),
    }


def run_command(host: Host, name: str, parser: ArgumentParser, words: list[str], player: str | None) -> int:
    if name in host_commands():
        parser.description = host_commands()[name]
        parser.add_argument("--json", action="store_true", help=tr("print JSON"))
        if name == "replay":
            parser.add_argument("file", metavar=tr("FILE", "placeholder"), type=Path)
        elif name == "history":
            parser.add_argument(
                "--player",
                metavar=tr("NAME", "placeholder"),
                default=player,
                help=tr("only this player’s games"),
            )
        {"history": _history, "plugins": _plugins, "replay": _replay}[name](host, parser.parse_args(words))
        return 0
    command = next(each for each in host.registry.declared(Command) if each.name == name)
    plugin, parser.description = host.registry.owner(command), command.help
    if command.add_arguments:
        with host.faults.blame(plugin):
            command.add_arguments(parser)
    arguments = parser.parse_args(words)
    with _store_to_write(host) if command.writes else nullcontext():
        try:
            return command.run(PluginApp(host, plugin), arguments)
        except (UserError, BrokenPipeError):
            raise
        except Exception as error:
            raise host.faults.report(plugin, error) from error


@contextmanager
def _store_to_write(host: Host) -> Iterator[None]:
    """Hold the folder as a window would. If one has it, reading still works and a write says why not."""
    with closing(Instance(host.folder)) as instance:
        if not instance.claim():
            refusal = tr("Tenwise is open with this data folder; close it first, or do this in its window.")
        elif not instance.locked:
            refusal = tr("The data folder cannot be written.")
        else:
            host.database.close()
            with closing(database := _CommandStore(host.folder, notices := Notices())):
                database.check()  # or work might go into a damaged store, and be lost to its backup
                if database.on_disk:
                    notices.deliver_to(lambda text: print("tenwise:", text, file=sys.stderr))
                    host.use(database)
                    yield
                    return
            refusal = _nothing_changed(database.refusal)
        with closing(reader := ReadOnlyDatabase(host.folder, refusal)):
            host.use(reader)
            yield


class _CommandStore(DiskDatabase):
    def write(self, work: Work) -> None:
        """A window goes on in memory, but a command that did so would claim work that is lost as it ends."""
        changes = self._connection.total_changes
        super().write(work)
        if not self.on_disk:
            raise UserError(_nothing_changed(self.refusal))
        if not self.writing and self._connection.total_changes != changes:
            self.backup.renew(urgent=True)  # no later launch can be counted on to make it


def _nothing_changed(cause: str) -> str:
    if not cause:
        return tr("The saved games belong to a newer version of Tenwise.")
    text = tr("Nothing has been changed, since the saved games cannot be written ({cause}).")
    return text.format(cause=cause)


def _history(host: Host, arguments: Namespace) -> None:
    players = host.players.all()
    if arguments.player is not None:
        if not (only := host.players.named(arguments.player)):
            raise UsageError(tr("There is no player called “{name}”.").format(name=excerpt(arguments.player)))
        players = [only]
    games = [(game, player.name) for player in players for game in Archive(host.database, player).games()]
    rows = [_history_row(game, name) for game, name in sorted(games, key=lambda pair: pair[0].started)]
    print_rows(rows, arguments.json, ("played", "player", "mode", "moves", "score", "finished", "code"))


def _history_row(game: GameRow, player: str) -> dict[str, Any]:
    return {
        "mode": game.mode,
        "player": player,
        "seed": game.seed if game.sealed else None,
        "code": code_for(game.mode, game.seed) if game.sealed else None,
        "moves": game.moves,
        "score": game.score,
        "figures": game.figures,
        "finished": bool(game.finished),
        "challenge": game.ranking == "deal",
        "way": game.way,
        "helped": bool(game.helped),
        "started": local_time(game.started),
        "played": local_time(game.played),
    }


def _plugins(host: Host, arguments: Namespace) -> None:
    rows = [plugin._asdict() for plugin in host.registry.plugins()]
    print_rows(rows, arguments.json, ("name", "version", "origin", "state", "reason"))


def _replay(host: Host, arguments: Namespace) -> None:
    record, session = read_game(arguments.file, host.registry)
    status = session.status
    result = {
        "mode": record.mode,
        "seed": record.seed,
        "code": code_for(record.mode, record.seed),
        "options": record.options,
        "moves": session.moves,
        "score": status.score,
        "figures": dict(status.figures),
        "over": bool(status.over),
    }
    columns = ("mode", "code", "moves", "score", *status.figures, "over")
    print_rows(result if arguments.json else [{**status.figures, **result}], arguments.json, columns)
