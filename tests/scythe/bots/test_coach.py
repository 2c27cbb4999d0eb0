"""Hints, verdicts and prospects."""

import re

import pytest

import tabletop
from tabletop.core import simulation
from tabletop.scythe.bots.coaching import coach
from tests.scythe.bots.test_thinking import beside_the_factory, erratic_game, neighbours, short_of_metal
from tests.scythe.rules.europa import FIVE_STARS, alone, sit


def hint(side):
    return coach.hint(side.match.view(side.seat), 0)


def judge(side, script):
    return coach.judge(side.match.view(side.seat), script.split(", "), 0)


def test_a_hint_is_the_whole_turn_with_its_reason():
    side = short_of_metal(alone())
    given = hint(side)
    assert given.reason.endswith("because that deploys a mech in this same turn.")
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
    assert idle.cost > 0.02 and idle.played == "choose Bolster and do nothing" and "mech" in idle.reason


def test_a_hopeless_attack_is_a_blunder():
    side, _rival = neighbours(1, (), 7, (3, 3))
    rash = judge(side, "choose move, use move, move mech e6 f5, skip, bid 1")
    assert rash.played == "move a mech to the Factory"
    assert rash.cost > 0.03 and "Factory" not in rash.better


def test_ending_a_game_that_is_lost_gives_away_all_that_was_left():
    side, rival = sit("saxony", "nordic")
    side.has(stars=FIVE_STARS, power=14)
    rival.has(coins=30)
    verdict = judge(side, "choose bolster, use power, take 2 power")
    assert verdict.cost > 0.3 and "sixth star" in verdict.reason


def test_a_bid_is_judged_by_itself():
    side, _rival = neighbours(7, (2, 5), 4, ())
    side.moves("move mech e6 f5, skip")
    enough, nothing = judge(side, "bid 0 5"), judge(side, "bid 0")
    assert enough.cost < 0.01 and nothing.cost > 0.02 and nothing.played == "bid 0 power"


def test_the_middle_of_a_turn_is_not_judged():
    assert judge(short_of_metal(alone()).play("choose trade"), "skip, end") is None


def test_any_turn_can_be_judged():
    runs = []
    for match, seat in erratic_game(4, 420):
        runs.append((seat, match.view(seat)))
    played = [str(step.action) for step in match.steps()]
    starts = [n for n, (_seat, view) in enumerate(runs) if view.position.tasks[0].kind == "section"]
    verdicts = []
    for start in starts[::4]:
        seat, view = runs[start]
        end = next((n for n in range(start, len(runs)) if runs[n][0] != seat), len(runs))
        verdicts.append(coach.judge(view, played[start:end], 0))
    verdicts = [verdict for verdict in verdicts if verdict]
    assert len(verdicts) > 10
    assert all(0 <= verdict.cost <= 1 and re.fullmatch(r"[A-Z][^.{}]+\.", verdict.reason) for verdict in verdicts)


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
