"""Whole games."""

import os
import subprocess
import sys
from random import Random

import pytest

import tabletop
from tabletop.core import simulation
from tabletop.scythe.bots.easy.easy_player import decide
from tabletop.scythe.bots.easy.steps import homeland
from tabletop.scythe.rules.actions import SKIP, Bid
from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.scythe.rules.imagine import imagine
from tests.scythe.bots import soak
from tests.scythe.rules.europa import alone, fight, sit


def against_idlers(match):
    """Seat 0 is the bot, and the rest do nothing but defend with all they have. Gives where its fighters went."""
    visited = set()
    while (seats := match.to_act()) and match.state.rounds() < soak.MOST_ROUNDS:
        legal = match.legal_actions(seats[0])
        if seats[0] == 0:
            match.apply(0, simulation.choose(match, 0, "easy"))
            visited.update(match.state.play.position.players[0].fighters())
        elif isinstance(legal[0], Bid):
            match.apply(seats[0], max(legal, key=Bid.total))
        else:
            match.apply(seats[0], SKIP if SKIP in legal else legal[0])
    return visited - {NOWHERE}


@pytest.mark.parametrize(("faction", "mat"), soak.PAIRS)
def test_every_pair_builds_leaves_its_peninsula_and_places_a_sixth_star(faction, mat):
    seed = soak.PAIRS.index((faction, mat))
    match = tabletop.new_game("scythe", seed, factions=[faction], mats=[mat], house_rules=["all-pairs"])
    visited, position = against_idlers(match), match.view().position
    bot = position.players[0]
    assert len(bot.stars) == 6 and bot.built()
    assert visited - homeland(position.level.map, bot.home)


@pytest.mark.parametrize("guards", [{}, {"character": "b7", "speed": "b8", "riverwalk": "c7"}])
def test_it_breaks_out_of_a_siege_and_finishes(guards):
    bot, besieger = sit("saxony", "polania")
    bot.put(workers="")
    besieger.put(workers="b7 b7 b8 b8 c7", **guards).has(power=15, hand=(5, 5, 5, 4, 4))
    against_idlers(bot.match)
    assert len(bot.stars) == 6


@pytest.mark.parametrize("seed", range(6))
def test_it_beats_three_random_players(seed):
    match, seat = tabletop.new_game("scythe", seed, players=4), seed % 4
    simulation.play_out(match, ["easy" if other == seat else "random" for other in range(4)])
    assert match.result().winners == (seat,)


def test_its_choice_is_the_same_when_only_the_secrets_of_others_change():
    match, changed = tabletop.new_game("scythe", 3, factions=["togawa", "albion"], players=4), 0
    while seats := match.to_act():
        view, twin = match.view(seats[0]), match.copy()
        twin.state = imagine(view, match.played())
        changed += twin.state.play.secrets.hands != match.state.play.secrets.hands
        choice = decide(view, match.bot_seed())
        assert decide(twin.view(seats[0]), match.bot_seed()) == choice
        match.apply(seats[0], choice)
    assert changed > match.played() / 2


@pytest.mark.parametrize(("faction", "placed"), [("albion", "use flag"), ("togawa", "lay")])
def test_it_places_a_flag_or_trap_but_not_next_to_its_base(faction, placed):
    first_step = {"albion": "f1 f2", "togawa": "h8 h7"}[faction]
    at_home, abroad = alone(faction), alone(faction).put(character="f4")
    assert at_home.moves(f"move character {first_step}").match.suggest(0, "easy") == SKIP
    assert str(abroad.moves("move character f4 e4").match.suggest(0, "easy")).startswith(placed)


def test_it_lays_its_traps_in_no_fixed_order():
    view = alone("togawa").put(character="f4").moves("move character f4 e4").match.view(0)
    assert len({decide(view, seed) for seed in range(20)}) == 4


def test_it_rearms_and_takes_ronins_power():
    bot, rival = sit("togawa", "polania")
    rival.put(character="g6")
    bot.put(shinobi="f8", ronin="h7").laid(sprung=True, coins="g6").moves("move mech f8 g6, skip")
    assert str(bot.match.suggest(0, "easy")) == "use ronin"
    fight(bot.play("use ronin"), 0, rival, 0)
    assert str(bot.match.suggest(0, "easy")) == "use rearm"


@pytest.mark.parametrize(("trap", "other_way"), [("g6", "e7"), ("e7", "g6")])
def test_it_goes_round_an_armed_trap_on_its_way_to_the_factory(trap, other_way):
    bot, togawa = sit("polania", "togawa")
    bot.position.tokens = ()
    togawa.laid(coins=trap)
    assert str(bot.put(character="f7").moves().match.suggest(0, "easy")) == f"move character f7 {other_way}"


def test_one_seed_gives_one_game_in_any_process():
    script = (
        "import tabletop; from tabletop.core.simulation import play_out;"
        "match = tabletop.new_game('scythe', 1, players=5); play_out(match, ['easy'] * 5);"
        "print(*(step.action for step in match.steps()))"
    )
    one, other = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": hashing})
        for hashing in "12"
    )
    assert one == other and b"deploy riverwalk" in one


def test_a_short_soak_passes(capsys):
    assert soak.main(["--games", "4"]) == 0
    assert "Ended by a sixth star: 4 of 4 games" in capsys.readouterr().out


def test_the_soak_fails_on_a_broken_invariant(monkeypatch, capsys):
    def broken(match):
        assert match.played() < 20, "a seventh star"

    monkeypatch.setattr(soak, "check", broken)
    assert soak.report([soak.play(5)]) == 1
    printed = capsys.readouterr().out
    assert "Seed 5 failed" in printed and "a seventh star" in printed


def test_294_seeds_of_the_soak_hold_every_pair_at_every_number_of_players():
    dealt = map(soak.options_for, range(37, 37 + 294))
    assert len({(len(options["mats"]), options["factions"][0], options["mats"][0]) for options in dealt}) == 294


def test_it_can_take_over_at_any_decision_of_an_erratic_player():
    match, chance, asked = tabletop.new_game("scythe", 2, players=5), Random(2), set()
    while (seats := match.to_act()) and match.played() < 3000:
        legal, choice = match.legal_actions(seats[0]), simulation.choose(match, seats[0], "easy")
        assert choice in legal
        asked.add(match.state.play.position.tasks[0].kind)
        match.apply(seats[0], chance.choice((choice, chance.choice(legal))))
    assert asked >= {"cargo", "bid", "encounter", "pay", "build"}
