"""The turn, and the top actions apart from moving."""

import pytest

from tests.scythe.rules.europa import alone, sit

SECTIONS = ["choose move", "choose bolster", "choose trade", "choose produce"]


def test_last_turns_section_is_closed_even_if_nothing_was_done_on_it():
    us, them = sit("saxony", "nordic")
    assert us.offered() == SECTIONS
    us.play("choose trade, skip, end")
    them.passes()
    assert us.offered() == ["choose move", "choose bolster", "choose produce"] and us.coins == 5
    assert "last turn" in us.refusal("choose trade")


def test_relentless_rusviet_repeats_a_section_but_not_its_factory_card():
    us, them = sit("rusviet", "nordic")
    us.has(factory_card=6).play("choose trade").finishes()
    them.passes()
    assert us.offered() == [*SECTIONS, "choose factory"]
    us.play("choose factory").finishes()
    them.passes()
    assert us.offered() == SECTIONS and "last turn" in us.refusal("choose factory")


def test_bottom_action_comes_after_the_top_and_may_be_taken_without_it():
    us = alone().stock("b7", wood=3).play("choose bolster")
    assert us.offered() == ["use power", "use cards", "skip"]
    us.play("skip, use build, build mill b7, take 3 coins")
    assert us.offered() == ["end"] and (us.coins, us.power) == (8, 1)


def test_what_the_top_action_yields_pays_for_the_bottom_one():
    us = alone().stock("b7", metal=2).play("choose trade, use resources, gain metal b7, gain metal b7, use deploy")
    assert us.play("deploy speed b8").where("mechs") == "b8" and us.pile("b7") == {}


@pytest.mark.parametrize(
    ("section", "gain", "cost", "plain"),
    [("move", "coins", 0, 1), ("bolster", "power", 1, 2), ("bolster", "cards", 1, 1), ("trade", "popularity", 1, 1)],
)
@pytest.mark.parametrize("upgraded", [False, True])
def test_top_action_is_paid_first_and_gives_one_more_once_upgraded(section, gain, cost, plain, upgraded):
    us = alone().has(upgrades={gain: "deploy"} if upgraded else {}).play(f"choose {section}, use {gain}")
    assert us.coins == 5 - cost
    most, before = plain + upgraded, getattr(us, gain)
    assert us.offered() == [*(f"take {count} {gain}" for count in range(most, 0, -1)), "skip"]
    assert getattr(us.play(f"take {most} {gain}"), gain) == before + most and us.asked() == "end"


def test_any_part_of_a_gain_may_be_declined():
    assert alone().play("choose bolster, use power, take 1 power").power == 2
    us = alone().stock("b7", wood=3).play("choose bolster, use power, skip, use build, skip, take 1 coins")
    assert (us.power, us.coins, us.built(), us.pile("b7")) == (1, 5, [], {})


@pytest.mark.parametrize(("section", "gain"), [("bolster", "power"), ("trade", "popularity")])
def test_top_action_that_cannot_be_paid_for_is_passed_over(section, gain):
    us = alone().has(coins=0).play(f"choose {section}")
    assert us.offered() == ["end"] and us.refusal(f"use {gain}")


def test_power_stops_at_16_and_popularity_at_18():
    assert alone().has(power=15).play("choose bolster, use power").offered() == ["take 1 power", "skip"]
    us = alone().has(popularity=17, upgrades={"popularity": "deploy"}).play("choose trade, use popularity")
    assert us.offered() == ["take 1 popularity", "skip"]


@pytest.mark.parametrize("gain", ["power", "cards"])
def test_monument_adds_popularity_to_either_bolster(gain):
    us = alone().put(monument="b7").play(f"choose bolster, use {gain}, take 1 {gain}, take 1 popularity")
    assert (us.popularity, us.asked()) == (3, "end")


@pytest.mark.parametrize("trade", ["use popularity, take 1 popularity", "use resources, gain oil b7, gain oil b7"])
def test_armory_adds_power_to_either_trade(trade):
    us = alone().put(armory="b7").play(f"choose trade, {trade}, take 1 power")
    assert (us.power, us.asked()) == (2, "end")


def test_occupied_monument_works_for_its_owner_and_not_for_the_occupier():
    us, them = sit("saxony", "nordic")
    us.put(monument="f4")
    them.put(workers="f4")
    assert us.play("choose bolster, use power, take 2 power, take 1 popularity, end").popularity == 3
    assert them.play("choose bolster, use power, take 2 power").asked() == "end"


def test_traded_resources_go_to_whichever_workers_the_player_picks_and_are_always_two():
    us = alone().put(character="f4", mill="e6").has(upgrades={"popularity": "deploy"})
    us.play("choose trade, use resources")
    assert us.offered("gain oil") == ["gain oil b7", "gain oil b8"] and len(us.offered("gain")) == 8
    us.play("gain food b8, gain wood b7")
    assert (us.pile("b7"), us.pile("b8"), us.asked()) == ({"wood": 1}, {"food": 1}, "end")


