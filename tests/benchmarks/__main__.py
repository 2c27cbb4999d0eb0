"""Measures every speed target, each as a ratio to a reference timed in the same run.

python -m tests.benchmarks [start] [memory] [frames] [gestures] [autosave] [idle] [phones] [rules] [hasha] [scythe]
                           [workshop]

`frames:hasha:1080` runs one game, at one height of window. The others are robin_hood, scythe and 2160.
It exits with 1 if a target is missed.
"""

import os
import sys
import tempfile

from rich.console import Console
from rich.table import Table


def main(names):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from tests.benchmarks import hasha, phones, processes, robin_hood, saving, screen, scythe, whole_games, workshop

    groups = {
        "start": processes.start,
        "memory": processes.memory,
        "frames": whole_games.frames,
        "gestures": screen.gestures,
        "autosave": saving.autosave,
        "idle": screen.idle,
        "phones": phones.phones,
        "rules": robin_hood.rules,
        "hasha": hasha.decisions,
        "scythe": scythe.rules,
        "workshop": workshop.editing,
    }
    table, all_met = Table("work", "measured", "reference", "ratio", "target", "met"), True
    for name, *only in (name.split(":") for name in names or groups):
        with tempfile.TemporaryDirectory() as home:
            os.environ["TABLETOP_HOME"] = home
            for row in groups[name](*only):
                table.add_row(*row.cells())
                all_met &= row.met
    Console(width=150).print(table)
    return not all_met


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
