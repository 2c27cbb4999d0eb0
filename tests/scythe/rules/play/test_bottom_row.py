"""Upgrade, Deploy, Build and Enlist, and what they cost."""

import pytest

from tabletop.scythe.rules.events import Discarded, Gained
from tests.scythe.rules.europa import alone, sit

PAID_IN = {"upgrade": "oil", "deploy": "metal", "build": "wood", "enlist": "food"}
PRINTED = {
    "industrial": "bolster upgrade 3 1 3, produce deploy 3 2 2, move build 3 1 1, trade enlist 4 2 0",
    "engineering": "produce upgrade 3 1 2, trade deploy 4 2 0, bolster build 3 2 3, move enlist 3 1 1",
    "patriotic": "move upgrade 2 0 1, bolster deploy 4 3 3, trade build 4 2 0, produce enlist 3 1 2",
    "mechanical": "trade upgrade 3 1 0, bolster deploy 3 2 2, move build 3 1 2, produce enlist 4 2 2",
    "agricultural": "move upgrade 2 0 1, trade deploy 4 2 0, produce build 4 2 2, bolster enlist 3 2 3",
}
"""Each section's top action, bottom action, cost, slots and coins."""
TOP_OF = {"upgrade": "produce", "deploy": "trade", "build": "bolster", "enlist": "move"}
"""On the Engineering mat."""


def pays_for(us, bottom, at="b7"):
    cost = us.position.cost_of(us, bottom)
    return us.stock(at, **{PAID_IN[bottom]: cost}).play(f"choose {TOP_OF[bottom]}, skip, use {bottom}")


@pytest.mark.parametrize(("mat", "section"), [(mat, part) for mat in PRINTED for part in PRINTED[mat].split(", ")])
def test_bottom_action_costs_and_pays_what_the_mat_says(mat, section):
    top, bottom, *numbers = section.split()
    cost, slots, coins = map(int, numbers)
    us, _them = sit(f"saxony {mat}", "nordic " + ("patriotic" if mat == "industrial" else "industrial"))
    assert us.position.mat_of(us).under(top).slots == slots
    assert us.stock("b7", **{PAID_IN[bottom]: cost - 1}).play(f"choose {top}, skip").offered() == ["end"]
    us.stock("b7", **{PAID_IN[bottom]: 2}).has(coins=9).begins().play(f"choose {top}, skip, use {bottom}, skip")
    assert us.offered()[0] == (f"take {coins} coins" if coins else "end") and us.pile("b7") == {PAID_IN[bottom]: 1}


def test_payment_comes_from_any_controlled_piles_the_player_picks_wherever_the_mech_goes():
    us, them = sit("saxony mechanical", "nordic agricultural")
    them.put(workers="g5")
    us.put(character="f4", mine="e6", mill="g5").stock("f4", metal=2).stock("e6", metal=1).stock("b7", metal=1)
    us.stock("g5", metal=3).stock("f7", metal=3).play("choose bolster, skip, use deploy")
    assert us.offered() == ["pay f4", "pay e6", "pay b7"]
    us.play("pay b7, pay f4, pay e6, deploy speed b8")
    assert [us.pile(at) for at in ("f4", "e6", "b7")] == [{"metal": 1}, {}, {}] and us.where("mechs") == "b8"


def test_any_cube_goes_to_any_free_slot():
    us = pays_for(alone(), "upgrade", "b8")
    assert len(us.offered("upgrade")) == 6 * 4
    pays_for(us.play("upgrade produce enlist").begins(), "upgrade")
    assert len(us.offered("upgrade")) == 5 * 3 and us.refusal("upgrade move enlist")
    assert us.refusal("upgrade produce build")


def test_produce_cube_in_an_enlist_slot_gives_a_third_territory_and_saves_one_food():
    us = pays_for(alone().put(workers="b7 b8 d6"), "upgrade").play("upgrade produce enlist")
    us.begins().play("choose produce, use produce, produce 1 b7, produce 1 b8, produce 1 d6")
    assert us.stock("d6", food=1).begins().play("choose move, skip, use enlist").pile("d6") == {}


def test_paired_upgrades_keep_each_cube_in_its_own_section():
    us = pays_for(alone(house_rules=["paired-upgrades"]), "upgrade")
    pairs = "move enlist, coins enlist, power build, cards build, popularity deploy, produce upgrade"
    assert us.offered("upgrade") == [f"upgrade {pair}" for pair in pairs.split(", ")]


def test_any_waiting_mech_is_deployed_on_land_with_a_worker():
    us = pays_for(alone("nordic").put(workers="h2 g4 i1 f5", seaworthy="g4", character="f4", mill="e6"), "deploy", "h2")
    mechs = ("riverwalk", "artillery", "speed")
    assert us.offered("deploy") == [f"deploy {mech} {at}" for mech in mechs for at in ("h2", "f5")]


