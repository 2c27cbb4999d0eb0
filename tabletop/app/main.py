"""The ways in from the command line."""

import io
import os
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import pygame

from tabletop.app import crash, running_copy
from tabletop.app.app import App
from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.core.loading import save_loader
from tabletop.core.match import Match
from tabletop.core.storage.files import not_written
from tabletop.games import GAMES
from tabletop.session.bot_worker import BotProcess, BotWorker
from tabletop.ui import garbage
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.clock import InstantClock
from tabletop.ui.desktop.native_window import start_video
from tabletop.ui.desktop.window_place import SMALLEST
from tabletop.ui.screen import Notice
from tabletop.ui.speech.narrator import narrator
from tabletop.ui.window import Window

UNSEEN_DRIVERS = ("dummy", "evdev", "offscreen")
LONGEST_WAIT = 600
"""Frames that a shot waits for the table to come to rest."""
FRAMES_TO_RECOVER = 3


def launch(files: Sequence[Path] = ()) -> None:
    """The files are opened as if they had been dropped on the launcher."""

    def begin(app: App) -> None:
        app.show_launcher()
        for file in files:
            app.open_file(file)

    _run(begin)


def play(match: Match, path: Path | None) -> None:
    """Go straight to the table. `path` is the save that the match came from, if it did."""
    _run(lambda app: app.sit_down(match, path))


def play_with_phones(match: Match, path: Path | None, address: tuple[str, int] | None) -> None:
    """Raises Mistake if it cannot listen there."""
    from tabletop.phones.addresses import Address

    def turn_phones_on(app: App) -> None:
        print(app.phones.turn_on(Address(*address) if address else None).link, flush=True)

    def sit_down(app: App) -> None:
        app.sit_down(match, path)
        app.phones.open_dialog()

    _run(sit_down, turn_phones_on)


def shot(match: Match, out: Path, size: tuple[int, int], seat: int | None) -> None:
    """Draw the table as that seat sees it, in the player's text size. No seat moves and no save is written."""
    picture = _encoded(_drawn(match, size, seat), "jpg" if out.suffix.lower() in (".jpg", ".jpeg") else "png")
    try:
        out.write_bytes(picture)
    except OSError as error:
        raise Mistake(not_written(out, error)) from error


def draw_save(path: Path, size: tuple[int, int]) -> bytes:
    """A JPEG of the saved table as an onlooker sees it. It takes the display over, so it needs a process of its own."""
    table = _drawn(save_loader.load(path, GAMES), SMALLEST, seat=None, for_a_list=True)
    return _encoded(pygame.transform.smoothscale(table, size), "jpg")


def _drawn(match: Match, size: tuple[int, int], seat: int | None, for_a_list: bool = False) -> pygame.Surface:
    from tabletop.app.in_game.still_host import OnlookersHost, StillHost

    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App(Window(_("Tabletop"), size, InstantClock()), GAMES, BotWorker())
    window = app.window
    try:
        window.chore, window.full_screen = None, False
        window.native.size, window.text_size = size, 1 if for_a_list else window.text_size
        narrator.turn(False)
        # The table of a solo game takes whoever looks at it for the player.
        asks_nobody = seat is None and (for_a_list or len(match.seating.people()) == 1)
        still = (OnlookersHost if asks_nobody else StillHost)(app.services(), match, seat)
        if work := still.preparation():
            work(lambda share: None)
        window.show(still.table)
        still.table.begin(still.view(), ())
        for _frame in range(LONGEST_WAIT):
            window.step()
            if window.idle and not window.moving:
                break
        return window.surface.copy()
    finally:
        app.close()


def _encoded(picture: pygame.Surface, kind: str) -> bytes:
    encoded = io.BytesIO()
    pygame.image.save(picture, encoded, kind)
    return encoded.getvalue()


def _run(begin: Callable[[App], None], prepare: Callable[[App], None] = lambda app: None) -> None:
    garbage.postpone()
    with crash.watching(), closing(App(_open_window(), GAMES, BotProcess(), draw_save=draw_save)) as app:
        speaker.is_enabled = True
        prepare(app)
        with running_copy.dropping_on(app.window.native):
            keep_running(app, begin)


def keep_running(app: App, begin: Callable[[App], None]) -> None:
    """After a fault the evening goes on from the launcher, unless that cannot be shown either."""
    told = crash.from_last_time()
    while True:
        try:
            begin(app)
            if told:
                app.window.open(Notice(crash.title, told))
            for _frame in range(FRAMES_TO_RECOVER):
                app.window.step()
            told = None
            app.window.run()
            return
        except Exception as error:
            if told and begin is _begin_again:
                raise crash.Crashed(told) from error
            begin, told = _begin_again, crash.report(error, app.host.path if app.host else None)


def _begin_again(app: App) -> None:
    app.show_launcher()


def _open_window() -> Window:
    no_display = Mistake(
        _("There is no display to open a window on. `tabletop shot` and `tabletop simulate` need none.")
    )
    try:
        start_video()
    except pygame.error as error:
        raise no_display from error
    # Finding no screen, SDL falls back to a driver that runs on unseen.
    if pygame.display.get_driver() in UNSEEN_DRIVERS:
        raise no_display
    return Window(lambda: _("Tabletop"))
