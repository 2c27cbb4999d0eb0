"""A seeded monkey with a mouse, keys, controllers and phones: it must cause no crash, and find no dead end.

python -m tests.monkey GAME [--gestures 100000] [--seed 0] [--audit]

With `workshop` for GAME, it is let loose in the workshop.
"""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import partial

from tabletop.games import GAMES
from tabletop.phones import addresses
from tabletop.ui.speech.narrator import narrator
from tests.monkey import table, workshop
from tests.voices import PretendedVoices


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[*GAMES, "workshop"])
    parser.add_argument("--gestures", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--audit", action="store_true", help="also list clipped and overlapping text")
    asked, tally, made, took_effect = parser.parse_args(), Counter(), Counter(), Counter()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    addresses.own_addresses, addresses.USUAL_PORT = lambda: ["127.0.0.1"], 0
    narrator.open_engine = PretendedVoices().open  # it may well turn the narrator on
    visit = workshop.visit if asked.game == "workshop" else partial(table.visit, asked.game)
    for seed in range(asked.seed, asked.seed + max(1, asked.gestures // table.VISIT)):
        with tempfile.TemporaryDirectory() as os.environ["TABLETOP_HOME"]:
            try:
                monkey = visit(seed, audits=asked.audit)
            except Exception:
                print(f"Seed {seed}: {traceback.format_exc()}", flush=True)
                tally["FAILED visits"] += 1
                continue
        tally, made, took_effect = tally + monkey.tally, made + monkey.made, took_effect + monkey.took_effect
        for fault in sorted(monkey.faults):
            print(f"Seed {seed}: {fault}", flush=True)
    print(f"{'gesture':<26}{'made':>8}{'took effect':>13}")
    for name in sorted(made):
        print(f"{name:<26}{made[name]:>8}{took_effect[name]:>13}")
    print(dict(tally))
    print(f"{made.total() / time.process_time():.0f} gestures to a second of this process's CPU time")
    return bool(tally["FAILED visits"])


if __name__ == "__main__":
    sys.exit(main())