def test_new_mechs_ability_works_at_once_for_the_character_too():
    us = pays_for(alone(), "deploy").play("deploy speed b7").begins().moves("move character a8 b8")
    assert us.reach("onward") == {"b7", "c7"}


def test_structure_needs_land_with_a_worker_and_nobodys_structure_and_the_factory_will_do():
    us, them = sit("nordic", "saxony")
    them.put(mine="f4")
    pays_for(us.put(workers="h2 i2 f4 g4 i1 f5", seaworthy="g4", mill="i2", character="e6"), "build", "h2")
    kinds = ("mine", "monument", "armory")
    assert us.offered("build") == [f"build {kind} {at}" for kind in kinds for at in ("h2", "f5")]


def test_recruit_and_one_time_bonus_are_chosen_apart_and_each_only_once():
    us = pays_for(alone(), "enlist")
    assert len(us.offered("enlist")) == 16
    pays_for(us.play("enlist build power").begins(), "enlist")
    assert len(us.offered("enlist")) == 9 and us.refusal("enlist build coins") and us.refusal("enlist deploy power")


@pytest.mark.parametrize("bonus", ["power", "coins", "popularity", "cards"])
def test_one_time_bonus_is_two(bonus):
    us = pays_for(alone(), "enlist").play(f"enlist build {bonus}")
    before = getattr(us, bonus)
    assert getattr(us.play(us.offered()[0]), bonus) == before + 2


def test_enlist_recruit_pays_its_card_in_the_action_that_enlists_it():
    us = pays_for(alone(), "enlist").play("enlist enlist power, take 2 power, take 1 coins, take 1 cards")
    assert len(us.hand) == 5


@pytest.mark.parametrize(
    ("bottom", "gain"), [("upgrade", "power"), ("deploy", "coins"), ("build", "popularity"), ("enlist", "cards")]
)
def test_recruit_pays_the_player_then_left_then_right_and_nobody_further_off(bottom, gain):
    sides = us, right, _across, left = sit("saxony", "crimea", "nordic", "polania")
    for side in sides:
        side.has(recruits=bottom)
    pays_for(us, bottom).play("skip" if bottom == "deploy" else "skip, skip")
    for side in (us, left, right):
        before = getattr(side, gain)
        assert side.offered() == [f"take 1 {gain}", "skip"]
        assert getattr(side.play(f"take 1 {gain}"), gain) == before + 1
    assert us.asked() == "end"


def test_with_two_players_a_recruit_pays_once_and_only_for_its_own_action():
    us, them = sit("saxony", "nordic")
    them.has(recruits="build upgrade")
    pays_for(us, "build").play("build mill b7, take 3 coins")
    them.play("take 1 popularity")
    assert (us.asked(), them.popularity, them.power) == ("end", 4, 4)


def test_recruit_pays_nothing_when_the_action_is_skipped():
    us, them = sit("saxony", "nordic")
    them.has(recruits="build")
    assert us.has(recruits="build").stock("b7", wood=3).play("choose bolster, skip, skip").asked() == "end"
    assert not us.seen(Gained)


def test_finished_track_still_pays_its_coins_and_everyones_recruits():
    us, them = sit("saxony", "nordic")
    them.has(recruits="build")
    us.put(mine="b7", mill="c7", armory="f4", monument="e6").has(recruits="build")
    pays_for(us, "build").play("take 3 coins, take 1 popularity")
    assert (us.coins, us.popularity, them.play("take 1 popularity").popularity) == (8, 3, 4)


def test_coercion_lets_one_card_of_any_value_stand_for_one_resource_and_shows_it():
    us, them = sit("crimea", "nordic")
    assert us.has(hand=(2, 5)).stock("d8", wood=1).play("choose bolster, skip").offered() == ["end"]
    us.stock("d8", wood=1).begins().play("choose bolster, skip, use build")
    assert us.offered() == ["pay d8", "discard 2", "discard 5"]
    us.play("discard 2")
    assert (us.asked(), us.hand, us.pile("d8"), us.position.discards) == ("build", (5,), {}, (2,))
    assert them.seen(Discarded)[0].card == 2
    us.finishes()
    them.passes()
    assert us.stock("d8", food=2).play("choose move, skip, use enlist, discard 5").asked() == "enlist"


def test_crimea_need_not_coerce_and_others_cannot():
    us = alone("crimea").has(hand=(2,)).stock("d8", wood=3).play("choose bolster, skip, use build")
    assert us.play("pay d8, pay d8, pay d8").hand == (2,)
    assert alone().stock("b7", wood=2).play("choose bolster, skip").offered() == ["end"]


def test_crimea_pays_a_cost_of_one_with_a_card_alone():
    us = alone("crimea").has(hand=(3,), upgrades={"move": "build", "coins": "build"})
    assert us.play("choose bolster, skip, use build, discard 3, build mill d8").built()
