"""The command line."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import tomli

from tabletop import games
from tabletop.core import folders, save_file, simulation
from tabletop.core.errors import BadOption, LoadError, Mistake
from tabletop.core.game import BOT_LEVELS, Game
from tabletop.core.match import Match
from tabletop.core.version import VERSION
from tabletop.core.words import _, ngettext

SEAT_KINDS = (simulation.RANDOM, *BOT_LEVELS)


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Without a console, the streams are None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    # A Windows pipe cannot encode every name and quotation mark; a question mark beats a crash.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")
    asked = _parser().parse_args(arguments)
    try:
        return int(asked.command(asked) or 0)
    except Mistake as mistake:
        return _complain(asked, str(mistake))
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from tabletop.app import crash

        return _complain(asked, f"{crash.TITLE}. {crash.report(error, None)}")


def _complain(asked: argparse.Namespace, message: str) -> int:
    print(f"tabletop: {message}", file=sys.stderr)
    if getattr(sys, "frozen", False) and asked.command in (_launch, _play):  # started by an icon, with no terminal
        import pygame

        with suppress(pygame.error):
            pygame.display.message_box(_("Tabletop"), message, "error")
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("tabletop", description=_("Board games. With no command, opens the launcher."))
    parser.set_defaults(command=_launch)
    parser.add_argument("--version", action="version", version=f"Tabletop {VERSION}")
    commands = parser.add_subparsers(title=_("commands"))

    def command(name: str, run: Any, summary: str, sets_up: bool = False) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(command=run)
        if sets_up:
            added.add_argument("--seed", type=int, metavar="S", help=_("the seed of a new game"))
            added.add_argument(
                "--set", type=_option, action="append", default=[], metavar="KEY=VALUE", help=_("an option of the game")
            )
        return added

    command("play", _play, _("go straight to the table"), sets_up=True).add_argument("game", metavar="GAME|SAVE")

    simulate = command("simulate", _simulate, _("let bots play with no screen"), sets_up=True)
    simulate.add_argument("game", metavar="GAME")
    simulate.add_argument("--games", type=_count, default=20, metavar="N", help=_("how many games (default: 20)"))
    simulate.add_argument("--seats", type=_seats, help=_("a list such as hard,easy,random; it sets the player count"))
    simulate.add_argument("--json", action="store_true", help=_("print every game as JSON"))

    command("replay", _replay, _("print a saved game, move by move")).add_argument("save", metavar="SAVE", type=Path)

    check = command("check", _check, _("check level files, the shipped ones by default"))
    check.add_argument("path", metavar="PATH", type=Path, nargs="?", default=folders.LEVELS)

    shot = command("shot", _shot, _("draw the table to a picture, with no display"), sets_up=True)
    shot.add_argument("game", metavar="GAME|SAVE")
    shot.add_argument("out", metavar="OUT.png", type=Path)
    shot.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH", help=_("default: 1920x1080"))
    shot.add_argument("--seat", type=int, metavar="N", help=_("whose view, from 0 (default: the onlooker's)"))

    selftest = command("selftest", _selftest, _("check that this copy of the program works"))
    selftest.add_argument(
        "--out", type=Path, metavar="FILE", help=_("the result (default: selftest.json among the logs)")
    )
    return parser


def _launch(asked: argparse.Namespace) -> None:
    from tabletop.app.main import launch

    launch()


def _play(asked: argparse.Namespace) -> None:
    match, path = _new_or_saved(asked)
    from tabletop.app.main import play

    play(match, path)


def _shot(asked: argparse.Namespace) -> None:
    match, _path = _new_or_saved(asked)
    if asked.seat is not None and asked.seat not in range(match.setup.players):
        raise BadOption(_("--seat must be from 0 to {last}.").format(last=match.setup.players - 1))
    _tell_notices(match)
    from tabletop.app.main import shot

    shot(match, asked.out, asked.size, asked.seat)


def _selftest(asked: argparse.Namespace) -> int:
    from tabletop.app import selftest

    report, out = selftest.run(), asked.out or folders.logs() / "selftest.json"
    for check in report.checks:
        print(f"{_('passed') if check.passed else _('FAILED')}  {check.name}: {check.detail}")
    try:
        selftest.write(report, out)
    except OSError as error:
        raise Mistake(_("{file}: cannot be written: {cause}").format(file=out, cause=error.strerror)) from error
    print(_("The result is in {file}").format(file=out))
    return 0 if report.passed else 1


def _simulate(asked: argparse.Namespace) -> None:
    from rich.console import Console
    from rich.progress import track

    game, options = games.find(asked.game), dict(asked.set)
    if asked.seats and options.setdefault("players", len(asked.seats)) != len(asked.seats):
        raise BadOption(_("--seats and --set players disagree about the number of players."))
    first_seed = asked.seed or 0
    # Setting up once here reports a bad option before any worker starts.
    players = game.rules().set_up(first_seed, options).players
    seats = asked.seats or ["easy"] * players
    playing = simulation.simulate(game, options, seats, range(first_seed, first_seed + asked.games))
    progress = Console(stderr=True)
    outcomes = list(
        track(playing, _("Playing"), asked.games, console=progress, transient=True, disable=not progress.is_terminal)
    )
    if asked.json:
        print(msgspec.json.encode({"games": outcomes}).decode())
    else:
        _print_outcomes(seats, outcomes)


def _print_outcomes(seats: Sequence[str], outcomes: Sequence[simulation.Outcome]) -> None:
    from rich.console import Console
    from rich.table import Table

    finished = [outcome for outcome in outcomes if outcome.finished]
    table = Table(_("seat"), _("player"), _("wins"), _("share"), _("mean score"))
    for seat, level in enumerate(seats):
        wins = sum(seat in outcome.winners for outcome in outcomes)
        score = sum(outcome.scores[seat] for outcome in finished) / max(1, len(finished))
        table.add_row(str(seat), level, str(wins), f"{wins / len(outcomes):.0%}", f"{score:.1f}")
    Console().print(table)
    rounds = sum(outcome.turns for outcome in outcomes) / len(outcomes)
    summary = _("{finished} of {games} games finished, in {rounds:.1f} rounds on average.")
    print(summary.format(finished=len(finished), games=len(outcomes), rounds=rounds))


def _replay(asked: argparse.Namespace) -> None:
    match = games.load(asked.save)
    _tell_notices(match)
    onlooker, roles = match.view(None), match.rules.roles(match.setup.options)

    def tell(events: Sequence[Any]) -> None:
        for event in events:
            if event.is_seen_by(None) and (line := match.rules.tell(event, onlooker)):
                print(f"       {line}")

    print(f"{match.game.title}: {match.rules.title(match.setup)}")
    tell(match.opening)
    for step in match.steps():
        # In an unfinished game between rivals, the notation itself may be a secret.
        open_to_all = match.game.cooperative or match.result() is not None
        print(f"{step.number:4}. {roles[step.seat]}: {step.action if open_to_all else '…'}")
        tell(step.events)
    if (result := match.result()) is None:
        print(_("The game is not over."))
    else:
        print(_("Won by: {winners}.").format(winners=", ".join(roles[seat] for seat in result.winners) or _("nobody")))


def _check(asked: argparse.Namespace) -> int:
    path: Path = asked.path
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise LoadError(_("{file}: there is no such file or folder").format(file=path))
    files = sorted(path.rglob("*.toml")) if path.is_dir() else [path]
    if not files:
        raise LoadError(_("{file}: there is no .toml file in this folder").format(file=path))
    # A map's problem is found again through each adventure that uses it.
    problems = dict.fromkeys(problem for file in files for problem in _problems_in(file))
    for problem in problems:
        print(problem, file=sys.stderr)
    if not problems:
        print(
            ngettext("{n} file checked: no problems.", "{n} files checked: no problems.", len(files)).format(
                n=len(files)
            )
        )
    return 1 if problems else 0


def _problems_in(file: Path) -> Sequence[str]:
    from tabletop.core import lesson

    game = _game_of(file)
    is_lesson = file.resolve().parent.parts[-2:] == (game.id, lesson.FOLDER)
    return lesson.check(file, game) if is_lesson else game.rules().check(file)


def _game_of(level_file: Path) -> Game:
    """The game whose folder holds the file. Players write levels for Robin Hood alone."""
    named = [folder for folder in level_file.resolve().parts if folder in games.GAMES]
    return games.GAMES[named[-1] if named else "robin-hood"]


def _new_or_saved(asked: argparse.Namespace) -> tuple[Match, Path | None]:
    path = Path(asked.game)
    is_file = any(map(os.path.isfile, (path, save_file.previous_copy(path))))
    if asked.game in games.GAMES or not (is_file or path.suffix or len(path.parts) > 1):
        game = games.find(asked.game)
        options = dict(asked.set)
        if "seed" in options or "game" in options:
            raise BadOption(_("Give the game by name and the seed with --seed, not with --set."))
        return games.new_game(game.id, asked.seed, **options), None
    if asked.set or asked.seed is not None:
        raise BadOption(_("{file}: --seed and --set are for a new game, not a saved one").format(file=path))
    return games.load(path), path


def _tell_notices(match: Match) -> None:
    for notice in match.notices:
        print(f"tabletop: {notice}", file=sys.stderr)


def _option(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise argparse.ArgumentTypeError(_('"{text}" is not KEY=VALUE').format(text=text))
    try:
        return key, tomli.loads(f"value = {value.lower() if value in ('True', 'False') else value}")["value"]
    except (ValueError, RecursionError):
        return key, value.split(",") if "," in value else value


def _seats(text: str) -> list[str]:
    seats = [seat.strip() for seat in text.split(",")]
    for seat in seats:
        if seat not in SEAT_KINDS:
            message = _('"{seat}" is not one of: {kinds}')
            raise argparse.ArgumentTypeError(message.format(seat=seat, kinds=", ".join(SEAT_KINDS)))
    return seats


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 10_000_000:
        raise argparse.ArgumentTypeError(_('"{text}" is not a number from 1 to 10000000').format(text=text))
    return int(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)[x×X](\d+)", text)
    if not found or not (640 <= int(found[1]) <= 7680 and 360 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(_('"{text}" is not a size from 640x360 to 7680x4320').format(text=text))
    return int(found[1]), int(found[2])
