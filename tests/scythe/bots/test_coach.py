"""Hints, verdicts and prospects."""

import pytest

import tabletop
from tabletop.core import simulation
from tabletop.scythe.bots.coaching import coach, costs, phrases
from tabletop.scythe.bots.network.network import Value
from tabletop.scythe.rules.actions import parse
from tests.scythe.bots.test_thinking import beside_the_factory, neighbours, short_of_metal
from tests.scythe.rules.europa import FIVE_STARS, alone, fight, sit


def hint(side):
    return coach.hint(side.match.view(side.seat), 0)


def judge(side, script):
    return coach.judge(side.match.view(side.seat), script.split(", "), 0)


def test_a_hint_is_the_whole_turn_with_its_reason():
    side = short_of_metal(alone())
    given = hint(side)
    assert given.reason.startswith("It deploys mech 1 of 4 this turn.")
    assert given.actions[-1] == "end" and side.play(", ".join(given.actions)).mechs() == 1


def test_a_hint_stops_where_chance_begins():
    side = beside_the_factory()
    given = hint(side)
    assert side.play(", ".join(given.actions)).asked() == "factory" and "factory card" in given.reason


def test_a_hint_stops_where_a_neighbour_decides():
    side, neighbour = sit("saxony", "nordic")
    neighbour.has(recruits="deploy")
    short_of_metal(side).play("choose trade")
    side.play(", ".join(hint(side).actions))
    assert neighbour.asked() == "gain"


def test_a_blunder_costs_more_than_a_good_turn():
    side = short_of_metal(alone())
    good, idle = judge(side, ", ".join(hint(side).actions)), judge(side, "choose bolster, skip, end")
    assert good.cost == 0 and good.played == good.better == idle.better
    assert idle.cost > 0.02 and idle.played == "Choose Bolster and do nothing" and "mech" in idle.reason


def test_a_hopeless_attack_is_a_blunder():
    side, _rival = neighbours(1, (), 7, (3, 3))
    rash = judge(side, "choose move, use move, move mech e6 f5, skip, bid 1")
    assert rash.played == "Move a mech to the Factory (attacking Nordic)"
    assert rash.cost > 0.03 and "Factory" not in rash.better


def test_ending_a_game_that_is_lost_gives_away_all_that_was_left():
    side, rival = sit("saxony", "nordic")
    side.has(stars=FIVE_STARS, power=14)
    rival.has(coins=30)
    verdict = judge(side, "choose bolster, use power, take 2 power")
    assert verdict.cost > 0.3 and "sixth star" in verdict.reason


def test_a_bid_is_judged_by_itself():
    side, _rival = neighbours(7, (2, 5), 4, ())
    side.has(stars=FIVE_STARS, coins=20).moves("move mech e6 f5, skip")
    enough, nothing = judge(side, "bid 0 5"), judge(side, "bid 0")
    assert enough.cost == 0 < nothing.cost and nothing.played == "Bid 0 power"
    assert nothing.reason.startswith("Your 0 could lose the combat. In favour of the better move: It wins the")


def test_a_bid_above_what_is_certain_is_told_what_it_could_have_kept():
    side, _rival = neighbours(7, (5, 5), 2, ())
    side.moves("move mech e6 f5, skip")
    verdict = judge(side, "bid 7 5")
    assert verdict.better_actions == ("bid 2",) and verdict.cost > 0
    assert "wins the combat as surely as yours" in verdict.reason
    assert "at most 2" in verdict.reason and "saves 5 power and a card worth 5" in verdict.reason


def test_the_middle_of_a_turn_is_not_judged():
    side = short_of_metal(alone()).play("choose trade")
    assert judge(side, "skip, end") is None
    assert judge(side.play("use resources, gain metal b7, gain metal b7"), "skip, end") is None


def test_the_bottom_action_after_a_combat_is_judged():
    side, rival = neighbours(7, (5, 5), 0, ())
    side.put(workers="b7 b8").stock("b7", food=3).moves("move mech e6 f5, skip")
    fight(side, "1", rival, "0")
    verdict = judge(side, "skip, end")
    assert verdict.better_actions[0] == "use enlist" and verdict.played_actions == ("skip", "end")
    assert verdict.cost > 0 and "recruit 1 of 4" in verdict.reason


def test_a_turn_is_judged_up_to_the_factory_cards_and_the_card_by_itself():
    side = alone().put(character="e6")
    assert judge(side, "choose move, use move, move character e6 f5, skip, keep 1, end").played_actions[-1] == "skip"
    side.moves("move character e6 f5, skip")
    verdicts = [judge(side, f"{keep}, end") for keep in side.offered("keep")]
    assert min(verdict.cost for verdict in verdicts) == 0 and len({verdict.played for verdict in verdicts}) == 3


def test_moves_that_differ_in_a_detail_do_not_read_alike():
    position = alone().put(workers="b7 b8").position
    lines = [[parse(one) for one in ("choose trade", "use resources", f"gain oil {at}")] for at in ("b7", "b8")]
    assert phrases.contrasted(position, *lines) == (
        "Trade for 1 oil (1 oil on the mountain at b7)",
        "Trade for 1 oil (1 oil on the tundra at b8)",
    )
    assert phrases.contrasted(position, lines[0], lines[0]) is None


def test_waste_costs_something_in_a_game_that_is_nearly_won_but_never_more_than_there_was():
    assert costs.cost_of(Value(0.999, 30), Value(0.999, 40)) == pytest.approx(0.03)
    assert costs.cost_of(Value(0.01, -40), Value(0.02, -30)) == 0.02
    assert costs.cost_of(Value(1, 5, True), Value(1, 15, True)) == 0


def test_prospects_add_up_to_one_and_end_with_the_winner():
    match = tabletop.new_game("scythe", 1, players=3)
    first = coach.prospects(match.view(None))
    assert sum(first) == pytest.approx(1) and all(0.05 < chance < 0.7 for chance in first)
    simulation.play_out(match, ["easy"] * 3)
    assert coach.prospects(match.view(None)) == [seat in match.result().winners for seat in range(3)]


def test_prospects_favour_the_richer_player():
    side, _rival = sit("saxony", "nordic")
    before = coach.prospects(side.match.view(None))[0]
    assert coach.prospects(side.has(coins=25).match.view(None))[0] > before + 0.1
