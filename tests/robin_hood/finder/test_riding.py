"""Guy and the Sheriff find their way to anywhere, by the shortest path."""

import math
import random
from itertools import pairwise

import pytest

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.play import riding, sheriff
from tabletop.robin_hood.rules.queries.player_view import GUY
from tabletop.robin_hood.rules.routing.outlines import Outlines
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.finder.test_hard_moves import among_rocks, box, walled_in
from tests.robin_hood.rules.glade import MARIAN, ROBIN, Glade
from tests.robin_hood.view.at_the_table import Sherwood


def ride(glade, *quarries):
    """One ride of Guy's, checked against the rules' verdict."""
    collisions = glade.play.view.riding_collisions(GUY)
    assert not collisions.under_standing(glade.position.guy)
    rode = riding.ride(collisions, glade.position.guy, dict(enumerate(quarries)))
    assert not any(collisions.under_moving(*leg) for leg in pairwise(rode.way))
    assert not collisions.under_standing(rode.way[-1])
    glade.position.guy = rode.way[-1]
    return rode


def length(way):
    return sum(math.dist(*leg) for leg in pairwise(way))


def rides_until_he_touches(glade, quarry):
    return any(ride(glade, quarry).touched is not None for _ride in range(10))


def test_guy_finds_an_outlaw_in_a_nook_of_the_song():
    band = Sherwood(players=2).place(ROBIN, 721, 490).equip(MARIAN, "cloak").place_guy(660, 300)
    assert not band.play.view.collisions(ROBIN).under_standing(point((721, 490)))
    rode = band.draw("violet").last(events.GuyRode)[0]
    assert rode.after == ROBIN and length(rode.way) > 1700
    assert rides_until_he_touches(band, point((721, 490)))
    # The nook has room for one, so he is set down at its mouth.
    assert math.dist(band.position.guy, point((721, 490))) < 300


def test_the_sheriff_finds_tuck_in_the_same_nook():
    band = Sherwood(players=2).place(ROBIN, 721, 490).equip(ROBIN, "tuck")
    band.position.guy, band.position.sheriff = None, point((660, 300))
    sheriff.ride(band.play)
    sheriff.ride(band.play)
    assert [rode.caught for rode in band.play.happened if isinstance(rode, events.SheriffRode)] == [False, True]


def test_guy_gets_to_wherever_an_outlaw_stands_among_rocks():
    chance = random.Random(2)
    corners = [(chance.randrange(70, 330), chance.randrange(60, 300)) for _rock in range(30)]
    glade = among_rocks(*(box(x, y, x + chance.randrange(4, 25), y + chance.randrange(4, 25)) for x, y in corners))
    for _chase in range(25):
        quarry = glade.play.view.collisions(ROBIN).nearest_legal(
            (chance.randrange(700, 3500), chance.randrange(600, 3200))
        )
        glade.place(ROBIN, quarry[0] / 10, quarry[1] / 10).place_guy(420, 200)
        assert rides_until_he_touches(glade, quarry)
        assert 160 < math.dist(glade.position.guy, quarry) <= 170


def test_guy_rides_through_a_gap_that_a_moving_figure_just_fits():
    assert rides_until_he_touches(walled_in(8.8).place(ROBIN, 100, 75).place_guy(100, 140), point((100, 75)))


def test_guys_way_round_a_rock_is_the_shortest():
    glade = among_rocks(box(140, 60, 160, 120)).place(ROBIN, 110, 80).place_guy(190, 80)
    # To a corner's circle of 4 along a tangent and round it, along the rock, the same again, and 17 short.
    to_the_corner = math.hypot(30, 20)
    half = math.sqrt(to_the_corner**2 - 16) + 4 * (math.atan2(20, 30) + math.asin(4 / to_the_corner))
    assert length(ride(glade, point((110, 80))).way) / 10 == pytest.approx(2 * half + 20 - 17 + 0.7, abs=0.7)


@pytest.mark.parametrize(("x", "nearest"), [(286.5, 1), (288.5, 0)])
def test_nearest_is_decided_by_a_millimetre_of_the_way(x, nearest):
    glade = among_rocks(box(140, 60, 160, 120)).place_guy(190, 80)
    assert ride(glade, point((110, 80)), point((x, 80))).quarry == nearest


def test_guy_rides_as_near_as_he_can_to_one_who_is_walled_in_and_then_waits():
    glade = walled_in(6).place(ROBIN, 100, 75).place_guy(200, 130)
    assert ride(glade, point((100, 75)))[1:] == (0, None)
    assert glade.position.guy == pytest.approx(point((100, 52)), abs=3)
    assert len(ride(glade, point((100, 75))).way) == 1


def test_guy_goes_for_one_whom_he_can_reach_before_a_nearer_one_who_is_walled_in():
    glade = walled_in(6).place(ROBIN, 100, 75).place(MARIAN, 420, 250).place_guy(100, 50)
    assert ride(glade, point((100, 75)), point((420, 250))).quarry == 1


@pytest.mark.parametrize("start", [(150, 200), (240, 130), (330, 240), (240, 330)])
def test_guy_rides_up_to_a_captive_inside_the_guards_outline_and_touches_the_figure(start):
    glade = Glade(show=["g1"]).place(ROBIN, 240, 200).place_guy(*start)
    assert ride(glade, point((240, 200))).touched == 0
    assert 160 < math.dist(glade.position.guy, point((240, 200))) <= 170


def test_guy_rides_as_near_as_he_can_to_a_quarry_deep_inside_an_obstacle():
    glade = among_rocks(box(100, 60, 160, 130)).place_guy(220, 140)
    assert ride(glade, point((120, 95)))[1:] == (0, None)
    ride(glade, point((120, 95)))
    assert glade.position.guy == pytest.approx(point((92, 95)), abs=3)


def test_guy_does_not_search_the_whole_board_for_one_in_the_shut_castle(monkeypatch):
    band, lines, clear = Sherwood(players=2).place(ROBIN, 760, 180).place_guy(532.8, 239.1), [], Outlines.clear
    monkeypatch.setattr(Outlines, "clear", lambda self, *ends: lines.append(len(ends[0])) or clear(self, *ends))
    rode = ride(band, point((760, 180)))
    assert rode.touched is None and length(rode.way) > 500
    assert 0 < sum(lines) < 20_000
