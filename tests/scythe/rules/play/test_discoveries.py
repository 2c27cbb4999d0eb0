"""Encounters and factory cards."""

from collections import Counter

import pytest

from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.rules.content.levels import level_of, shipped
from tabletop.scythe.rules.events import Met
from tabletop.scythe.rules.play.discoveries import wasted
from tests.scythe.rules.europa import alone, fight, sit

LEVEL = level_of(shipped())


def meets(us, card):
    """On the village at c7, where there is no worker."""
    return us.put(character="b8").will_meet(card).moves("move character b8 c7, skip")


def holdings(us):
    found = Counter({track: getattr(us, track) for track in ("coins", "power", "popularity", "cards")})
    found.update(workers=us.workers(), upgrade=len(us.cubes), deploy=us.mechs(), build=len(us.built()))
    found.update(enlist=len(us.recruits))
    for at in us.territories():
        found.update(us.pile(at))
    return found


def takes_everything(us):
    """The first choice is the most, oil for a free resource, and coins for a recruit's one-time bonus."""
    while us.asked() not in ("bottom", "end"):
        us.play(us.offered()[0])
    return us


def after(before, cost, gain):
    expected = before + Counter({"oil" if thing == "resources" else thing: count for thing, count in gain.items()})
    return expected + Counter(coins=2 * gain.get("enlist", 0)) - Counter(cost)


@pytest.mark.parametrize("card", LEVEL.encounters)
def test_each_encounter_option_costs_and_gives_just_what_it_says_where_the_character_stands(card):
    for number, option in enumerate(LEVEL.encounters[card].options, 1):
        us, them = sit("saxony", "nordic")
        them.has(recruits="upgrade deploy build enlist")
        before = holdings(meets(us.has(popularity=5), card))
        takes_everything(us.play(f"answer {number}"))
        assert +holdings(us) == after(before, option.cost, option.gain)
        arrivals = {*us.position.goods, *us.built(), *us.units[1:5], *us.units[7:]} - {-1}
        assert arrivals <= {named("c7")}


def test_one_affordable_option_must_be_chosen():
    assert meets(alone(), 1).offered() == ["answer 1", "answer 2", "answer 3"]
    us = meets(alone().has(coins=1, popularity=1), 1)
    assert us.offered() == ["answer 1"] and us.refusal("skip") and "pay" in us.refusal("answer 2")


def test_token_is_used_up_and_the_card_goes_under_the_deck():
    us = meets(alone(), 9).play("answer 1").finishes()
    assert named("c7") not in us.position.tokens and us.secrets.encounters[-1] == 9
    assert us.put(character="b8").begins().moves("move character b8 c7, skip").asked() == "end"


@pytest.mark.parametrize(("defence", "won"), [(0, True), (1, False)])
def test_encounter_waits_for_the_combat_and_stays_if_the_character_loses(defence, won):
    us, them = sit("saxony", "rusviet")
    them.put(speed="c7")
    assert not meets(us, 1).seen(Met)
    fight(us, 0, them, defence)
    assert (us.asked() == "encounter") == won == (named("c7") not in us.position.tokens)


def test_encounters_gain_pays_for_this_turns_bottom_action():
    us = meets(alone(), 1).play("answer 2, take 4 food, use enlist")
    assert (us.asked(), us.pile("c7")) == ("enlist", {"food": 1})


def test_encounters_mech_brings_its_ability_and_its_star():
    us = meets(alone().put(riverwalk="a8", underpass="a8", disarm="a8"), 5).play("answer 2, deploy speed c7")
    assert us.stars == ("mechs",) and us.begins().moves("move character c7 b8").reach("onward")


def test_option_whose_gain_is_impossible_may_be_paid_for_and_is_flagged():
    us, them = sit("saxony", "nordic")
    them.put(mill="c7")
    assert wasted(meets(us, 1).position, us.seat, {"build": 1, "coins": 1}, named("c7")) == ["build"]
    assert (us.play("answer 3").asked(), us.popularity, us.built()) == ("end", 0, [])


