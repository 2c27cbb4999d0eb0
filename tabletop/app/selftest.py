"""Checks an installed or frozen copy, which may lack a file or a library that a clone has."""

import os
import platform
import random
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from functools import partial
from pathlib import Path

import msgspec
import pygame

from tabletop.app import game_loader
from tabletop.app.app import App
from tabletop.app.main import draw_save
from tabletop.core import folders, workers
from tabletop.core.coaching import lesson, puzzle_files
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, babel_locale, listed, speaking
from tabletop.core.match import Match
from tabletop.core.seating import Seat, Seating
from tabletop.core.version import VERSION
from tabletop.games import GAMES, load
from tabletop.session.bot_worker import BotProcess
from tabletop.ui.audio import check as audio_check
from tabletop.ui.clock import InstantClock
from tabletop.ui.desktop import sdl
from tabletop.ui.desktop.native_window import start_video
from tabletop.ui.desktop.window_place import SMALLEST
from tabletop.ui.scene.scene import Scene
from tabletop.ui.text import line_breaks
from tabletop.ui.widgets.controls import Control
from tabletop.ui.window import Window

MOVES = 3
"""How many moves the person makes in each game, and the computer too."""
PATIENCE = 120
"""The seconds allowed for each game."""
_OPTIONS = {"scythe": {"players": 7, "factions": ["togawa"], "mats": ["industrial"]}}
"""Seven players need every faction and mat, the expansion's included. The person plays first."""
_AWAY_FROM_THE_GAME = {"f1", "f2", "escape", "undo", "undo the page", "v", "i", "j", "g"}
"""The shortcuts and keys of controls that are not clicked."""


class Check(msgspec.Struct):
    name: str
    passed: bool
    detail: str


class Report(msgspec.Struct):
    passed: bool
    version: str
    system: str
    frozen: bool
    checks: list[Check]


class Failed(Exception):
    pass


def run() -> Report:
    trials: dict[str, Callable[[], str]] = {game.id: partial(_play, game) for game in GAMES.values()}
    trials |= {"levels": _read_levels, "painting": _paint, "phones": _serve_phones, "controllers": _find_controllers}
    trials |= {"speech": _load_speech, "sound": _read_sounds, "languages": _speak_languages}
    trials |= {"workshop": _work_for_the_workshop, "workers": _share_out_work, "displays": _measure_displays}
    with _own_home():
        checks = [_tried(name, trial) for name, trial in trials.items()]
    passed = all(check.passed for check in checks)
    return Report(passed, VERSION, platform.platform(), getattr(sys, "frozen", False), checks)


@contextmanager
def _own_home() -> Iterator[None]:
    """The player's saves and settings are neither read nor written."""
    theirs = os.environ.get("TABLETOP_HOME", "")
    with tempfile.TemporaryDirectory(prefix="tabletop-", ignore_cleanup_errors=True) as ours:
        os.environ["TABLETOP_HOME"] = ours
        try:
            yield
        finally:
            os.environ["TABLETOP_HOME"] = theirs


def _tried(name: str, trial: Callable[[], str]) -> Check:
    try:
        return Check(name, True, trial())
    except Failed as failure:
        return Check(name, False, str(failure))
    except Exception:
        return Check(name, False, traceback.format_exc())


def _play(game: Game) -> str:
    match = Match(game, game.rules().set_up(1, _OPTIONS.get(game.id, {})))
    match.seating = Seating((Seat("Aiko 愛子"), *[Seat(bot="hard")] * (match.setup.players - 1)))
    with closing(App(_window(), GAMES, BotProcess())) as app:
        app.show_launcher()
        app.window.step()
        app.sit_down(match, None)
        if not (app.host and app.host.path):
            raise Failed("the table did not open")
        _click_until_both_have_moved(app.window, match)
        app.host.session.finish_saving()
        if load(app.host.path).view(0).to_dict() != match.view(0).to_dict():
            raise Failed("the autosave loads as another game")
        app.resume(app.host.path)
        app.window.step()
        if not app.host.continued:
            raise Failed("the saved game did not open")
        with closing(BotProcess()) as painter:
            if not painter.think(draw_save, app.host.path, (160, 90)).result(PATIENCE):
                raise Failed("the save has no picture")
    pages, driver = len(game_loader.screens(game).manual()), pygame.display.get_driver()
    return f"{match.played()} actions by clicks and a bot, saved and continued; {pages} pages of rules; video: {driver}"


