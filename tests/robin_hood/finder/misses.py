"""How often each user of the move finder misses a move that the independent search finds.

python -m tests.robin_hood.finder.misses [--seed N] [--positions N]
"""

import argparse
import copy
from collections import Counter
from itertools import islice

import numpy as np
import shapely
from msgspec.structs import replace

from tabletop.robin_hood.bots.danger import Danger
from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.errands import ORDERED, Errand, Plan
from tabletop.robin_hood.bots.moving import choose_move
from tabletop.robin_hood.bots.skill import HARD
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain, saves_strength
from tabletop.robin_hood.rules.queries.legal_actions import figures_to_lay
from tabletop.robin_hood.rules.routing.moves import things_to_touch, worthwhile_moves
from tabletop.robin_hood.rules.schema.lengths import MM, distance, point
from tabletop.robin_hood.view.board.aiming import Aiming
from tabletop.robin_hood.view.board.reach_picture import picture_of
from tests.robin_hood.finder.positions import KINDS
from tests.robin_hood.finder.search import Search, whole

PLACES, POINTED_AT = 1500, 30
# The pointer is drawn this far to a tile or into the shadow.
PULL = 9 * MM
WASH_IS_TRUE = "(the other way: shown ground has a chain)"
SEARCH_FINDS = "(the other way: the search finds the finder's places)"


