"""The expansion: Tuck, red cubes, the Sheriff and the Northmen."""

import math

import pytest

import tabletop
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries import odds
from tests.robin_hood.rules.glade import MARIAN, ROBIN, TEXTS, Glade, page

BESIDE_G1 = 180, 205
NORTHMAN_FOR_G1 = TEXTS["maps/glade.toml"].replace('enemy = "guard"', 'enemy = "northman"', 1)


def dale(book=None, **changes):
    usual = {"show": ["g1"], "sheriff": "road", "tuck": "camp_1", "red_cubes": [3, 3, 3]}
    return Glade(book_parts={"expansion": True, **(book or {})}, **usual | changes)


def escorted(glade, seat=MARIAN, at=(50, 130)):
    glade.position.dropped = ()
    return glade.equip(seat, "tuck").place(seat, *at)


def test_the_violet_disc_adds_a_red_cube_for_each_outlaw_in_the_expansion_only():
    assert dale(players=3).draw("violet").position.red_cubes == 6
    assert Glade().draw("violet").position.red_cubes == 0


def test_tuck_joins_whoever_fetches_him_and_gives_one_more_cube():
    glade = dale()
    x, y = (tenths / 10 for tenths in glade.position.dropped[0].at)
    glade.act(MARIAN, (x, y + 8)).do("gather tuck")
    assert glade.outlaw(MARIAN).items == ("tuck",) and glade.position.dropped == ()
    assert [odds.draws(glade.play.view, seat, False) for seat in (ROBIN, MARIAN)] == [3, 4]


def test_tuck_is_handed_over_in_a_trade_and_is_no_burden():
    glade = escorted(dale()).equip(ROBIN, *["fur"] * 6).act(ROBIN, (66.5, 130)).do("trade marian", "take tuck", "done")
    assert "tuck" in glade.outlaw(ROBIN).items and glade.choices() == ["draw"]


def test_a_red_cube_is_a_miss_and_the_sheriff_rides_once_for_each_after_the_fight():
    glade = escorted(dale()).act(ROBIN, BESIDE_G1).attack("g1", "red", "red")
    start = glade.position.sheriff
    assert not glade.last(events.SheriffRode) and glade.position.red_cubes == 1
    glade._next_from("cubes", ["white"] * 3 + ["violet"] * 12 + ["red"], "white")
    rides = glade.do("cube").last(events.SheriffRode)
    assert not glade.shows("g1") and len(rides) == 2 and rides[0].way[0] == start
    assert 1700 < sum(map(math.dist, rides[0].way, rides[0].way[1:])) <= 1761


def test_the_sheriff_waits_while_tuck_is_up_a_tree():
    glade = escorted(dale())
    glade.play.change_outlaw(MARIAN, footing=Footing.PLATFORM, where="oak")
    start = glade.position.sheriff
    assert glade.act(ROBIN, BESIDE_G1).attack("g1", "red").do("stop").position.sheriff == start


@pytest.mark.parametrize("alone", [False, True])
def test_the_band_loses_when_the_sheriff_reaches_tuck_or_his_escort(alone):
    glade = dale(tuck="road") if alone else escorted(dale(), at=(560, 300)).equip(MARIAN, "tuck", "cloak")
    glade.act(ROBIN, BESIDE_G1).attack("g1", "red").do("stop")
    assert (glade.position.ending, glade.position.page.title) == ("defeat", "Too late")


def test_an_adventure_may_say_what_happens_when_tuck_is_caught():
    caught = page("caught", do={"sheriff_to": "camp_1"})
    glade = escorted(dale({"tuck_caught": "caught"}, passages=[caught]), at=(560, 300))
    glade.act(ROBIN, BESIDE_G1).attack("g1", "red", "red").do("stop")
    assert (glade.position.ending, glade.position.page.reader, len(glade.last(events.SheriffRode))) == (None, MARIAN, 1)


def test_the_sheriff_blocks_a_chain():
    glade = dale().turn(ROBIN, (560, 290))
    glade.refuses("move long 560,220 stand 560,215", "the Sheriff")
    assert len(glade.match.view().to_dict()["sheriff"]) == 2


def test_a_northman_captures_takes_two_white_cubes_rests_and_fears_no_arrow():
    glade = dale(map_text=NORTHMAN_FOR_G1).place(MARIAN, 220, 160).draw("red")
    assert glade.outlaw(MARIAN).footing == "captive"
    assert "overpower g1" not in glade.act(ROBIN, (170, 180)).choices()
    hope = glade.end_turn().position.hope
    glade.turn(MARIAN).attack("g1", "white", "white")
    assert (glade.outlaw(MARIAN).footing, glade.position.resting, glade.position.hope) == ("ground", ("g1",), hope + 2)


@pytest.mark.parametrize("northmen", [False, True])
def test_seals_turn_northmen_only_in_an_adventure_that_has_them(northmen):
    assert dale(map_text=NORTHMAN_FOR_G1, show=[], northmen=northmen).draw("red", "lion-1").shows("g1") == northmen


def test_tuck_and_the_sheriff_belong_to_the_expansion():
    with pytest.raises(tabletop.LoadError, match="expansion = true"):
        Glade(sheriff="road")
