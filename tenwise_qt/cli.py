"""The `tenwise` command. Qt is imported only where it is needed, so that a missing library can be named."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tenwise_qt import __version__
from tenwise_qt.api import Command, seed_from_text, tr, valid_name
from tenwise_qt.base.errors import Notices, UsageError, UserError, excerpt
from tenwise_qt.core.commands import host_commands, run_command
from tenwise_qt.core.host import Host
from tenwise_qt.core.languages import argparse_translated, use_language
from tenwise_qt.core.plugins.declarations import AUTHOR_COMMANDS, HOST_COMMANDS
from tenwise_qt.core.plugins.faults import describe
from tenwise_qt.core.plugins.new_plugin import KINDS, write_plugin
from tenwise_qt.core.reports import cannot_start
from tenwise_qt.core.sharing.game_file import read_game
from tenwise_qt.core.start_failure import logged
from tenwise_qt.core.store.database import Database, DiskDatabase, ReadOnlyDatabase
from tenwise_qt.core.system.instance import Instance, Request
from tenwise_qt.core.system.message_box import errors_are_read, show_box
from tenwise_qt.core.system.paths import data_folder

_TAKES_A_VALUE = ("--mode", "--data-dir", "--self-test", "--practice", "-platform")
_TAKES_ANY_TEXT = ("--seed", "--player")


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    words = _with_text_attached(sys.argv[1:] if argv is None else argv)
    try:
        try:
            _use_system_language()
            return _run(words)
        finally:
            if sys.stdout:
                sys.stdout.flush()  # here, where a failure can be explained, even after --help has exited
    except UserError as error:
        _report(str(error), error, words)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _abandon_output()
        return 141
    except OSError as error:
        _abandon_output()
        cause = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
        _report(tr("Cannot finish: {cause}.").format(cause=excerpt(cause, 200)), error, words)
        return 1
    except SystemExit as stop:
        if stop.code and _opens_window(words) and not errors_are_read():  # argparse has refused a word
            show_box(tr("Tenwise cannot start: {cause}").format(cause=excerpt(" ".join(words), 200)))
        raise
    except Exception as error:
        if not _opens_window(words):
            raise
        _report(tr("Tenwise cannot start: {cause}").format(cause=describe(error)), error, words, log=True)
        return 1


def _report(message: str, error: Exception, words: list[str], log: bool = False) -> None:
    """A launch whose errors nobody reads, as after a double click, gets a box and a line in the log."""
    unread = _opens_window(words) and not errors_are_read()
    if unread or log:
        folder = None
        with suppress(UsageError):
            folder = data_folder(_shared_options().parse_known_args(words)[0].data_dir)
        message = logged(message, error, folder)
    print(f"tenwise: {message}", file=sys.stderr)
    if unread:
        show_box(message)


def _opens_window(words: list[str]) -> bool:
    """Judged from the words alone, since the plugins that name the commands may not have loaded."""
    if {"--self-test", "--version", "--help", "-h"} & {word.partition("=")[0] for word in words}:
        return False
    return (first := _first_argument(words)) is None or bool(Path(words[first]).suffix)


def _first_argument(words: list[str]) -> int | None:
    """The place of the first word that is neither an option nor an option's value."""
    for place, word in enumerate(words):
        if word[:1] != "-" and (not place or words[place - 1] not in _TAKES_A_VALUE):
            return place
    return None


def _abandon_output() -> None:
    """Or Python would try to write it again as it exits, and complain."""
    with suppress(AttributeError, OSError):
        output = sys.stdout.fileno()
        os.dup2(os.open(os.devnull, os.O_WRONLY), output)


def _with_text_attached(words: list[str]) -> list[str]:
    """`--seed -x` becomes `--seed=-x`, or argparse would take the text for an option."""
    attached: list[str] = []
    for word in words:
        if attached and attached[-1] in _TAKES_ANY_TEXT:
            attached[-1] += f"={word}"
        else:
            attached.append(word)
    return attached


def _run(words: list[str]) -> int:
    if not words:  # the usual launch, which need not wait for parsers to be built
        return _window(data_folder(None), Request())
    with argparse_translated():
        arguments = _parse_or_run_command(words)
    if not isinstance(arguments, argparse.Namespace):
        return arguments
    if arguments.file and not (Path(arguments.file).suffix or os.path.lexists(arguments.file)):
        unknown = tr("“{word}” is neither a file nor a command; see tenwise --help.")
        raise UsageError(unknown.format(word=excerpt(arguments.file)))
    folder = data_folder(arguments.data_dir)
    if arguments.self_test:
        return _self_test(folder, arguments)
    return _window(folder, _request(arguments), arguments.safe_mode, arguments.platform)


def _parse_or_run_command(words: list[str]) -> argparse.Namespace | int:
    """The window's arguments, or the status of the text command that the words name."""
    shared, _ = _shared_options().parse_known_args(words)
    folder = data_folder(shared.data_dir)
    first = _first_argument(words)
    if first is not None or {"-h", "--help"} & set(words):
        with closing(ReadOnlyDatabase(folder)) as database:
            host = Host(folder, database, Notices(), shared.safe_mode)
            commands = {command.name: command.help for command in host.registry.declared(Command)}
            if first is not None and words[first] in (*HOST_COMMANDS, *commands):
                return _command(host, words[first], words[:first], words[first + 1 :])
            return _parser(commands).parse_args(words)
    return _parser().parse_args(words)


def _shared_options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("tenwise", add_help=False, allow_abbrev=False)
    parser.add_argument(
        "--data-dir", metavar=tr("DIR", "placeholder"), help=tr("keep games and plugins in this folder")
    )
    parser.add_argument("--safe-mode", action="store_true", help=tr("load only the bundled plugins"))
    return parser


