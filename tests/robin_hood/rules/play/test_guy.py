import math
from itertools import pairwise

import pytest

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.queries.player_view import GUY
from tests.robin_hood.rules.glade import JOHN, MARIAN, ROBIN, TEXTS, WILL, Glade


def ride(glade):
    return glade.draw("violet").last(events.GuyRode)[0]


def hit(glade, seat):
    x, y = glade.at(seat)
    glade.place_guy(x + 16.5, y).draw("violet")
    return glade.do(glade.choices()[0]) if glade.position.hit is not None else glade


def test_nothing_rides_while_guy_is_off_the_board():
    assert not Glade().draw("violet").last(events.GuyRode)


def test_guy_rides_176_towards_the_nearest_outlaw_even_in_shadow():
    glade = Glade().place(ROBIN, 30, 130).place(MARIAN, 60, 130).place_guy(300, 130)
    rode = ride(glade)
    assert (rode.after, rode.hit, glade.position.guy) == (MARIAN, None, (1240, 1300))


def test_guy_rides_round_obstacles_and_measures_nearest_along_his_way():
    glade = Glade().place(ROBIN, 355, 380).place(MARIAN, 480, 290).place_guy(405, 380)
    assert ride(glade).after == MARIAN
    glade = Glade().place(ROBIN, 340, 390).place_guy(405, 380)
    way = ride(glade).way
    collisions = glade.play.view.collisions()
    collisions.riders = {}
    assert not any(collisions.under_moving(*leg) for leg in pairwise(way))
    assert 1740 <= sum(math.dist(*leg) for leg in pairwise(way)) <= 1762
    assert glade.position.guy[0] < 3700


@pytest.mark.parametrize(("first", "second"), [(ROBIN, MARIAN), (MARIAN, JOHN), (JOHN, WILL)])
@pytest.mark.parametrize("side", [-1, 1])
def test_ties_go_to_robin_marian_john_and_will_in_that_order(first, second, side):
    glade = Glade(4).place(first, 280 + 60 * side, 160).place(second, 280 - 60 * side, 160).place_guy(280, 160)
    assert ride(glade).hit == first


def test_guy_stops_at_the_first_contact_and_the_player_chooses_the_figure_to_lose():
    glade = Glade().place(ROBIN, 100, 130).place(MARIAN, 70, 130).place_guy(200, 130)
    assert (ride(glade).hit, glade.position.guy) == (ROBIN, (1170, 1300))
    assert (glade.match.to_act(), glade.choices()) == ((ROBIN,), ["lose short", "lose long"])
    glade.do("lose long").turn(ROBIN).refuses("move long 100,100 stand 100,100", "no long figure")
    assert len(glade.outlaw(MARIAN).figures) == 3


@pytest.mark.parametrize(("x", "caught"), [(243, ROBIN), (243.1, None)])
def test_guy_catches_an_outlaw_with_the_last_of_his_ride(x, caught):
    assert ride(Glade().equip(MARIAN, "cloak").place(ROBIN, 50, 130).place_guy(x, 130)).hit == caught


def test_starting_in_contact_is_a_hit_on_one_outlaw_only():
    glade = Glade().place(ROBIN, 83, 130).place(MARIAN, 117, 130).place_guy(100, 130)
    assert ride(glade) == events.GuyRode(((1000, 1300),), ROBIN, ROBIN)


def test_guy_rides_past_an_outlaw_in_hat_and_cloak():
    glade = Glade().equip(ROBIN, "cloak").place(ROBIN, 150, 130).place(MARIAN, 70, 130).place_guy(200, 130)
    assert ride(glade).hit == MARIAN


def test_guy_does_not_stop_on_an_outlaw_whom_he_ignores():
    glade = Glade().equip(ROBIN, "cloak").place(ROBIN, 124, 130).place(MARIAN, 50, 130).place_guy(300, 130)
    ride(glade)
    assert 160 < math.dist(glade.position.guy, glade.outlaw(ROBIN).at) <= 170


