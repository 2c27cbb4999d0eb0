"""Situations with an obvious right answer."""

from tabletop.scythe.bots import routes
from tabletop.scythe.bots.easy.easy_player import decide
from tabletop.scythe.rules.content.hexes import named
from tests.scythe.rules.europa import alone, sit


def choices(side):
    view = side.match.view(side.seat)
    return {str(decide(view, seed)) for seed in range(30)}


def plays_on(side, seed=0):
    """To the end of its turn, or to a combat."""
    while side.asked() not in ("end", "bid"):
        side.play(str(decide(side.match.view(side.seat), seed)))
    return side


def test_it_reveals_an_objective_that_is_met():
    assert choices(alone().has(objectives=(13,)).put(workers="b7 b7 b7 b7 b7 b7")) == {"reveal 13"}


def test_it_trades_for_what_the_bottom_action_lacks_and_deploys_riverwalk_first():
    bot = plays_on(alone().stock("b7", metal=2).play("choose trade"))
    assert bot.abilities == ("dominate", "riverwalk")


def test_it_builds_where_the_bonus_tile_pays():
    bot = alone().put(workers="b7 d6 c7").stock("b7", wood=3)
    bot.position.tile = "on-tunnels"
    bot.play("choose bolster, skip, use build")
    assert {choice.split()[-1] for choice in choices(bot)} == {"d6"}


def test_it_does_not_pay_for_a_structure_that_has_nowhere_to_go():
    bot = alone().put(mill="b7", armory="b8").stock("b7", wood=3)
    assert choices(bot.play("choose bolster, skip")) == {"skip"}


def test_the_character_steps_onto_an_encounter():
    assert plays_on(alone().put(character="b7").moves()).where("character") == "c7"


def test_the_character_stops_at_the_factory_and_keeps_a_card():
    bot = plays_on(alone().put(character="e6", speed="b7").moves())
    assert bot.where("character") == "f5" and bot.factory_card is not None


def test_resources_are_not_left_unguarded():
    bot = alone().stock("b8", oil=3)
    assert choices(bot.moves("move worker b8 b7")) == {"carry 3 oil"}


def test_it_spreads_out_when_the_end_is_near():
    bot, rival = sit("saxony", "nordic")
    bot.put(workers="e7 e7 e7 e7 e7 e7 e7 e7").has(popularity=8)
    rival.has(stars=("upgrades", "mechs", "structures", "recruits", "combat"))
    assert len(plays_on(bot.moves()).territories()) == 3


def neighbours(power, hand, rival_power, rival_hand):
    bot, rival = sit("saxony", "nordic")
    bot.put(speed="e6").has(power=power, hand=hand)
    rival.put(character="f5").has(power=rival_power, hand=rival_hand)
    return bot, rival


def test_it_attacks_the_weak_and_bids_enough_but_not_always_alike():
    bot, _rival = neighbours(7, (2, 5), 3, ())
    assert plays_on(bot.moves()).asked() == "bid"
    totals = [sum(map(int, bid.split()[1:])) for bid in choices(bot)]
    assert len(set(totals)) > 1 and 3 <= max(totals) < 7


def test_it_leaves_the_strong_alone():
    bot, _rival = neighbours(2, (2,), 7, (3, 3))
    assert plays_on(bot.moves()).asked() == "end"


def test_a_hopeless_defender_bids_just_enough_for_the_losers_card():
    attacker, bot = neighbours(7, (5,), 3, ())
    attacker.moves("move mech e6 f5, skip")
    assert choices(bot) == {"bid 1"}


def test_distances_follow_rivers_one_way_and_tunnels():
    bot = alone()

    def steps(origin, goal):
        return routes.distances_to(bot.position, bot.seat, named(goal)).get(named(origin))

    assert (steps("a8", "c7"), steps("c7", "c6"), steps("d6", "g3")) == (2, None, 1)
    bot.put(riverwalk="b7")
    assert (steps("c7", "c6"), steps("c6", "c7")) == (1, 2)