class Trial:
    """One position, and what the independent search found in it."""

    def __init__(self, view, chance):
        self.view, self.seat = view, view.asking()[1]
        self.collisions, self.origin = view.collisions(self.seat), view.position.outlaws[self.seat].at
        self.figures = figures_to_lay(view, self.seat)
        search = Search(self.collisions, self.origin, self.figures, chance)
        self.touched = {}
        """Whether a walk will do, for each thing that the search touched."""
        for thing, radius in things_to_touch(view, self.seat):
            shape = self.collisions.physics.outlines[thing] if isinstance(thing, str) else shapely.Point(thing)
            if chain := search.touching(shape, radius, True) or search.touching(shape, radius, False):
                assert self.is_legal(chain) and self.touches(chain.stand, thing, radius)
                self.touched[thing, radius] = saves_strength(chain.figures)
        # The middles of the wash's pixels, evenly over all that the figures could reach.
        offsets = chance.uniform(-search.radius, search.radius, (PLACES, 2)) @ (1, 1j)
        places = whole((search.origin + offsets) / MM) * MM + (5 + 5j)
        walks, runs = (search.chains_to(places, walking) for walking in (True, False))
        self.reached = {at: at in walks for at in [*runs, *walks]}
        """Whether a walk will do, for each place that the search reached."""
        assert all(self.is_legal(search.chain(*one)) for one in (runs | walks).items())
        self.unreached = sorted({(int(at.real), int(at.imag)) for at in places} - set(self.reached))

    def is_legal(self, chain):
        return not chain.misfit(self.origin, self.figures) and not self.collisions.judge(self.origin, chain)

    def touches(self, at, thing, radius):
        if isinstance(thing, str):
            return self.collisions.touches_tile(at, thing)
        return self.collisions.touches_circle(at, thing, radius)

    def outcomes(self):
        """Each comparison: what was asked, of what, and whether it was found."""
        aiming = Aiming(self.view, self.seat)
        yield from self._pointer_at_tiles(aiming)
        yield from self._pointer_at_ground(aiming)
        yield from self._reachable_ground(aiming)
        yield from self._legal_actions()
        yield from self._companions()

    def _pointer_at_tiles(self, aiming):
        for (tile, _radius), walk in self.touched.items():
            if isinstance(tile, str):
                aim = aiming.aim(self._plain_part_of(tile, aiming))
                found = self.touches(aim.stand or self.origin, tile, 0) and (not aim.chain or self.is_legal(aim.chain))
                yield "pointer at a tile: touches it", tile, found
                if walk:
                    yield "pointer at a tile: walks", tile, found and saves_strength([leg.figure for leg in aim.legs])

    def _plain_part_of(self, tile, aiming):
        """The tile's middle, unless a figure, a ladder or a platform over it would take the pointer."""
        x, y = point(self.view.open_level.tiles[tile].at)
        others = [thing for thing, _radius in things_to_touch(self.view, self.seat) if not isinstance(thing, str)]
        others += [self.origin, *aiming.crossings]
        places = [(x + right, y + down) for right in (0, -70, 70) for down in (0, -70, 70)]
        return max(places, key=lambda at: min(20 * MM, *(distance(at, other) for other in others)))

    def _pointer_at_ground(self, aiming):
        for at, walk in self.reached.items():
            chain = aiming.reach.to(at)
            found = chain is not None and self.is_legal(chain)
            yield "chain to a place: ends there", at, found
            if walk:
                yield "chain to a place: walks", at, found and saves_strength(chain.figures)
        for at in islice(filter(lambda at: self._is_bare_ground(at, aiming), self.reached), POINTED_AT):
            chain = aiming.aim(at).chain
            found = chain is not None and self.is_legal(chain)
            found = found and (chain.stand == at or (distance(chain.stand, at) <= PULL and bool(aiming.reach.to(at))))
            yield "pointer at the ground: ends there", at, found
            if self.reached[at]:
                yield "pointer at the ground: walks", at, found and saves_strength(chain.figures)

    def _is_bare_ground(self, at, aiming):
        """Whether pointing here asks for this place, and not for a thing to touch, a bridge or staying."""
        for thing, radius in things_to_touch(self.view, self.seat):
            if (
                self.collisions.physics.is_within(thing, at, 3 * MM)
                if isinstance(thing, str)
                else distance(at, thing) <= radius + 3 * MM
            ):
                return False
        return distance(at, self.origin) > 6 * MM and all(distance(at, over) >= 20 * MM for over in aiming.crossings)

    def _reachable_ground(self, aiming):
        wash = picture_of(aiming.reach)

        def tint(at):
            pixel = at[0] // MM - wash.area[0], at[1] // MM - wash.area[1]
            colour = wash.picture.get_at(pixel) if wash.picture.get_rect().collidepoint(pixel) else None
            return colour if colour and colour.a else None

        for at, walk in self.reached.items():
            yield "reachable ground: shown", at, tint(at) is not None
            if walk:
                yield "reachable ground: shown as a walk", at, tint(at) is not None and tint(at).r < 200
            yield WASH_IS_TRUE, at, True
            yield SEARCH_FINDS, at, True
        for at in filter(tint, self.unreached):
            chain = aiming.reach.to(at)
            yield WASH_IS_TRUE, at, chain is not None
            if chain:
                yield SEARCH_FINDS, at, False

    def _legal_actions(self):
        chains = worthwhile_moves(self.view, self.seat)
        assert all(map(self.is_legal, chains))
        for (thing, radius), walk in self.touched.items():
            touching = [chain for chain in chains if self.touches(chain.stand, thing, radius)]
            yield "legal_actions: touches it", thing, bool(touching)
            if walk:
                yield "legal_actions: walks", thing, any(saves_strength(chain.figures) for chain in touching)

    def _companions(self):
        """Sent to each tile, with the skill of the hint. It has no bow, and no danger makes it prefer another place."""
        view = type(self.view)(self.view.open_level, copy.copy(self.view.position), self.view.seat)
        outlaw = replace(
            view.position.outlaws[self.seat], items=tuple(set(view.position.outlaws[self.seat].items) - {"bow"})
        )
        view.position.change(self.seat, outlaw)
        ways = WalkingDistances(view)
        danger = Danger(view, self.seat, ways, HARD)
        danger.in_clearing, danger.hit = {}, 0
        for (tile, _radius), walk in self.touched.items():
            if isinstance(tile, str):
                deed = Deed(Verb.EXPLORE if view.position.faces[tile].question else Verb.OVERPOWER, tile)
                way = ways.best(outlaw, tile)
                move = way and choose_move(view, self.seat, Plan(Errand(tile, deed, ORDERED), way), ways, danger, HARD)
                is_chain = isinstance(move, Chain)
                found = bool(move) and self.touches(move.stand if is_chain else self.origin, tile, 0)
                yield "hints and companions: touch the tile", tile, found
                if walk:
                    yield "hints and companions: walk", tile, found and (not is_chain or saves_strength(move.figures))


def trials(kind, seed, positions):
    chance = np.random.default_rng(seed)
    return (Trial(view, chance) for view in islice(KINDS[kind](seed), positions))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--positions", type=int, default=100, help="of each kind")
    arguments = parser.parse_args()
    asked, missed = Counter(), Counter()
    for kind in KINDS:
        for number, trial in enumerate(trials(kind, arguments.seed, arguments.positions)):
            for question, thing, found in trial.outcomes():
                asked[question, kind] += 1
                missed[question, kind] += not found
                if not found and not question.startswith("("):
                    print(f"{kind} {number}: {question}: {trial.origin} to {thing}", flush=True)
    print("| missed |", " | ".join(KINDS), "| all |")
    for question in sorted({question for question, _kind in asked}):
        cells = [(missed[question, kind], asked[question, kind]) for kind in KINDS]
        misses, total = map(sum, zip(*cells, strict=True))
        print(f"| {question} |", *(f"{some:,} of {many:,} |" for some, many in cells), f"{misses / total:.3%} |")


if __name__ == "__main__":
    main()