def _window() -> Window:
    try:
        start_video()
    except pygame.error:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    return Window("Tabletop self-test", SMALLEST, InstantClock())


def _click_until_both_have_moved(window: Window, match: Match) -> None:
    dice, until = random.Random(1), time.monotonic() + PATIENCE
    while True:
        seats = [step.seat for step in match.steps() if not step.unasked]
        if min(seats.count(0), len(seats) - seats.count(0)) >= MOVES:
            return
        if match.seating.handovers:
            raise Failed("the computer could not play its seat")
        if time.monotonic() > until:
            raise Failed(f"the game stands still after {match.played()} actions")
        window.clock.sleep(0.1)
        window.frame()
        _click_somewhere(window, dice)


def _click_somewhere(window: Window, dice: random.Random) -> None:
    targets = [
        widget.rect
        for widget in window.top.unveiled()
        if isinstance(widget, Scene)
        or (isinstance(widget, Control) and not {widget.key, widget.shortcut} & _AWAY_FROM_THE_GAME)
    ]
    rect, scale = dice.choice(targets or [window.rect]), window.native.size[0] / window.rect.width
    at = dice.uniform(rect.left, rect.right) * scale, dice.uniform(rect.top, rect.bottom) * scale
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))


def _read_levels() -> str:
    lessons = 0
    for game in GAMES.values():
        game.rules().offer()
        for file in (folders.LEVELS / game.id / lesson.FOLDER).glob("*.toml"):
            if problems := lesson.check(file, game):
                raise Failed(problems[0])
            lessons += 1
        if game.puzzles and not puzzle_files.shipped(game):
            raise Failed(f"the puzzles of {game.id} are missing")
    if not lessons:
        raise Failed("the lessons are missing")
    return f"every game’s options, and {lessons} lessons"


def _speak_languages() -> str:
    """Each needs its catalogue, Babel's data, and the data of a line breaker."""
    from babel.dates import format_date

    wanted = {
        "en": ("There is nothing to take back.", "A or B", "2 Jan 2030"),
        "de": ("Es gibt nichts zurückzunehmen.", "A oder B", "02.01.2030"),
        "ja": ("元に戻せる手がありません。", "AまたはB", "2030/01/02"),
    }
    for code, texts in wanted.items():
        with speaking(code):
            found = (
                _("There is nothing to take back."),
                listed("AB", "or"),
                format_date(date(2030, 1, 2), locale=babel_locale()),
            )
        if found != texts:
            raise Failed(f"{code} has {found} in place of {texts}")
    if len(line_breaks.syllables("Spielplan", "de")) != 2 or len(line_breaks.phrases("手番を終える")) != 2:
        raise Failed("lines break in the wrong places")
    return f"a sentence, a list and a date in {', '.join(wanted)}"


def _paint() -> str:
    """Only a player's own map needs the painting libraries, so no game above has used them."""
    from PIL import Image, ImageFilter

    with Image.open(folders.ART / "icon.png") as icon:
        icon.convert("RGB").filter(ImageFilter.GaussianBlur(2)).save(file := folders.home() / "painted.jpg")
    return f"a picture of {pygame.image.load(file).width} pixels across, painted and read back"