@pytest.mark.parametrize(
    "hide",
    [
        lambda glade: glade.act(ROBIN, (20, 125)).do("climb oak"),
        lambda glade: glade.act(ROBIN, (400, 130)).do("explore wagon", "choose 1"),
    ],
    ids=["tree bridge", "hay wagon"],
)
def test_guy_ignores_an_outlaw_on_a_tree_bridge_or_in_the_wagon(hide):
    glade = hide(Glade())
    x, y = glade.at(ROBIN)
    assert ride(glade.place_guy(x, y + 17)).after == MARIAN


def test_guy_hunts_a_captive_who_loses_a_figure_and_stays_held():
    glade = Glade().place(ROBIN, 220, 160).draw("red", "lion-1")
    x, y = glade.at(ROBIN)
    rode = ride(glade.place_guy(x, y + 60))
    assert (rode.after, rode.hit) == (ROBIN, ROBIN)
    assert (len(glade.do("lose long").outlaw(ROBIN).figures), glade.outlaw(ROBIN).footing) == (2, "captive")


def test_guy_rides_up_to_a_shut_gate_and_comes_in_once_it_is_open():
    glade = Glade().equip(MARIAN, "cloak").place(ROBIN, 560, 110).place_guy(560, 170)
    assert (ride(glade).after, glade.position.guy) == (ROBIN, (5600, 1581))
    glade.reveal("gate")
    assert ride(glade).hit == ROBIN


def test_guy_cannot_be_overpowered():
    assert Glade().place_guy(67, 130).act(ROBIN, (50, 130)).choices() == ["draw"]


@pytest.mark.parametrize(("seat", "hits"), [(JOHN, 3), (WILL, 4)])
def test_outlaw_is_out_on_losing_the_last_moving_figure(seat, hits):
    glade = Glade(4, abilities=["will"]).place(seat, 100, 130)
    assert [hit(glade, seat).outlaw(seat).footing for _hit in range(hits)] == ["ground"] * (hits - 1) + ["out"]


def robin_is_out(*items):
    glade = Glade(3).equip(ROBIN, *items).place(ROBIN, 100, 130)
    glade.play.change_outlaw(ROBIN, figures=(Figure.LONG,))
    return hit(glade, ROBIN)


def test_outlaw_who_is_out_has_no_disc_and_no_turn_but_still_counts_as_a_player():
    glade = robin_is_out()
    assert "robin" not in glade.position.discs + glade.position.mill_wheel
    assert glade.draw("red").position.hope == 8 - 3
    assert glade.draw("white").choices() == ["next marian", "next john"]


def test_quest_items_of_an_outlaw_who_is_out_can_be_picked_up_as_an_action():
    glade = robin_is_out("bow", "ring").act(MARIAN, (90, 130))
    assert glade.choices() == ["gather ring", "done"]
    glade.do("gather ring")
    assert (glade.outlaw(MARIAN).items, glade.position.dropped, glade.choices()) == (("ring",), (), ["draw"])


def test_bad_ending_is_read_when_no_outlaw_remains():
    glade = Glade().place(ROBIN, 100, 130).place(MARIAN, 200, 130)
    for seat in [ROBIN] * 3 + [MARIAN] * 3:
        assert glade.match.result() is None
        hit(glade, seat)
    assert (glade.position.page.title, glade.match.result().winners) == ("Too late", ())


def with_rocks(*outlines):
    rocks = "".join(f'{{ kind = "block", outline = {outline} }},' for outline in outlines)
    return Glade(map_text=TEXTS["maps/glade.toml"].replace("scenery = [", "scenery = [" + rocks)).equip(MARIAN, "cloak")


def test_guy_keeps_riding_along_a_long_wall_that_his_way_hugs():
    glade = with_rocks([[40, 135], [340, 135], [340, 189], [40, 189]]).place(ROBIN, 31, 130).place_guy(349, 130)
    ride(glade)
    assert glade.position.guy[0] < 1760


def test_guy_who_catches_an_outlaw_at_a_corner_ends_touching_the_figure():
    for y in range(128, 150):
        glade = with_rocks([[40, 135], [340, 135], [340, 189], [40, 189]]).place(ROBIN, 31.9, y).place_guy(150, 126)
        assert ride(glade).hit == ROBIN
        assert 160 < math.dist(glade.position.guy, glade.outlaw(ROBIN).at) <= 170
        assert not glade.play.view.riding_collisions(GUY).under_standing(glade.position.guy)