def _parser(plugin_commands: dict[str, str] | None = None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "tenwise",
        description=tr("Games about making ten."),
        parents=[_shared_options()],
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    if plugin_commands is not None:
        listed = [f"  {name:20}  {text}" for name, text in (host_commands() | plugin_commands).items()]
        parser.epilog = "\n".join([tr("commands (tenwise COMMAND --help):"), *listed])
    parser.add_argument(
        "file",
        nargs="?",
        metavar=tr("FILE", "placeholder"),
        help=tr("a .tenwise game to replay in the window"),
    )
    parser.add_argument("--mode", metavar="ID", help=tr("the game to open or resume"))
    parser.add_argument(
        "--seed", metavar=tr("TEXT", "placeholder"), help=tr("play the deal that this text stands for")
    )
    parser.add_argument(
        "--practice", nargs="?", const="", metavar="ID,ID", help=tr("practise, with these variants")
    )
    parser.add_argument("--player", metavar=tr("NAME", "placeholder"), help=tr("pick or create a player"))
    parser.add_argument(
        "--self-test",
        metavar=tr("DIR", "placeholder"),
        type=Path,
        help=tr("play every mode, saving pictures in DIR"),
    )
    parser.add_argument(
        "--version", action="version", version=f"tenwise {__version__}", help=tr("print the version")
    )
    parser.add_argument("-platform", help=tr("Qt’s platform, such as offscreen or wayland"))
    return parser


def _command(host: Host, name: str, before: list[str], after: list[str]) -> int:
    player = _parser().parse_args(before).player
    parser = argparse.ArgumentParser(f"tenwise {name}", parents=[_shared_options()], allow_abbrev=False)
    if name not in AUTHOR_COMMANDS:
        return run_command(host, name, parser, after, player)
    parser.description = host_commands()[name]
    return (_new_plugin if name == "new-plugin" else _check_plugin)(host, parser, after)


def _new_plugin(host: Host, parser: argparse.ArgumentParser, words: list[str]) -> int:
    parser.add_argument("name", metavar=tr("NAME", "placeholder"))
    parser.add_argument("--kind", choices=KINDS, default=KINDS[0])
    arguments = parser.parse_args(words)
    print(write_plugin(host.plugin_folder, host.registry, arguments.name, arguments.kind))
    return 0


def _check_plugin(host: Host, parser: argparse.ArgumentParser, words: list[str]) -> int:
    file_help = tr("a plugin’s file or folder, or its name in the plugin folder")
    parser.add_argument("file", metavar=tr("FILE", "placeholder"), type=Path, help=file_help)
    path = parser.parse_args(words).file
    with _importing_qt():
        from tenwise_qt.checking.plugin_check import run_check
    return run_check(host, path)


def _request(arguments: argparse.Namespace) -> Request:
    practice = None if arguments.practice is None else arguments.practice.replace(",", " ").split()
    # Before Python 3.13, argparse turns the value "--" into an empty list.
    player, text = ("--" if value == [] else value for value in (arguments.player, arguments.seed))
    seed = None if text is None else seed_from_text(text)
    return Request(
        arguments.mode, seed, practice, player, arguments.file and str(Path(arguments.file).absolute())
    )


def _check(request: Request, host: Host) -> None:
    registry, variants = host.registry, request.practice or []
    try:
        modes = [registry.mode(request.mode).id] if request.mode is not None else list(registry.modes)
        if request.player is not None and not host.players.named(request.player):
            valid_name(request.player)  # a stored name opens, even one that would be refused today
    except UserError as error:
        raise UsageError(error) from error
    if variants and not any(set(variants) <= set(registry.variants(mode)) for mode in modes):
        known = "; ".join(f"{mode}: {', '.join(registry.variants(mode))}" for mode in modes)
        unknown = tr("“{ids}” is not a set of one mode’s practice variants ({known}).")
        raise UsageError(unknown.format(ids=excerpt(",".join(variants)), known=known))
    if request.file and errors_are_read():  # otherwise the window says what is wrong
        read_game(Path(request.file), registry)


def _window(folder: Path, request: Request, safe_mode: bool = False, platform: str | None = None) -> int:
    gc.disable()  # loading makes next to no garbage, and the window collects from a timer
    instance, notices = Instance(folder), Notices()
    if not instance.claim():
        with closing(ReadOnlyDatabase(folder)) as reader:
            _check(request, Host(folder, reader, Notices(), safe_mode))
        if instance.hand_over(request):
            print(
                tr("Tenwise is already open with this data folder, so that window will be used."),
                file=sys.stderr,
            )
            return 0
    with closing(instance), closing(DiskDatabase(folder, notices, instance.locked)) as database:
        host = Host(folder, database, notices, safe_mode)
        _check(request, host)
        with _importing_qt():
            from tenwise_qt.ui.app.launch import run_window
        return run_window(host, instance, request, platform)


def _self_test(folder: Path, arguments: argparse.Namespace) -> int:
    with closing(ReadOnlyDatabase(folder)) as real, closing(Database()) as throw_away:
        host = Host(folder, real, Notices(), arguments.safe_mode)
        host.use(throw_away)
        _check(_request(arguments), host)
        with _importing_qt():
            from tenwise_qt.checking.self_test import self_test
        headless = sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"} & set(
            os.environ
        )
        return self_test(host, arguments.self_test, arguments.platform or ("offscreen" if headless else None))


def _use_system_language() -> None:
    with _importing_qt():
        from tenwise_qt.ui.settings.locales import catalogue_names, system_languages
    use_language(catalogue_names(system_languages()))


@contextmanager
def _importing_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise UserError(cannot_start(str(error))) from error
