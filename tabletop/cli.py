"""The command line: its arguments, and how a mistake is told."""

import argparse
import io
import os
import re
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tabletop.commands import handlers, terminal
from tabletop.core import folders, simulation
from tabletop.core.errors import Mistake
from tabletop.core.game import BOT_LEVELS
from tabletop.core.i18n import _, listed, run_on, set_language
from tabletop.core.languages.catalogues import languages
from tabletop.core.storage.settings import SettingsFile
from tabletop.core.version import VERSION
from tabletop.ui.system_language import language_for

SEAT_KINDS = (simulation.RANDOM, *BOT_LEVELS)
CONSOLE_PROGRAM = "tabletop-console"
"""On Windows, build.spec makes it beside tabletop.exe, which has nowhere to print."""


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Without a console, the streams are None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    _set_encodings()
    try:
        with terminal.harmless_output():
            set_language(language_for(SettingsFile().now.language))
            return _run(_parsed(sys.argv[1:] if arguments is None else arguments))
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130


def _set_encodings() -> None:
    # A Windows console takes any letter, but a pipe or a file would get the old code page.
    encoding = "utf-8" if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING") else None
    # Where a name or a quotation mark cannot be encoded, a question mark beats a crash.
    for stream, errors in ((sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=errors)


def _parsed(arguments: Sequence[str]) -> argparse.Namespace:
    """Files alone, as a double click gives them, are opened in the window."""
    parser, commands = _parser()
    first = arguments[0] if arguments else "-"
    is_a_path = os.path.lexists(first) or re.search(r"[./\\]", first)
    if is_a_path and first not in commands and not first.startswith("-"):
        return argparse.Namespace(command=handlers.launch, files=[Path(file) for file in arguments])
    return parser.parse_args(arguments)


def _run(asked: argparse.Namespace) -> int:
    try:
        if code := getattr(asked, "language", None):
            set_language(code)
        return int(asked.command(asked) or 0)
    except Mistake as mistake:
        return _complain(asked, str(mistake))
    except BrokenPipeError:
        raise
    except Exception as error:
        from tabletop.app import crash

        return _complain(asked, run_on([_("Tabletop ran into a fault."), crash.report(error, None)]))


def _complain(asked: argparse.Namespace, message: str) -> int:
    print(f"tabletop: {message}", file=sys.stderr)
    # Started by its icon, it has no terminal.
    has_an_icon = getattr(sys, "frozen", False) and Path(sys.executable).stem.lower() != CONSOLE_PROGRAM
    if has_an_icon and asked.command in (handlers.launch, handlers.play):
        import pygame

        with suppress(pygame.error):
            pygame.display.message_box(_("Tabletop"), message, "error")
    return 1


def _parser() -> tuple[argparse.ArgumentParser, Collection[str]]:
    """Also gives the names of its commands."""
    about = _("Board games. With no command, opens the launcher, and any pack or save that is given instead.")
    parser = argparse.ArgumentParser("tabletop", description=about)
    parser.set_defaults(command=handlers.launch, files=[])
    parser.add_argument("--version", action="version", version=f"Tabletop {VERSION}")
    _add_language(parser)
    choices = parser.add_subparsers(title=_("commands"))

    def command(name: str, run: Any, summary: str, sets_up: bool = False) -> argparse.ArgumentParser:
        added = choices.add_parser(name, help=summary, description=summary)
        added.set_defaults(command=run)
        if name not in ("simulate", "selftest"):
            _add_language(added)
        if sets_up:
            added.add_argument("--seed", type=int, metavar="S", help=_("the seed of a new game"))
            added.add_argument(
                "--set", type=_option, action="append", default=[], metavar="KEY=VALUE", help=_("an option of the game")
            )
        return added

    play = command("play", handlers.play, _("go straight to the table"), sets_up=True)
    play.add_argument("game", metavar="GAME|SAVE")
    about_phones = _("let phones join, and print the link; port 0 takes a free one")
    play.add_argument("--phones", type=_address, nargs="?", const=(), metavar="HOST:PORT", help=about_phones)

    simulate = command("simulate", handlers.simulate, _("let bots play with no screen"), sets_up=True)
    simulate.add_argument("game", metavar="GAME")
    simulate.add_argument("--games", type=_count, default=20, metavar="N", help=_("how many games (default: 20)"))
    simulate.add_argument("--seats", type=_seats, help=_("a list such as hard,easy,random; it sets the player count"))
    simulate.add_argument("--json", action="store_true", help=_("print every game as JSON"))

    replay = command("replay", handlers.replay, _("print a saved game, move by move"))
    replay.add_argument("save", metavar="SAVE", type=Path)

    review = command("review", handlers.review, _("print the coach’s verdicts on a finished game"))
    review.add_argument("save", metavar="SAVE", type=Path)
    review.add_argument("--json", action="store_true", help=_("print the verdicts as JSON"))

    check = command("check", handlers.check, _("check level files, the shipped ones by default"))
    check.add_argument("path", metavar="PATH", type=Path, nargs="?", default=folders.LEVELS)

    pack = command("pack", handlers.pack, _("make one file of an adventure or a campaign, to share"))
    pack.add_argument("folder", metavar="FOLDER", type=Path, help=_("its folder, or its .toml file"))
    pack.add_argument("out", metavar="OUT", type=Path, help=_("the file to make, best ending in .tabletop"))

    add = command("add", handlers.add, _("install a pack, or a zip of an adventure’s folder"))
    add.add_argument("file", metavar="FILE", type=Path)
    if_different = add.add_mutually_exclusive_group()
    if_different.add_argument("--keep-both", action="store_true", help=_("if you have another version, keep it too"))
    if_different.add_argument("--replace", action="store_true", help=_("if you have another version, set it aside"))

    translate = command("translate", handlers.translate, _("write or update the file in which to translate your story"))
    translate.add_argument("file", metavar="FILE", type=Path, help=_("the .toml file of an adventure or a campaign"))
    translate.add_argument("into", metavar="CODE", help=_("the language to translate it into, such as de"))

    shot = command("shot", handlers.shot, _("draw the table to a picture, with no display"), sets_up=True)
    shot.add_argument("game", metavar="GAME|SAVE")
    shot.add_argument("out", metavar="OUT.png", type=Path)
    shot.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH", help=_("default: 1920x1080"))
    shot.add_argument("--seat", type=int, metavar="N", help=_("whose view, from 0 (default: the onlooker's)"))

    selftest = command("selftest", handlers.selftest, _("check that this copy of the program works"))
    selftest.add_argument(
        "--out", type=Path, metavar="FILE", help=_("the result (default: selftest.json among the logs)")
    )
    return parser, choices.choices


def _add_language(parser: argparse.ArgumentParser) -> None:
    about = _("the language, for this run only (default: as in the settings)")
    # Without a default, since a command's would hide one that was given before the command.
    parser.add_argument("--language", choices=languages(), default=argparse.SUPPRESS, help=about)


def _option(text: str) -> tuple[str, Any]:
    import tomli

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
            raise argparse.ArgumentTypeError(message.format(seat=seat, kinds=listed(SEAT_KINDS, "plain")))
    return seats


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 10_000_000:
        raise argparse.ArgumentTypeError(_('"{text}" is not a number from 1 to 10000000').format(text=text))
    return int(text)


def _address(text: str) -> tuple[str, int]:
    host, _colon, port = text.rpartition(":")
    if not (host.strip("[]") and re.fullmatch("[0-9]{1,5}", port) and int(port) < 2**16):
        raise argparse.ArgumentTypeError(_('"{text}" is not HOST:PORT, with a port from 0 to 65535').format(text=text))
    return host.strip("[]"), int(port)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)[x×X](\d+)", text)
    if not found or not (640 <= int(found[1]) <= 7680 and 360 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(_('"{text}" is not a size from 640x360 to 7680x4320').format(text=text))
    return int(found[1]), int(found[2])
