"""pymunk's verdict against exact arithmetic. Lengths are tenths of a millimetre."""

import random
from collections import Counter
from itertools import product

import pytest
import tomli_w

import tabletop
from tabletop.core.storage.files import parse_toml
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure, Leg
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.geometry.open_level import OpenLevel
from tabletop.robin_hood.rules.routing.reach import Reach
from tabletop.robin_hood.rules.schema.map import Map
from tests.robin_hood.rules.geometry import exact
from tests.robin_hood.rules.glade import Glade

SIZE = (4000, 3000)
COMB = [(300, 300), (1300, 300), (1300, 900), (1100, 900), (1100, 450), (900, 450), (900, 900), (820, 900), (820, 450)]
COMB += [(500, 450), (500, 900), (300, 900)]
DART = [(1700, 300), (2113, 611), (2507, 293), (2101, 1007)]
THIN_WALLS = [
    [(2900, 200), (2901, 200), (2901, 1100), (2900, 1100)],
    [(3200, 300), (3202, 300), (3803, 997), (3801, 997)],
]
# Its sides run along 3-4-5 slants, so that whole points lie at exactly a figure's radius from them.
SLANTED = [(700, 1500), (1100, 1800), (800, 2200), (400, 1900)]
MOAT = [(1600, 1400), (2800, 1400), (2800, 2600), (1600, 2600)]
ISLAND = [(1850, 1700), (2550, 1700), (2550, 2300), (1850, 2300)]
BLOCKS = [COMB, DART, *THIN_WALLS, SLANTED]
SOLIDS = [*map(exact.Solid, BLOCKS), exact.Solid(MOAT, ISLAND)]
GUY, FIGURES = (3300, 1700), [(3400, 2400), (1300, 1200)]


@pytest.fixture(scope="module")
def collisions():
    scenery = [{"kind": "block", "outline": [(x / 10, y / 10) for x, y in outline]} for outline in BLOCKS]
    scenery.append({"kind": "water", "outline": [(x / 10, y / 10) for x, y in MOAT]})
    scenery.append({"kind": "ford", "at": (220, 200), "length": 70, "width": 60})
    text = tomli_w.dumps({"name": "Awkward", "size": (400, 300), "scenery": scenery})
    return Collisions(
        OpenLevel(text, parse_toml(text, Map, "awkward"), Glade().play.numbers), {}, {"Guy of Gisbourne": GUY}, FIGURES
    )


def verdict(collisions, joints, solids=SOLIDS):
    """Whether the chain is blocked, once both judges have agreed."""
    chain = Chain(tuple(Leg(Figure.LONG, end) for end in joints[1:-1]), joints[-1])
    truth = exact.blocked(
        joints, collisions.physics.bottom_right, solids, collisions.riders.get("Guy of Gisbourne"), collisions.figures
    )
    assert (collisions.judge(joints[0], chain) is not None) == truth, joints
    return truth


def near(chance, at, reach):
    return at[0] + chance.randint(-reach, reach), at[1] + chance.randint(-reach, reach)


def wander(chance, start):
    joints = [start]
    for _leg in range(chance.randint(0, 3)):
        joints.append(near(chance, joints[-1], chance.choice([0, 1, 60, 280, 560])))
    return [*joints, near(chance, joints[-1], chance.choice([0, 56]))]


def anywhere(chance, size):
    return chance.randrange(size[0]), chance.randrange(size[1])


def test_random_chains(collisions):
    chance = random.Random(1)
    verdicts = Counter(verdict(collisions, wander(chance, anywhere(chance, SIZE))) for _chain in range(8000))
    assert min(verdicts[True], verdicts[False]) > 2500


