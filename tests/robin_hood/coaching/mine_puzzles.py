"""Mines Robin Hood's puzzles from the computer's games: `python -m tests.robin_hood.coaching.mine_puzzles`.

Millimetre grids suggest an answer. The table's own aiming, the rules and the marking then confirm it.
"""

import cmath
import itertools
import math
from collections import Counter
from typing import NamedTuple

import msgspec
import numpy as np
import shapely
from msgspec.structs import replace

from tabletop.core import folders
from tabletop.core.puzzle import Puzzle
from tabletop.robin_hood.bots.coaching import puzzles
from tabletop.robin_hood.bots.coaching.puzzles import Kind
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.routing.moves import reach_of
from tabletop.robin_hood.rules.routing.reach import Reach
from tabletop.robin_hood.rules.routing.shadows import in_sunlight, shadows_near
from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, TOUCHING_GAP, distance, point
from tabletop.robin_hood.view.board.aiming import Aiming
from tests.robin_hood.bots import band

ADVENTURES = (
    *("the-millers-flour", "a-song-for-the-sheriff", "the-silver-arrow", "quarter-day"),
    *("the-friar-of-fountain-dale", "sails-on-the-mere"),
)
LAST_ROUND, SEEDS, OF_A_KIND_AND_GRADE = 3, range(1, 11), 9
LEAST_MARGIN, WIDE_MARGIN = 4, 7
"""Millimetres by which a click may miss the answer in any direction."""
_LEAST_DETOUR = 18 * MM
_grounds_near = {}


class Found(NamedTuple):
    puzzle: Puzzle
    origin: tuple
    answer: tuple


def early_moves(adventure, seed):
    """Each plain move on foot, until the story has left a trace on the board."""
    match, opening = band.begin(adventure, 2 + seed % 3, seed), None
    while match.to_act() and (view := match.view()).position.round <= LAST_ROUND:
        (question, seat), position = view.asking(), view.position
        if question is Question.MOVE:
            story = position.marks, position.quest_items, position.goal, position.hour
            if story != (opening := opening or story):
                return
            outlaw = position.outlaws[seat]
            is_plain = outlaw.footing is Footing.GROUND and not position.carried_by(outlaw)
            if is_plain and Figure.LONG in outlaw.figures and list(map(str, deeds(view))) == ["stay"]:
                yield match.copy(), seat
        band.step(match)


def targets(view):
    riddles = {tile for clue in view.position.journal if clue.lead.riddle for tile in clue.lead.tiles}
    return [tile for tile, face in view.position.faces.items() if (face.question or face.enemy) and tile not in riddles]


