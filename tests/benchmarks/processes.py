"""What needs a process of its own: starting up, and memory."""

import statistics
import subprocess
import sys
import time

from tests.benchmarks.timing import Row

EMPTY_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window(size=(1920, 1080)); window.get_surface(); window.flip()
print(flush=True)
"""
LAUNCHER = """
import tabletop.cli
from tabletop.app import main
app = main.App(main.Window("Tabletop", (1920, 1080)), main.GAMES, main.ProcessThinker())
app.show_launcher(); app.window.frame()
print(flush=True)
"""
TO_THE_TABLE = """
import time, pygame
from tests.player import Player
player = Player(app.window)
player.wait(1); player.click("New game"); player.wait(1)
button = player.control("Start the game").rect.center
player.send(pygame.MOUSEBUTTONDOWN, pos=button, button=1)
began = time.perf_counter()
pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=button, button=1)); app.window.frame()
assert app.window.top is app.sitting.table
print(time.perf_counter() - began, flush=True)
app.close()
"""
TEN_GAMES = """
import resource, tabletop
from tabletop.core.simulation import choose
from tests.robin_hood.view.at_the_table import SECOND, Outlaw
player = Outlaw.opens_the_app()
for seed in range(10):
    player.app.sit_down(tabletop.new_game("robin-hood", seed=seed, players=4, adventure=SECOND), None)
    while to_act := player.match.to_act():
        player.app.sitting.act(to_act[0], choose(player.match, to_act[0], "normal"))
        player.window.frame(); player.table.skip(); player.window.frame()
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
    runs = [(run(EMPTY_WINDOW), run(LAUNCHER + TO_THE_TABLE)) for _ in range(15)]
    times = {
        "start to launcher": [took for _, (took, _) in runs],
        "launcher to table": [numbers[0] for _, (_, numbers) in runs],
    }
    empty = [took for (took, _), _ in runs]
    for work, taken in times.items():
        # Other work on the machine only ever adds time, so the target is held against each side's fastest run.
        yield Row(f"{work}: fastest", min(taken), min(empty), 3)
        yield Row(f"{work}: median", statistics.median(taken), statistics.median(empty), None)


def memory():
    """Linux only: other systems count the peak in other units, or not at all."""
    _, peaks = run(TEN_GAMES)
    yield Row("peak memory over ten games at 1080p", peaks[-1], 400, 1, "MB")
    yield Row("peak memory after ten games, to that after three", peaks[-1], peaks[2], 1.1, "MB")