def test_legs_that_run_along_end_on_or_graze_an_edge(collisions):
    chance, verdicts = random.Random(2), Counter()
    edges = [edge for solid in SOLIDS for edge in solid.edges]
    for _chain in range(8000):
        (ax, ay), (bx, by) = chance.choice(edges)
        right, down = chance.choice(list(product([0, 0, 40, -40, 41, -41, 80, -80, 81, -81, 160, -160], repeat=2)))
        shares = chance.choices([-6, -4, -2, -1, 0, 1, 2, 4, 5, 6, 8, 10], k=2)
        joints = [(ax + (bx - ax) * share // 4 + right, ay + (by - ay) * share // 4 + down) for share in shares]
        verdicts[verdict(collisions, [*joints, chance.choice([joints[1], near(chance, joints[1], 56)])])] += 1
    assert min(verdicts[True], verdicts[False]) > 1200


def test_chains_close_to_guy_and_other_figures(collisions):
    chance = random.Random(3)
    starts = (near(chance, chance.choice([GUY, *FIGURES]), 250) for _chain in range(2000))
    verdicts = Counter(verdict(collisions, wander(chance, start)) for start in starts)
    assert min(verdicts[True], verdicts[False]) > 500


def shifted(at, direction, by):
    """`direction` has length 5."""
    return at[0] + direction[0] * by // 5, at[1] + direction[1] * by // 5


def one_tenth_further(at, direction):
    axis = abs(direction[1]) > abs(direction[0])
    return tuple(value + (index == axis) * (1 if direction[axis] > 0 else -1) for index, value in enumerate(at))


# A point on something, the way out from it, and how far the thing itself reaches that way.
SURFACES = [
    *(((x, 300), (0, -5), 0) for x in (300, 777, 1300)),
    *(((2900, y), (-5, 0), 0) for y in (200, 613)),
    ((2901, 613), (5, 0), 0),
    *(((700 + 4 * step, 1500 + 3 * step), (3, -4), 0) for step in range(0, 101, 7)),
    *(((800 - 4 * step, 2200 - 3 * step), (-3, 4), 0) for step in range(0, 101, 7)),
    *(((400 + 3 * step, 1900 - 4 * step), (-4, -3), 0) for step in range(0, 101, 7)),
    *(((300, 300), way, 0) for way in ((-3, -4), (-4, -3))),
    ((2200, 1700), (0, 5), 0),
    ((0, 1200), (5, 0), 0),
    ((4000, 2000), (-5, 0), 0),
    ((1500, 0), (0, 5), 0),
    ((1000, 3000), (0, -5), 0),
    *((GUY, way, 80) for way in ((5, 0), (0, -5), (3, 4), (-4, 3))),
]


def test_exact_tangency_of_a_standing_figure_blocks_and_one_tenth_more_does_not(collisions):
    for surface, out, reach in [*SURFACES, *((FIGURES[0], way, 80) for way in ((0, 5), (3, 4), (-4, -3)))]:
        tangent = shifted(surface, out, reach + exact.STANDING)
        assert verdict(collisions, [tangent] * 2)
        assert not verdict(collisions, [one_tenth_further(tangent, out)] * 2)


@pytest.mark.parametrize("half_length", [0, 5, 100])
def test_exact_tangency_of_a_moving_figure_blocks_and_one_tenth_more_does_not(collisions, half_length):
    for surface, out, reach in SURFACES:
        tangent, stand = shifted(surface, out, reach + exact.MOVING), shifted(surface, out, reach + 100)
        leg = [shifted(tangent, (-out[1], out[0]), side * half_length) for side in (-1, 1)]
        assert verdict(collisions, [*leg, stand])
        assert not verdict(collisions, [*(one_tenth_further(end, out) for end in leg), stand])


def outlines_of(view):
    """The view's obstacles. Guy is the last, and is left to be judged as the circle that he is."""
    shown = view.to_dict()
    outlines = shown["obstacles"][: -1 if shown["guy"] else None]
    return [exact.Solid([(round(x * 10), round(y * 10)) for x, y in outline]) for outline in outlines]


def test_guy_is_among_the_views_obstacles():
    outline = Glade().place_guy(100, 130).match.view(None).to_dict()["obstacles"][-1]
    assert [abs(complex(x - 100, y - 130)) for x, y in outline] == pytest.approx([8] * len(outline))


def test_random_chains_on_sherwood_agree_with_the_views_obstacles():
    chance, view = random.Random(4), tabletop.new_game("robin-hood", seed=1, players=4).view(0)
    collisions, solids = view.collisions(0), outlines_of(view)
    places = (anywhere(chance, collisions.physics.bottom_right) for _try in range(4500))
    starts = [at for index, at in enumerate(places) if index % 10 == 0 or not collisions.under_standing(at)]
    verdicts = Counter(verdict(collisions, wander(chance, start), solids) for start in starts)
    assert min(verdicts[True], verdicts[False]) > 500


def test_every_chain_that_reach_proposes_is_legal(collisions):
    view, chance, proposed = tabletop.new_game("robin-hood", seed=1, players=4).view(0), random.Random(5), 0
    hands = [["short", "short", "long"], ["short", "short", "long", "grey"], ["long"], ["short"], []]
    for board, solids in [(collisions, SOLIDS), (view.collisions(0), outlines_of(view))] * 25:
        origin = board.nearest_legal(anywhere(chance, board.physics.bottom_right))
        figures = [Figure(name) for name in chance.choice(hands)]
        reach = Reach(board, origin, figures)
        for _target in range(8):
            target, walking = near(chance, origin, chance.choice([150, 900, 2000])), chance.random() < 0.3
            exactly = reach.to(target, walking)
            assert exactly is None or exactly.stand == target
            for chain in filter(None, [exactly, reach.towards(target, walking), reach.touching(target, origin)]):
                assert chain.misfit(origin, figures) is None
                assert not verdict(board, chain.joints(origin), solids)
                proposed += 1
    assert proposed > 250


def test_every_move_among_the_legal_actions_on_sherwood_is_legal():
    match, chance, moves = tabletop.new_game("robin-hood", seed=2, players=4), random.Random(6), 0
    while match.to_act() and moves < 150:
        seat = match.to_act()[0]
        actions, view = match.legal_actions(seat), match.view(seat)
        if chains := [action for action in actions if isinstance(action, Chain)]:
            collisions, solids = view.collisions(seat), outlines_of(view)
            for chain in chains:
                assert not verdict(collisions, chain.joints(view.position.outlaws[seat].at), solids)
                match.copy().apply(seat, str(chain))
            moves += len(chains)
        match.apply(seat, chance.choice(actions))
    assert moves > 50


def test_arrows_line_crosses_what_exact_arithmetic_says(collisions):
    chance, verdicts = random.Random(7), Counter()
    for _shot in range(2000):
        start = anywhere(chance, SIZE)
        end = near(chance, start, 800)
        crosses = any(solid.within(start, end, 0) for solid in SOLIDS[:-1])
        assert any(thing.stops_arrows for thing in collisions.physics.along(start, end)) == crosses, (start, end)
        verdicts[crosses] += 1
    assert min(verdicts[True], verdicts[False]) > 400


def test_arrow_from_the_very_outline_of_a_tile_hits_where_the_archer_stands():
    collisions = Glade().play.view.collisions()
    assert collisions.physics.outlines
    for tile, outline in collisions.physics.outlines.items():
        left, top, right, bottom = map(round, outline.bounds)
        for at in ((left, (top + bottom) // 2), ((left + right) // 2, bottom)):
            assert collisions.physics.nearest_on_tile(tile, at).point == at
            if not collisions.under_standing(at):
                assert collisions.shot(at, tile, 500) == at