def within_a_move(view, reach, tile, places):
    """A guess, by moving out from the tile. It is kept for the next position, where little will have changed."""
    key = tile, view.open_level.tiles[tile].at, reach.running
    if key not in _grounds_near:
        edge = places_touching(reach.collisions, tile).tolist()
        starts = edge[:: len(edge) // 5 + 1]
        _grounds_near[key] = [Reach(reach.collisions, tuple(at), reach.running).survey() for at in starts]
    return np.any([np.zeros(len(places), bool), *(ground.holds(places, False) for ground in _grounds_near[key])], 0)


def deepest(squares):
    """The square farthest inside, and how many millimetres that is."""
    depth, last = -1, squares
    while squares.any():
        depth, last = depth + 1, squares
        steps = [(1, 0), (-1, 0), (0, 1), (0, -1), *([(1, 1), (1, -1), (-1, 1), (-1, -1)] if depth % 2 else [])]
        squares = np.all([last, *(np.roll(last, step, (0, 1)) for step in steps)], 0)
    inside = np.argwhere(last)
    return (inside[len(inside) // 2] if len(inside) else None), depth


def solves(puzzle, match, move):
    """By the rules and the marking."""
    start, trial = match.view(puzzle.seat), match.copy()
    trial.play(puzzle.seat, move or "stay")
    return puzzles.mark(puzzle, start, (str(move or "stay"),), trial.view(puzzle.seat)).is_solved


def clicks_around(at, millimetres):
    steps = (cmath.rect(millimetres * MM, eighth * math.pi / 4) for eighth in range(8))
    return [at, *((at[0] + round(step.real), at[1] + round(step.imag)) for step in steps)]


def is_clear(puzzle, match):
    """Staying, the straight way and a click on the target all fail, and a click near the answer succeeds."""
    view = match.view(puzzle.seat)
    aiming, answer = Aiming(view, puzzle.seat, seeks_shadow=False), match.rules.parse(puzzle.solution[0]).stand
    on_target = aiming.aim(point(view.open_level.tiles[puzzles.target(puzzle)].at)).chain
    if any(solves(puzzle, match, move) for move in (None, puzzle.facts["straight"], on_target)):
        return False
    return all(solves(puzzle, match, aiming.aim(click).chain) for click in clicks_around(answer, LEAST_MARGIN))


def candidates(match, seat):
    view, setup = match.view(seat), match.setup
    reach = reach_of(view, seat)
    ground, physics = reach.survey(), reach.collisions.physics
    squares = np.argwhere(ground.running)
    places = ((squares + np.array([ground.left, ground.top])) * MM + MM // 2).astype(np.int32)
    hidden = ~in_sunlight(physics, places, physics.clearings)
    squares, places = squares[hidden], places[hidden]
    before = tuple(f"{step.seat} {step.action}" for step in match.steps())
    options = {key: setup.options[key] for key in ("adventure", "players")}
    for tile in targets(view):
        middle = point(view.open_level.tiles[tile].at)
        if distance(reach.origin, middle) > 2 * reach.farthest:
            continue
        touch = reach.touching(tile, reach.origin)
        for kind in (Kind.TOUCH,) if touch else (Kind.WAIT, Kind.WALK):
            walking = kind is Kind.WALK
            straight = touch or reach.towards(middle, walking)
            if not straight or not reach.collisions.clearings_at(straight.stand):
                continue
            if touch:
                good = shapely.contains_xy(physics.outlines[tile].buffer(STANDING_RADIUS + TOUCHING_GAP), places)
            else:
                good = within_a_move(view, reach, tile, places) & ground.holds(places, walking)
            grid = np.zeros_like(ground.running)
            grid[tuple(squares[good].T)] = True
            square, margin = deepest(grid)
            if margin < (1 if touch else LEAST_MARGIN - 1) or good.mean() > 0.15:
                continue
            at = point((ground.left + int(square[0]) + 0.5, ground.top + int(square[1]) + 0.5))
            if distance(at, straight.stand) < _LEAST_DETOUR or not (answer := reach.to(at, walking)):
                continue
            name = f"{options['adventure']}-{setup.seed}-{len(before)}-{tile}-{kind.name.lower()}"
            facts = {"target": tile, "straight": str(straight)}
            puzzle = Puzzle(name, kind.value, 1, setup.seed, options, before, seat, (str(answer),), facts)
            nearest_shadow = reach.first_of(shadows_near(physics, straight.stand, reach.farthest), walking)
            is_misleading = not solves(puzzle, match, nearest_shadow)
            grade = min(3, 1 + (margin < WIDE_MARGIN) + is_misleading + walking) if not touch else 1 + is_misleading
            yield Found(replace(puzzle, grade=grade), reach.origin, at)


def is_alike(one, other):
    same_target = puzzles.target(one.puzzle) == puzzles.target(other.puzzle)
    gaps = distance(one.origin, other.origin), distance(one.answer, other.answer)
    return (same_target and gaps[0] < 60 * MM) or max(gaps) < 35 * MM


def mine():
    found = [
        (one, match)
        for seed, adventure in itertools.product(SEEDS, ADVENTURES)
        for match, seat in early_moves(adventure, seed)
        for one in candidates(match, seat)
    ]
    print(len(found), "candidates", sorted(Counter((one.puzzle.kind, one.puzzle.grade) for one, _ in found).items()))
    kept, used = [], Counter()

    def sorts(one):
        puzzle = one.puzzle
        return (puzzle.kind, puzzle.grade), puzzle.options["adventure"], puzzles.target(puzzle)

    while found:
        found.sort(key=lambda pair: -sum(used[sort] for sort in sorts(pair[0])))
        one, match = found.pop()
        is_wanted = used[sorts(one)[0]] < OF_A_KIND_AND_GRADE and not any(is_alike(one, other) for other in kept)
        if is_wanted and is_clear(one.puzzle, match):
            kept.append(one)
            used.update(sorts(one))
    print(len(kept), "kept", used)
    return [one.puzzle for one in kept]


if __name__ == "__main__":
    mined, folder = mine(), folders.LEVELS / band.GAME.id / "puzzles"
    folder.mkdir(exist_ok=True)
    for kind in Kind:
        lines = [msgspec.json.encode(puzzle) for puzzle in mined if puzzle.kind == kind]
        (folder / f"{kind}.json").write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")
