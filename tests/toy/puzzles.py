"""Two puzzles of the race, in which a roll is too far: stop on a given stone."""

from dataclasses import replace

import msgspec

from tabletop.core.puzzle import Marking, Puzzle
from tests.toy import DUEL, bots


class Stones:
    @staticmethod
    def title(kind):
        return {"stone": "Find your footing"}[kind]

    @staticmethod
    def blurb(kind):
        return "Stop on the very stone."

    @staticmethod
    def hint(puzzle, view):
        return "Slow and steady."

    @staticmethod
    def task(puzzle, view):
        return f"Stand on stone {puzzle.facts['stone']} without rolling."

    @staticmethod
    def mark(puzzle, start, played, now):
        if "roll" in played:
            return Marking(False, "A roll may carry you past it.")
        return Marking(True, "You stand on it.") if now.places[puzzle.seat] == puzzle.facts["stone"] else None


PUZZLING = replace(DUEL, puzzles=lambda: Stones, bots=lambda: {"easy": bots.walker})
NEAR = Puzzle("near", "stone", 1, 1, {}, ("0 begin",), 0, ("step",), {"stone": 1})
FAR = Puzzle("far", "stone", 2, 1, {}, ("0 begin",), 0, ("step", "begin", "step"), {"stone": 2})


def write(levels, puzzles=(FAR, NEAR), name="stone"):
    path = levels / PUZZLING.id / "puzzles" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(msgspec.json.encode(puzzles))
    return path
