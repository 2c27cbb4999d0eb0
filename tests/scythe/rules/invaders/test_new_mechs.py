"""The mechs of Albion and Togawa."""

import pytest

from tabletop.scythe.rules import events
from tabletop.scythe.rules.content.hexes import name_of
from tabletop.scythe.rules.queries.legal_steps import under_arms
from tests.scythe.rules.europa import FIVE_STARS, alone, fight, sit


def most_cards(side):
    return max(len(bid.split()) - 2 for bid in side.offered("bid"))


@pytest.mark.parametrize(
    ("origin", "to", "mine", "legal"),
    [
        ("g2", "g3", None, True),
        ("g3", "h3", None, True),
        ("g2", "h2", None, False),
        ("g2", "h2", "g2", True),
        ("g2", "h2", "h2", True),
    ],
)
def test_burrow_crosses_a_river_into_or_out_of_a_tunnel_or_its_own_mine(origin, to, mine, legal):
    us = alone("albion").put(burrow=origin, **({"mine": mine} if mine else {}))
    assert (to in us.moves().reach(f"mech {origin}")) == legal


def test_burrow_opens_thirteen_river_edges_both_ways_and_none_by_a_rivals_mine():
    us, them = sit("albion", "nordic")
    us.put(burrow="g2")
    them.put(mine="h2")
    position = us.position
    crossings = {
        (name_of(origin), name_of(to))
        for origin, banks in position.level.map.over_river.items()
        for to in set(banks) & set(under_arms(position, 0, origin))
    }
    assert len(crossings) == 26 and crossings == {(to, origin) for origin, to in crossings}
    assert "only into or out of a tunnel" in us.moves().refusal("move mech g2 h2")


@pytest.mark.parametrize(("faction", "mech"), [("albion", "Burrow"), ("togawa", "Toka")])
def test_refusal_names_the_mech_that_would_cross_the_river(faction, mech):
    assert f"Your {mech} mech" in alone(faction).put(character="g2").moves().refusal("move character g2 g3")


def test_rally_leads_from_the_base_to_workers_and_flags_but_never_to_a_base():
    us, them = sit("albion", "saxony")
    them.put(character="g6")
    us.put(rally="i5", workers="b6").planted("g6 d9").moves()
    assert us.reach("character f1") == {"e2", "f2", "b6", "g6", "d9"}
    assert us.reach("mech i5") == {"h5", "i4", "b6", "g6", "d9"} and "d9" not in us.reach("worker b6")
    assert us.play("move mech i5 g6, skip").asked() == "bid"


def test_jump_carries_cargo_goes_to_another_hex_and_may_be_both_steps_of_a_factory_move():
    us = alone("albion").put(rally="i5", workers="i5 b6").planted("i5 d9").stock("i5", oil=2).marches()
    assert "i5" not in us.reach("mech i5")
    us.play("move mech i5 d9, carry 1 workers, carry 2 oil, onward b6, carry 1 workers, carry 2 oil")
    assert (us.where("workers"), us.pile("b6")) == ("b6 b6", {"oil": 2})


def test_rally_looks_at_where_the_workers_are_at_that_moment():
    us = alone("albion").put(rally="i5", workers="b6").moves("move worker b6 c6")
    assert us.reach("mech i5") == {"h5", "i4", "c6"}


def test_toka_crosses_one_river_in_a_factory_move():
    us = alone("togawa").put(toka="f8").marches("move mech f8 e8")
    assert "d8" in us.reach("onward") and "e7" not in us.reach("onward")
    assert "one river crossing in a turn" in us.refusal("onward e7")


def test_toka_takes_one_fighter_over_in_each_turn_with_its_riders():
    us, them = sit("togawa", "nordic")
    us.put(toka="f8", character="f7", workers="f8 f8").moves()
    assert "e8" not in us.reach("worker f8") and "e8" in us.reach("character f7")
    us.play("move mech f8 e8, carry 2 workers")
    assert us.where("workers") == "e8 e8" and "e8" not in us.reach("character f7")
    us.finishes()
    them.passes()
    assert "e8" in us.has(section=None).moves().reach("character f7")


@pytest.mark.parametrize("way", ["jump", "tunnel"])
def test_jump_or_tunnel_over_a_river_spares_toka(way):
    us = alone("togawa").put(toka="e7", character="h4")
    if way == "jump":
        us.put(shinobi="h7").laid(coins="e8")
    else:
        us.put(mine="e8")
    us.position.tokens = ()
    us.moves("move mech e7 e8")
    assert "h3" in us.reach("character h4")


def test_suiton_enters_and_leaves_lakes_but_does_not_link_them():
    us = alone("togawa").put(suiton="f6", character="g6", workers="g6").moves()
    assert us.reach("mech f6") == {"f5", "g5", "e6", "g6", "e7", "f7"}
    assert {"f6", "h6"} <= us.reach("character g6") and "f6" not in us.reach("worker g6")


