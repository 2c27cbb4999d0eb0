"""Editing a copy of Sherwood: from a drop until its plain picture and problems, and frames meanwhile."""

import statistics
import time

import pygame

from tabletop.app.app import App
from tabletop.games import GAMES
from tabletop.robin_hood.entry import ROBIN_HOOD
from tabletop.robin_hood.rules.schema.map import Tile
from tabletop.robin_hood.rules.schema.scenery import Forest, House
from tabletop.robin_hood.workshop.preview import painter
from tabletop.session.bot_worker import BotProcess
from tests.benchmarks import processes
from tests.benchmarks.screen import circling, frame, zooming
from tests.benchmarks.timing import Row, bare_blit
from tests.player import Player
from tests.robin_hood.view.at_the_table import FIRST
from tests.robin_hood.workshop.bench import bench_of, new_adventure

KINDS = {"a tile": Tile, "a house": House, "a forest": Forest}
EDITS = 7


def editing():
    painter.PAUSE = 3600  # the painter would take the second core from the checks
    opening = processes.LAUNCHER + processes.TO_THE_TABLE.format(title=ROBIN_HOOD.title)
    table = statistics.median(processes.run(opening)[1][0] for _ in range(3))
    player = at_the_map()
    for name, kind in KINDS.items():
        shown, checked = zip(*(dropping(player, kind, step) for step in range(EDITS)), strict=True)
        yield Row(f"moving {name}, until the plain picture: median", statistics.median(shown), table, None)
        yield Row(f"moving {name}, until the checks too: median", statistics.median(checked), table, 2)
    for name, kind in KINDS.items():
        yield frames(f"dragging {name}", dragging(player, kind), 10)
    yield frames("zooming the plain picture", zooming(player), 10)
    player.app.workshop.editor.finish()
    player.app.close()


def at_the_map():
    player = Player.at()
    player.app = App(player.window, GAMES, BotProcess())
    player.app.show_launcher()
    player.app.open_workshop(ROBIN_HOOD)
    player.app.workshop.edit(new_adventure(FIRST))
    player.settle()
    return player


def frames(gesture, times, target):
    before, times = bare_blit(), list(times)
    return Row(
        f"the workshop at 1080p, {gesture}: median", statistics.median(times), (before + bare_blit()) / 2, target
    )


def grab(player, kind):
    """Selects the largest of that kind and presses on it, where nothing lies on top."""
    preview = bench_of(player).page.preview
    found = [address for address, entry in preview.entries.items() if isinstance(entry, kind)]
    for address in sorted(found, key=lambda address: -preview.footprint(address).area):
        inside = preview.footprint(address).point_on_surface().coords[0]
        if preview.entries_at(inside, 4)[0] == address and player.scene.camera.shows(inside):
            player.click_at(pixel := player.pixel_of(inside))
            player.settle()
            player.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
            return pygame.Vector2(pixel)
    raise AssertionError(f"no {kind.__name__} can be grabbed")


def dropping(player, kind, step):
    """Each drop is at a new place, so that no cache has the answer."""
    bench, start = bench_of(player), grab(player, kind)
    player.move(start + pygame.Vector2(30, 0))
    player.move(end := start + pygame.Vector2(4 + 2 * step, 3))
    version, began = bench.draft.version, time.perf_counter()
    player.send(pygame.MOUSEBUTTONUP, pos=end, button=1)
    while player.window._damage:
        player.window.step()
    shown = time.perf_counter() - began
    while bench._checker.work():
        time.sleep(0.001)
        player.window.step()
    player.window.step()
    checked = time.perf_counter() - began
    assert bench.draft.version > version
    bench.draft.undo()
    player.settle()
    return shown, checked


def dragging(player, kind):
    grab(player, kind)
    for pixel in circling(player):
        yield frame(player, pygame.MOUSEMOTION, pos=pixel)
    version = bench_of(player).draft.version
    player.send(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
    assert bench_of(player).draft.version > version, "the drag moved nothing"
    player.settle()
    if kind is not Forest:  # which stays moved, and leaves the picture plain
        bench_of(player).draft.undo()
        player.settle()