def test_meander_takes_two_different_options_and_the_first_may_pay_for_the_second():
    us = meets(alone("polania").has(coins=0), 1)
    assert us.offered() == ["answer 1", "answer 3"]
    assert us.play("answer 1, take 2 coins, take 1 popularity").offered() == ["answer 2", "answer 3", "skip"]
    assert (us.play("answer 2, take 4 food").asked(), us.coins) == ("bottom", 0)
    assert meets(alone("polania"), 1).play("answer 3, build mill c7").offered() == ["answer 1", "answer 2", "skip"]


def test_character_ending_on_the_factory_chooses_from_the_whole_pile_once_in_a_game():
    us, them = sit("saxony", "nordic")
    first, second, third = us.secrets.factory_pile
    us.put(character="f4").moves("move character f4 f5, skip")
    assert us.offered() == [f"keep {first}", f"keep {second}", f"keep {third}"]
    us.play(f"keep {second}").put(character="f4").begins().moves("move character f4 f5, skip")
    assert (us.asked(), us.factory_card) == ("end", second)
    us.put(character="f4")
    assert them.put(character="g5").begins().moves("move character g5 f5, skip").offered() == [
        f"keep {first}",
        f"keep {third}",
    ]


def test_no_factory_card_for_a_mech_or_for_passing_through():
    us = alone().put(character="f4", speed="e6").moves("move mech e6 f5, move character f4 f5, onward g5")
    assert us.asked() == "end" and "no factory card" in us.begins().refusal("choose factory")


@pytest.mark.parametrize(("defence", "asked"), [(0, "factory"), (1, "end")])
def test_factory_card_waits_for_the_combat_to_be_won(defence, asked):
    us, them = sit("saxony", "rusviet")
    them.put(speed="f5")
    fight(us.put(character="f4").moves("move character f4 f5, skip"), 0, them, defence)
    assert us.asked() == asked


@pytest.mark.parametrize(
    "card", [card for card in LEVEL.factory_cards.values() if card.id != 1], ids=lambda card: card.title
)
def test_each_factory_card_costs_and_gives_just_what_it_says_with_no_bonus_from_the_mat(card):
    for index, gain in enumerate(card.gains):
        us, them = sit("saxony", "nordic")
        them.has(recruits="upgrade deploy build enlist")
        before = holdings(us.put(monument="f4", armory="e6").has(factory_card=card.id, recruits="upgrade"))
        us.play("choose factory")
        assert +holdings(takes_everything(us.play(us.offered()[index]))) == after(before, card.cost, gain)
    for track, count in card.cost.items():
        poor = alone().has(factory_card=card.id, **{"hand": ()} if track == "cards" else {track: count - 1})
        assert poor.play("choose factory").asked() == "bottom"


def test_factory_production_ignores_the_mill_the_upgrade_and_the_price_of_many_workers():
    us = (
        alone()
        .put(workers="b7 b7 b8 d6 d6 d6", mill="b7")
        .has(factory_card=1, hand=(4,), upgrades={"produce": "deploy"})
    )
    us.play("choose factory, use produce, discard 4")
    assert us.refusal("produce 3 b7")
    us.play("produce 2 b7, produce 3 d6")
    assert (us.asked(), us.coins, us.power, us.popularity, us.position.discards) == ("bottom", 4, 1, 2, (4,))


@pytest.mark.parametrize(
    ("piece", "speed", "steps"),
    [("character", False, 2), ("worker", False, 2), ("character", True, 3), ("worker", True, 2)],
)
def test_factory_cards_bottom_action_moves_one_unit_twice_and_a_fighter_with_speed_three_times(piece, speed, steps):
    us = alone().put(character="f4", workers="f4", **{"speed": "a8"} if speed else {}).has(factory_card=6)
    us.play(f"choose factory, skip, use move, move {piece} f4 f5")
    assert not us.offered("move")
    assert us.play(", ".join(["onward g5", "onward g6"][: steps - 1])).asked() == "end"


def test_factory_move_stops_for_encounters_and_combats():
    us = alone().put(character="b8").has(factory_card=6).play("choose factory, skip, use move, move character b8 c7")
    assert us.asked() == "encounter"
    us, them = sit("saxony", "rusviet")
    them.put(character="f5")
    us.put(character="f4").has(factory_card=6).play("choose factory, skip, use move, move character f4 f5")
    assert us.asked() == "bid"