def _work_for_the_workshop() -> str:
    """Its two kinds of process: one reads an adventure, and the other walks the test figure on that map."""
    from tabletop.robin_hood.editing.trial import computer_games
    from tabletop.robin_hood.rules.geometry.chain import Figure
    from tabletop.robin_hood.rules.loading import levels
    from tabletop.robin_hood.rules.schema.lengths import point
    from tabletop.robin_hood.workshop.preview import jobs
    from tabletop.robin_hood.workshop.preview.job_process import JobProcess

    file = folders.LEVELS / "robin-hood/templates/meadow.toml"
    with closing(BotProcess()) as reader:
        if isinstance(prepared := reader.think(computer_games.prepare, file, 2).result(PATIENCE), str):
            raise Failed(prepared)
    board, walks = levels.level_of(levels.gather(file)).open_level.map, []
    left, top, right, bottom = board.bounds
    faces = {tile.id: tile.front for tile in board.tiles}
    walk = jobs.Walk(board, faces, point(((left + right) / 2, (top + bottom) / 2)), (Figure.SHORT,))

    def hear(walked: jobs.Walked | None) -> bool:
        walks.append(walked)
        return True

    with closing(JobProcess()) as walker:
        walker.run(jobs.walk, walk, on_report=hear)
    if (moves := sum(map(bool, walks))) != jobs.MOVES:
        raise Failed(f"the test figure made {moves} moves")
    return f"a template set up in one process, and {moves} moves of the test figure in another"


def _share_out_work() -> str:
    """As `simulate` and `review` do."""
    if (answers := list(workers.map_in_order(abs, range(0, -4, -1), 2))) != [0, 1, 2, 3]:
        raise Failed(f"the workers answered {answers}")
    return "4 tasks answered by a pool of processes"


def _serve_phones() -> str:
    """On loopback, which no firewall asks about."""
    from http.client import HTTPConnection

    from tabletop.phones import files
    from tabletop.phones.addresses import Address, own_addresses

    with closing(App(_window(), GAMES, BotProcess())) as app:
        app.show_launcher()
        address = app.phones.turn_on(Address("127.0.0.1", 0)).address
        app.phones.open_dialog()
        app.window.step()
        paths = ["/", *(f"/{file.name}" for file in files.PAGE.glob("*.js")), "/art/icon.png"]
        upgrade = {"Upgrade": "websocket", "Connection": "Upgrade", "Origin": f"http://{address}"}
        upgrade |= {"Sec-WebSocket-Key": "A" * 22 + "==", "Sec-WebSocket-Version": "13"}
        for path, headers, wanted in [*((path, {}, 200) for path in paths), ("/socket", upgrade, 101)]:
            with closing(HTTPConnection(*address, timeout=PATIENCE)) as connection:
                connection.request("GET", path, headers=headers)
                if (status := connection.getresponse().status) != wanted:
                    raise Failed(f"{path} was answered with {status}")
    return f"{len(paths)} files served and a WebSocket opened; {len(own_addresses())} addresses to offer"


def _load_speech() -> str:
    """No engine is started: one may ask for a permission, and having no voice is no fault."""
    import prism

    context = prism.Context()
    return ", ".join(context.name_of(context.id_of(number)) for number in range(context.backends_count))


def _measure_displays() -> str:
    """Every launch asks SDL directly, which a frozen program may hold twice."""
    with closing(_window()) as window:
        display, borders = sdl.displays()[0], sdl.borders(window.native)
    if not display.usable:
        raise Failed("SDL knows of no usable area")
    return f"{display}; {borders}"


def _find_controllers() -> str:
    from pygame._sdl2 import controller

    start_video()
    controller.init()
    return f"{controller.get_count()} plugged in"


def _read_sounds() -> str:
    """In a process of its own, as the mixer is, and without a noise."""
    with closing(BotProcess()) as listener:
        return listener.think(audio_check.check).result(PATIENCE)


def is_report(content: bytes) -> bool:
    try:
        msgspec.json.decode(content, type=Report)
    except (ValueError, RecursionError):
        return False
    return True


def write(report: Report, path: Path) -> None:
    """Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.format(msgspec.json.encode(report)))