def test_no_trading_for_resources_with_every_worker_at_home():
    us = alone().put(workers="a8 a8").play("choose trade")
    assert us.offered() == ["use popularity", "skip"] and "at home" in us.refusal("use resources")


def test_empty_combat_deck_is_made_again_from_the_discards_and_then_gives_nothing():
    us = alone().has(upgrades={"cards": "deploy"})
    us.position.discards, us.secrets.deck = us.secrets.deck, ()
    us.play("choose bolster, use cards, take 2 cards")
    assert (len(us.hand), len(us.secrets.deck), us.position.discards) == (6, 35, ())
    us.has(hand=us.hand + us.secrets.deck).begins().play("choose bolster, use cards")
    assert (us.asked(), len(us.hand)) == ("end", 41)


def test_each_worker_may_make_one_item_or_none():
    us = alone().put(workers="d6 b7 b7").play("choose produce, use produce")
    assert us.offered() == ["produce 1 d6", "produce 2 b7", "produce 1 b7", "skip"]


def test_products_stay_on_their_own_territories():
    us = alone().put(workers="c6 c6 c6 d6 d6").play("choose produce, use produce, produce 3 c6, produce 2 d6")
    assert (us.pile("c6"), us.pile("d6")) == ({"wood": 3}, {"food": 2})


def test_produce_works_two_different_territories_or_three_once_upgraded():
    us = alone().put(workers="d6 b7 b8").play("choose produce, use produce, produce 1 b7")
    assert us.offered() == ["produce 1 d6", "produce 1 b8", "skip"]
    assert us.play("produce 1 b8").asked() == "end" and (us.pile("b7"), us.pile("b8")) == ({"metal": 1}, {"oil": 1})
    us.has(upgrades={"produce": "deploy"}).begins()
    assert us.play("choose produce, use produce, produce 1 b7, produce 1 b8, produce 1 d6").pile("d6") == {"food": 1}


@pytest.mark.parametrize(
    ("workers", "price"),
    [(2, (0, 0, 0)), (3, (0, 0, 0)), (4, (1, 0, 0)), (5, (1, 0, 0)), (6, (1, 1, 0)), (7, (1, 1, 0)), (8, (1, 1, 1))],
)
def test_produce_costs_more_with_more_workers_out_those_at_home_included(workers, price):
    us = alone().put(workers="b7" + " a8" * (workers - 1)).play("choose produce, use produce")
    assert (1 - us.power, 2 - us.popularity, 5 - us.coins) == price


@pytest.mark.parametrize("track", ["power", "popularity", "coins"])
def test_cost_must_be_paid_in_full(track):
    assert alone().put(workers="b7 " * 8).has(**{track: 0}).play("choose produce").offered() == ["end"]


def test_new_workers_neither_produce_nor_raise_the_price_in_the_same_action():
    us = alone().put(workers="c7 c7 c7").play("choose produce, use produce, produce 3 c7")
    assert (us.where("workers"), us.power, us.asked()) == ("c7 c7 c7 c7 c7 c7", 1, "end")


def test_villages_make_no_more_than_eight_workers():
    us = alone().put(workers="c7 " * 7).play("choose produce, use produce")
    assert us.offered() == ["produce 1 c7", "skip"]


def test_nothing_is_produced_at_home_on_the_factory_or_on_a_lake():
    us = alone("nordic").put(workers="i1 f5 g4 h2", seaworthy="g4").play("choose produce, use produce")
    assert us.offered() == ["produce 1 h2", "skip"]


def test_empty_mill_on_a_village_makes_a_worker_besides_two_other_territories():
    us = alone().put(workers="b7 d6 b8", mill="c7").play("choose produce, use produce, produce 1 b7, produce 1 d6")
    assert us.offered() == ["produce 1 c7", "skip"]
    assert us.play("produce 1 c7").where("workers") == "b7 b8 c7 d6"


def test_mill_counts_as_a_worker_and_uses_up_no_territory():
    us = alone().put(workers="b7 d6 b8", mill="b7")
    us.play("choose produce, use produce, produce 2 b7, produce 1 d6, produce 1 b8")
    assert us.pile("b7") == {"metal": 2}


def test_occupied_mill_works_for_nobody():
    us, them = sit("saxony", "nordic")
    us.put(mill="f4")
    them.put(workers="f4")
    assert us.play("choose produce, use produce").offered() == ["produce 1 b7", "produce 1 b8", "skip"]
    us.finishes()
    assert them.play("choose produce, use produce").offered() == ["produce 1 f4", "skip"]
