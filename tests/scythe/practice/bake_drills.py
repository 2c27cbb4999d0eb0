"""Has the hard player play every pair's opening drill, and writes levels/scythe/drills.json.

python -m tests.scythe.practice.bake_drills
"""

import statistics

import msgspec

from tabletop.core.coaching import drill_run
from tabletop.core.drill import SEAT, TURNS, Drill
from tabletop.scythe.entry import SCYTHE
from tabletop.scythe.rules.content.levels import level_of, shipped
from tabletop.scythe.rules.content.mats import BASE_FACTIONS, FACTION_IDS, MAT_IDS

FIRST_SEED = 8000


def pairs():
    banned = level_of(shipped()).banned
    return [(faction, mat) for faction in FACTION_IDS for mat in MAT_IDS if (faction, mat) not in banned]


def options_for(faction, mat):
    """The rival sits across the map, and plays second if it can."""
    board = level_of(shipped()).map

    def distance(other):
        apart = abs(board.bases.index(board.homes[faction]) - board.bases.index(board.homes[other]))
        return min(apart, len(board.bases) - apart)

    rival_mat = "mechanical" if mat == "agricultural" else "agricultural"
    return {"factions": [faction, max(BASE_FACTIONS, key=distance)], "mats": [mat, rival_mat]}


def baked(faction, mat, seed):
    options = options_for(faction, mat)
    run, line = drill_run.Run(SCYTHE, seed, options), [[] for _turn in range(TURNS)]
    while (turn := len(run.standings)) < TURNS:
        line[turn].append(str(run.match.suggest(SEAT, "hard")))
        run.play(line[turn][-1])
    return Drill(faction, mat, seed, options, tuple(map(tuple, line)), tuple(run.standings))


def main():
    drills = []
    for seed, pair in enumerate(pairs(), FIRST_SEED):
        drills.append(drill := baked(*pair, seed))
        print(f"{drill.id}: par {drill.par}, {drill.goal} developments in {drill.par_turns} turns", flush=True)
    drill_run.file_of(SCYTHE).write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, drills)) + b"\n]\n")
    for name in ("par", "goal"):
        found = [getattr(drill, name) for drill in drills]
        print(f"{name}: {min(found)} to {max(found)}, median {statistics.median(found)}")


if __name__ == "__main__":
    main()
