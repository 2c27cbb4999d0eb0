"""Every frame of a whole game: people's clicks and keys, the computer in its own process, and autosave."""

import random
import statistics
import time

import tabletop
from tabletop.app.app import App
from tabletop.core.seating import Seat, Seating
from tabletop.games import GAMES
from tabletop.session.bot_worker import BotProcess
from tabletop.ui import garbage
from tabletop.ui.clock import InstantClock
from tests.benchmarks.timing import Row, bare_blit, percentile, seconds
from tests.hasha.view import around_the_table
from tests.robin_hood.view.at_the_table import SECOND, Outlaw
from tests.scythe.view import at_the_table

FRAME = 1 / 60
PEOPLE, COMPUTER = (Seat("Ada"), Seat("Bo"), Seat("Cy")), Seat(bot="normal")


class WorkClock(InstantClock):
    """Sleeping takes no time, but work does, since a frame puts some off when it runs short."""

    def __init__(self, start):
        super().__init__()
        self._now = start - time.perf_counter()

    def now(self):
        return super().now() + time.perf_counter()


class Timed(Outlaw):
    """Lets no time pass but frame by frame, and takes none to think, so that quiet frames do not pad the count."""

    @classmethod
    def launch(cls, size):
        garbage.postpone()
        player = cls.at(size=size)
        player.window.clock = WorkClock(player.window.clock.now())
        player.app, player.times, player.untimed_frame = (
            App(player.window, GAMES, BotProcess()),
            [],
            player.window.frame,
        )
        player.app.show_launcher()
        player.wait(0.2)  # the launcher warms the games up, as it does while people choose one
        return player

    def start_timing(self):
        self.window.frame = lambda: self.times.append(seconds(self.untimed_frame))

    def settle(self):
        while True:
            self.window.clock.sleep(FRAME)
            self.window.frame()
            if not self.window.moving:
                return
            # Other threads and the computer's process work in real time. They get a frame's worth when waited for.
            time.sleep(FRAME if self.window.idle and not self.table_is_playing() else 0.001)

    def table_is_playing(self):
        return self.app.host is not None and self.table.steps.playing


def robin_hood(player):
    match = tabletop.new_game("robin-hood", seed=1, players=4, adventure=SECOND)
    match.seating = Seating((*PEOPLE[:2], COMPUTER, COMPUTER))
    player.app.sit_down(match, None)
    player.settle()
    player.start_timing()
    while player.match.to_act():
        player.takes_advice()
        player.settle()


def hasha(player):
    group, dice = around_the_table.Group(lambda **window: player, (*PEOPLE[:2], COMPUTER)), random.Random(1)
    player.start_timing()
    while not player.controls("Rematch"):
        group.take_a_step(dice)


def scythe(player):
    group = at_the_table.Group(player, tabletop.new_game("scythe", seed=3, players=5), *PEOPLE[:2], *[COMPUTER] * 3)
    player.start_timing()
    while group.match.to_act() or player.controls("Go on"):
        group.take_a_step()


def frames(*only):
    """`only` names games and heights, such as "hasha" and "2160". Without any of a kind, all of it are run."""
    games, sizes = (robin_hood, hasha, scythe), {(1920, 1080): 40, (3840, 2160): 8}
    for size in [size for size in sizes if str(size[1]) in only] or sizes:
        for game in [game for game in games if game.__name__ in only] or games:
            before, player = bare_blit(size), Timed.launch(size)
            game(player)
            player.app.close()
            times, blit = player.times, (before + bare_blit(size)) / 2  # the machine's speed drifts
            work = f"{game.__name__} at {size[1]}p, all {len(times)} frames"
            yield Row(f"{work}: median", statistics.median(times), blit, None)
            yield Row(f"{work}: 99.9th percentile", percentile(times, 0.999), blit, sizes[size])
            yield Row(f"{work}: slowest", max(times), blit, None)
