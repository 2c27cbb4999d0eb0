"""Measures every speed target, each as a ratio to a reference timed in the same run.

python -m tests.benchmarks [frames] [idle] [start] [rules] [hasha] [scythe] [memory]
"""

import os
import sys
import tempfile

from rich.console import Console
from rich.table import Table


def main(names):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from tests.benchmarks import hasha, processes, robin_hood, screen, scythe

    groups = {
        "start": processes.start,
        "memory": processes.memory,
        "frames": screen.frames,
        "idle": screen.idle,
        "rules": robin_hood.rules,
        "hasha": hasha.decisions,
        "scythe": scythe.rules,
    }
    table, all_met = Table("work", "measured", "reference", "ratio", "target", "met"), True
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"] = home
        for name in names or groups:
            for row in groups[name]():
                table.add_row(*row.cells())
                all_met &= row.met
    Console(width=150).print(table)
    return not all_met


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
