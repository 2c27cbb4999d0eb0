"""What needs a process of its own: starting up, and memory."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tabletop
from tabletop.games import GAMES
from tests.benchmarks.timing import Row
from tests.fixtures import FORMAT_1

EMPTY_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window(size=(1920, 1080)); window.get_surface(); window.flip()
print(flush=True)
"""
LAUNCHER = """
import tabletop.cli
tabletop.ui.garbage.postpone()
from tabletop.app import main
app = main.App(main.Window("Tabletop", (1920, 1080)), main.GAMES, main.BotProcess())
app.show_launcher(); app.window.frame()
print(flush=True)
"""
TO_THE_TABLE = """
import time, pygame
from tests.player import Player
player = Player(app.window)
player.wait(1); player.click({title!r}); player.wait(1)
button = player.control("Start the game").rect.center
player.send(pygame.MOUSEBUTTONDOWN, pos=button, button=1)
began = time.perf_counter()
pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=button, button=1)); app.window.frame()
assert app.window.screens[0] is app.host.table
print(time.perf_counter() - began, flush=True)
app.close()
"""
TEN_GAMES = """
import resource, tabletop
from tabletop.core.simulation import choose
from tabletop.ui import garbage
from tests.robin_hood.view.at_the_table import Outlaw
garbage.postpone()
player = Outlaw.opens_the_app()
for seed in range(10):
    player.app.sit_down(tabletop.new_game({game!r}, seed=seed, **{options!r}), None)
    while to_act := player.match.to_act():
        player.app.host.act(to_act[0], choose(player.match, to_act[0], "easy"))
        if player.match.played() % {stride} == 0:
            player.window.frame(); player.table.skip(); player.window.frame()
            player.press("escape") if player.window.top is not player.table else None
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
"""


def run(program):
    """The seconds until its first line, and the numbers that it prints."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as process:
        first = process.stdout.readline()
        took = time.perf_counter() - began
        numbers = [float(word) for word in (first + process.stdout.read()).split()]
    assert process.returncode == 0
    return took, numbers


def start():
    empty, times = [], {}
    with tempfile.TemporaryDirectory() as crowded:
        fill_with_saves(Path(crowded), 1000)
        in_crowded_home = f"import os; os.environ['TABLETOP_HOME'] = {crowded!r}" + LAUNCHER
        unindexed = run(in_crowded_home)[0]
        for _ in range(9):
            for game in ("robin-hood", "hasha", "scythe"):
                times.setdefault("start to launcher, with 1,000 saves", []).append(run(in_crowded_home)[0])
                empty.append(run(EMPTY_WINDOW)[0])
                took, numbers = run(LAUNCHER + TO_THE_TABLE.format(title=GAMES[game].title))
                times.setdefault("start to launcher", []).append(took)
                times.setdefault(f"launcher to the table of {game}", []).append(numbers[0])
    for work, taken in times.items():
        # Other work on the machine only ever adds time, so the target is held against each side's fastest run.
        yield Row(f"{work}: fastest", min(taken), min(empty), 3)
        yield Row(f"{work}: median", statistics.median(taken), statistics.median(empty), None)
    yield Row("the one start that first indexes 1,000 saves", unindexed, min(empty), None)


def fill_with_saves(home, count):
    """Finished games of each kind, each with its previous copy."""
    originals = [
        FORMAT_1 / "saves" / f"{name}.json" for name in ("robin-hood-won", "hasha-finished", "scythe-finished")
    ]
    for number, original in enumerate(originals):
        tabletop.load(original).save(first := home / "saves" / f"{number}.json")
        for other in range(number + len(originals), count, len(originals)):
            for name in (f"{other}.json", f"{other}.json.previous"):
                shutil.copy(first, first.with_name(name))


def memory():
    """Linux only: other systems count the peak in other units, or not at all. Robin Hood is on its largest map."""
    for game, options, stride in [
        ("robin-hood", {"players": 4, "adventure": "sails-on-the-mere"}, 1),
        ("hasha", {}, 1),
        ("scythe", {"players": 5}, 9),
    ]:
        _, peaks = run(TEN_GAMES.format(game=game, options=options, stride=stride))
        yield Row(f"{game}: peak memory over ten games at 1080p", peaks[-1], 450, 1, "MB")
        yield Row(f"{game}: the peak after ten games, to that after three", peaks[-1], peaks[2], 1.1, "MB")
