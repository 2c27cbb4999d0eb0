"""Finds Scythe's puzzles in the computer's games, and writes levels/scythe/puzzles/.

python -m tests.scythe.practice.mine_puzzles --play 600 --read FOLDER

FOLDER holds games that `tests.scythe.bots.contest` has kept. Their puzzles are preferred.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from tabletop.core import folders
from tabletop.core.coaching.lesson import by_seat
from tabletop.core.coaching.puzzle_attempt import Attempt
from tabletop.core.errors import IllegalAction
from tabletop.core.match import Match
from tabletop.core.puzzle import Puzzle
from tabletop.scythe.entry import SCYTHE
from tabletop.scythe.practice.puzzles import BID, STOP, WIN
from tabletop.scythe.rules.actions import parse
from tabletop.scythe.rules.content.terms import COMBAT_DECK, STARS
from tests.scythe.practice import finding

FIRST_SEED = 70_000
OF_EACH_KIND = 24
ENDINGS = 10


class Candidate(NamedTuple):
    puzzle: Puzzle
    idea: str
    is_read: bool
    right: int
    tried: int


def played(seed, level):
    options = {"players": (2, 3, 2)[seed % 3], "invaders": seed % 2 == 1}
    return played_out(Match(SCYTHE, SCYTHE.rules().set_up(seed, options)), options, level, Random(seed))


def played_out(match, options, level, chance):
    while to_act := match.to_act():
        match.play(to_act[0], SCYTHE.bot(level)(match.view(to_act[0]), chance.getrandbits(32)))
    actions = [f"{step.seat} {step.action}" for step in match.steps()]
    return {"seed": match.setup.seed, "options": options, "actions": actions}


def other_endings(game):
    """A sixth star that can be stopped is rare, so the easy player finishes the game again from its last turns."""
    match, chance, branches = Match(SCYTHE, SCYTHE.rules().set_up(game["seed"], game["options"])), Random(0), []
    for move in game["actions"]:
        position = match.state.play.position
        is_late = any(len(player.stars) >= STARS - 2 and not player.objectives for player in position.players)
        if is_late and position.tasks[0].kind == "section":
            branches.append(match.copy())
        match.play(*by_seat(move))
    for branch in chance.choices(branches, k=ENDINGS) if branches else ():
        yield played_out(branch.copy(), game["options"], "easy", chance), branch.copy()


def finds_at(match, rest, is_first_ending):
    """`rest` is what was played from here."""
    position, task = match.state.play.position, match.state.play.position.tasks[0]
    # After a reshuffle, a good memory knows more than the table shows.
    if (
        task.kind == "bid"
        and is_first_ending
        and not position.combat.committed
        and match.state.play.secrets.draws < len(COMBAT_DECK)
    ):
        for seat in match.to_act():
            yield BID, seat, finding.a_safe_bid(match.view(seat))
    if task.kind == "section":
        is_last = not any(move.endswith(" end") for move in rest)
        if is_last and is_first_ending:
            last_turn = [parse(action) for seat, action in map(by_seat, rest) if seat == task.seat]
            yield WIN, task.seat, finding.a_win(match.view(task.seat), last_turn)
        if len(position.players[position.neighbours(task.seat)[0]].stars) == STARS - 1:
            yield STOP, task.seat, finding.a_stop(match.view(task.seat))


def mined(game, is_read, branch=None):
    """`branch` is the match where this ending leaves one that has been mined."""
    seed, options, actions = game["seed"], game["options"], game["actions"]
    match = branch or Match(SCYTHE, SCYTHE.rules().set_up(seed, options))
    for index, move in enumerate(actions[match.played() :], match.played()):
        for kind, seat, find in finds_at(match, actions[index:], not branch):
            if find:
                name, solution = f"{kind.split('-')[0]}-{seed}-{index}-{seat}", tuple(map(str, find.solution))
                puzzle = Puzzle(
                    name, kind, find.grade, seed, options, tuple(actions[:index]), seat, solution, find.facts
                )
                if is_solved(puzzle, match):
                    yield Candidate(puzzle, find.idea, is_read, find.right, find.tried)
        match.play(*by_seat(move))


def mined_with_endings(game, is_read):
    found = list(mined(game, is_read))
    for ending, branch in other_endings(game):
        if any(one.puzzle.kind == STOP for one in found):
            break
        found += mined(ending, is_read, branch)
    return found


def is_solved(puzzle, match):
    try:
        marking = Attempt(puzzle, match).play(puzzle.solution)
    except IllegalAction:
        return False
    return bool(marking and marking.is_solved)


def appeal(one):
    """Strong games, close finishes and the expansion's factions are preferred."""
    return one.is_read + one.puzzle.facts.get("may_lose", 0) + one.puzzle.options.get("invaders", 0)


def chosen(candidates):
    """Of one kind: no two from one game, and as many ideas as can be had."""
    taken, ideas = [], Counter()
    for grade in [3, 2, 1] * OF_EACH_KIND:
        seeds = {one.puzzle.seed for one in taken}
        left = [one for one in candidates if one.puzzle.grade == grade and one.puzzle.seed not in seeds]
        if left and len(taken) < OF_EACH_KIND:
            taken.append(min(left, key=lambda one: (ideas[one.idea] - appeal(one), len(one.puzzle.before))))
            ideas[taken[-1].idea] += 1
    return sorted(taken, key=lambda one: (one.puzzle.grade, len(one.puzzle.solution)))


def write(candidates):
    folder = folders.LEVELS / SCYTHE.id / "puzzles"
    folder.mkdir(exist_ok=True)
    for kind in (BID, STOP, WIN):
        found = [one for one in candidates if one.puzzle.kind == kind]
        taken = chosen(found)
        lines = b",\n".join(msgspec.json.encode(one.puzzle) for one in taken)
        (folder / f"{kind}.json").write_bytes(b"[\n" + lines + b"\n]\n")
        grades, right = Counter(one.puzzle.grade for one in taken), [one.right / one.tried for one in taken]
        print(
            f"{kind}: {len(taken)} of {len(found)}, by grade {dict(grades)}, {sum(one.is_read for one in taken)} from "
            f"read games; of the answers tried {sum(right) / len(right):.0%} are right, at most {max(right):.0%}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--play", type=int, default=600, help="how many games to play")
    parser.add_argument("--level", default="easy", help="of their players")
    parser.add_argument("--read", type=Path, metavar="FOLDER")
    given, candidates = parser.parse_args(), []
    for path in sorted(given.read.glob("*.json")) if given.read else ():
        candidates += mined_with_endings(json.loads(path.read_text()), is_read=True)
    for seed in range(FIRST_SEED, FIRST_SEED + given.play):
        candidates += mined_with_endings(played(seed, given.level), is_read=False)
    write(candidates)


if __name__ == "__main__":
    main()