@pytest.mark.parametrize(("at", "origin", "cards"), [("f6", "e6", 3), ("g6", "e7", 2)])
def test_suiton_adds_one_card_on_a_lake_and_two_fighters_get_no_ronin(at, origin, cards):
    them, us = sit("polania", "togawa")
    us.put(suiton=at, ronin=at).has(hand=(2, 3, 4, 5))
    them.put(submerge=origin).moves(f"move mech {origin} {at}, skip")
    assert (us.asked(), most_cards(us), most_cards(them), us.power) == ("bid", cards, 1, 0)


def test_beaten_togawa_goes_home_and_not_to_a_lake():
    them, us = sit("polania", "togawa")
    us.put(suiton="f5")
    fight(them.put(character="f4").moves("move character f4 f5, skip"), 0, us, 0)
    assert us.where("mechs") == "h8"


def test_shinobi_leads_to_any_trap_armed_or_not():
    us = alone("togawa").put(shinobi="h7").laid(coins="c6").laid(sprung=True, power="f4").moves()
    assert us.reach("character h8") == {"h7", "g8", "c6", "f4"} and "c6" not in us.reach("worker g8")


def test_sword_leaves_nordic_nothing_to_pay_artillery_with():
    us, nordic = sit("albion", "nordic")
    nordic.put(artillery="f5").has(power=2)
    us.put(sword="f4", shield="f4").moves("move mech f4 f5, move mech f4 f5")
    assert (nordic.power, nordic.asked(), us.power) == (0, "bid", 3)


def test_sword_acts_once_in_a_combat_and_stops_at_no_power():
    for had, left in ((7, 5), (1, 0)):
        us, them = sit("albion", "polania")
        them.put(character="f5").has(power=had)
        us.put(sword="f4", burrow="f4").moves("move mech f4 f5, move mech f4 f5")
        assert them.power == left


def test_shield_comes_after_artillery_and_can_be_dialled_but_sword_does_not_defend():
    nordic, us = sit("nordic", "albion")
    us.put(shield="f5", sword="f5").has(power=1)
    nordic.put(artillery="f4").has(power=4).moves("move mech f4 f5, skip, use artillery")
    assert (nordic.power, us.power, us.offered()) == (3, 2, ["bid 0", "bid 1", "bid 2"])


@pytest.mark.parametrize(("attacking", "power"), [(True, 0), (False, 2)])
def test_ronin_and_disarm_act_in_the_order_of_attacker_and_defender(attacking, power):
    us, saxony = sit("togawa", "saxony")
    us.put(ronin="e7" if attacking else "g6")
    saxony.put(disarm="g6" if attacking else "e7")
    (us if attacking else saxony).begins().moves("move mech e7 g6, skip")
    assert us.offered() == ["use ronin", "skip"]
    assert (us.play("use ronin").power, us.asked()) == (power, "bid")


def test_ronin_may_be_declined_counts_no_trap_or_structure_and_needs_the_fighter_alone():
    for company, asked in (({"mill": "g6"}, "ronin"), ({"workers": "g6"}, "bid")):
        them, us = sit("polania", "togawa")
        us.put(ronin="h7", character="g6", **company).laid(sprung=True, coins="g6")
        them.put(character="e7").moves("move character e7 g6, skip")
        assert us.asked() == asked
        assert (us.play("skip") if asked == "ronin" else us).power == 0


@pytest.mark.parametrize(("had", "gained"), [(15, [1]), (16, [])])
def test_shield_stops_at_sixteen_power_and_places_its_star_at_once(had, gained):
    them, us = sit("rusviet", "albion")
    us.put(shield="f5").has(power=had, stars=("power",) * (had == 16))
    them.put(character="f4").moves("move character f4 f5, skip")
    assert [event.count for event in us.seen(events.Gained)] == gained
    assert (us.power, us.stars, us.asked()) == (16, ("power",), "bid")


def test_sixth_star_from_shield_ends_the_game_and_every_attacker_goes_back_with_its_cargo():
    them, us = sit("rusviet", "albion")
    us.put(shield="f5", character="g6").has(power=14, stars=FIVE_STARS)
    them.put(speed="e4", workers="e4", character="e7").stock("e4", oil=2).moves("move character e7 g6")
    them.play("move mech e4 f4, carry 1 workers, carry 2 oil, onward f5, carry 1 workers, carry 2 oil, fight f5")
    assert (us.power, us.stars[-1], us.seen(events.Fought)) == (16, "power", []) and us.match.result()
    assert (them.where("mechs"), them.where("character"), them.pile("e4")) == ("e4", "e7", {"oil": 2})
    assert them.where("workers") == "e4 j4" and "f5" in us.territories()


def test_sixth_star_from_ronin_takes_its_own_attack_back():
    us, them = sit("togawa", "saxony")
    them.put(disarm="g6")
    us.put(ronin="e7").has(power=14, stars=FIVE_STARS).moves("move mech e7 g6, skip, use ronin")
    assert (us.power, us.where("mechs"), them.where("mechs")) == (16, "e7", "g6") and us.match.result()
