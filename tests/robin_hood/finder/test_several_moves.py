"""The ground of one, two and three moves, held against chains that the rules accept."""

import cmath
import random
from itertools import islice

import numpy as np
import pytest
import shapely

import tabletop
from tabletop.robin_hood.rules.geometry.chain import Chain, Figure, Leg, longest_leg
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.geometry.open_level import OpenLevel
from tabletop.robin_hood.rules.play.set_up import USUAL_FIGURES
from tabletop.robin_hood.rules.routing.reach import Reach
from tabletop.robin_hood.rules.routing.several_moves import ground_by_moves
from tabletop.robin_hood.rules.schema.lengths import MM, distance
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.scenery import Block

SHORT_ONES = (Figure.SHORT, Figure.SHORT)
CAMP, SLACK = (1080, 2580), 2.5 * MM


@pytest.fixture(scope="module")
def sherwood():
    view = tabletop.new_game("robin-hood", seed=1, players=2, adventure="the-millers-flour").view()
    return Collisions(view.open_level, view.position.faces, {}, ())


def is_legal(collisions, origin, chain, figures):
    return chain and not chain.misfit(origin, figures) and not collisions.judge(origin, chain)


def along_the_edge(shape):
    return [(round(x), round(y)) for x, y in shapely.get_coordinates(shape.simplify(MM).segmentize(15 * MM)).tolist()]


def laid_by_chance(origin, figures, chance):
    """Every figure at its full length, which is what tries the edge of the ground."""
    at, turn, ends = complex(*origin), chance.uniform(0, 7), []
    order = chance.sample(figures, len(figures))
    for index, figure in enumerate([*order, None]):
        at += cmath.rect(longest_leg(figure, index == 0) - 2, turn := turn + chance.gauss(0, 0.35))
        ends.append((round(at.real), round(at.imag)))
    return Chain(tuple(map(Leg, order, ends)), ends[-1])


@pytest.mark.parametrize("figures", [USUAL_FIGURES, SHORT_ONES], ids=["running", "saving strength"])
def test_the_ground_holds_every_legal_move_and_no_place_that_none_reaches(sherwood, figures):
    chance, starts, before = random.Random(1), [CAMP], shapely.Point(CAMP)
    for ground in islice(ground_by_moves(sherwood, CAMP, figures), 3):
        tried = ((at, laid_by_chance(at, figures, chance)) for at in chance.choices(starts, k=4000))
        starts = [chain.stand for at, chain in tried if is_legal(sherwood, at, chain, figures)]
        assert len(starts) > 30 and shapely.distance(ground, shapely.points(starts)).max() < SLACK

        goals = chance.sample(along_the_edge(ground.buffer(-SLACK) - before.buffer(SLACK)), 20)
        earlier = along_the_edge(before.buffer(-MM) or before)
        # The farthest out come first, since they reach most.
        for at in sorted(earlier, key=lambda at: -distance(at, CAMP)):
            if goals and not sherwood.under_standing(at):
                reach = Reach(sherwood, at, figures)
                near = [goal for goal in goals if distance(at, goal) < reach.farthest]
                held = [goal for goal in near if reach.survey().holds(np.array([goal]), walking=False)[0]]
                goals = [one for one in goals if not (one in held and is_legal(sherwood, at, reach.to(one), figures))]
        assert not goals
        before = ground


@pytest.mark.parametrize(("gap", "lets_him_through"), [(10, True), (7, False)])
def test_a_gap_too_narrow_to_stand_in_is_passed_by_a_later_move(sherwood, gap, lets_him_through):
    sides = [Block(((90, top), (160, top), (160, bottom), (90, bottom))) for top, bottom in ((0, 50), (50 + gap, 120))]
    level = OpenLevel(f"gap of {gap}", Map("Gap", (300, 120), tuple(sides)), sherwood.open_level.numbers)
    one, two = islice(ground_by_moves(Collisions(level, {}, {}, ()), (300, 300), SHORT_ONES), 2)
    assert one.bounds[2] < 900 and shapely.contains_xy(two, 1720, 550) == lets_him_through


def test_a_figure_that_a_bank_stops_just_short_leads_no_other_across_the_river(sherwood):
    ground = Reach(sherwood, (4475, 3485), USUAL_FIGURES).survey()
    assert not ground.holds(np.array([(6044, 4055)]), walking=False).any()
