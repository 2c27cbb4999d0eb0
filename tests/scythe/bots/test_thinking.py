"""The normal and the hard player."""

import pickle
from collections import Counter
from random import Random

import numpy as np
import pytest

import tabletop
from tabletop.core import simulation
from tabletop.scythe.bots import BOTS
from tabletop.scythe.bots.coaching import coach
from tabletop.scythe.bots.evaluation import economy_value, forecast
from tabletop.scythe.bots.evaluation.economy import VILLAGE
from tabletop.scythe.bots.evaluation.position_value import Evaluation
from tabletop.scythe.bots.evaluation.weights import TUNED
from tabletop.scythe.rules.imagine import imagine
from tests.scythe.bots import contest, soak, tune
from tests.scythe.rules.europa import FIVE_STARS, alone, fight, sit

both = pytest.mark.parametrize("level", ["normal", "hard"])


def plays_on(side, level):
    """To the end of its turn or of the game, or to a combat."""
    while side.asked() not in ("end", "bid", None):
        side.play(str(BOTS[level](side.match.view(side.seat), 0)))
    return side


def erratic_game(seed, decisions):
    """Easy bots that often slip, so that the positions are not only those that a planner would reach."""
    match, chance = tabletop.new_game("scythe", seed, **soak.options_for(seed)), Random(seed)
    while (seats := match.to_act()) and match.played() < decisions:
        yield match, seats[-1]
        slip = chance.random() < 0.15
        match.apply(seats[-1], simulation.choose(match, seats[-1], "random" if slip else "easy"))


def test_choices_and_hints_are_legal_and_depend_on_the_view_alone():
    asked, changed = Counter(), 0
    for match, seat in erratic_game(3, 900):
        view = match.view(seat)
        kind = view.position.tasks[0].kind
        if asked[kind] and match.played() % 23:
            continue
        asked[kind] += 1
        twin = match.copy()
        twin.state = imagine(view, match.played() + 1)
        changed += twin.state.play.secrets.hands != match.state.play.secrets.hands
        answers = [BOTS["normal"](view, 5), BOTS["hard"](view, 5), coach.hint(view, 5)]
        assert answers[0] in match.legal_actions(seat) and str(answers[1]) == answers[2].actions[0]
        forecast._forecast.cache_clear()
        economy_value.appraiser_for.cache_clear()
        sent = pickle.loads(pickle.dumps(twin.view(seat)))
        assert [BOTS["normal"](sent, 5), BOTS["hard"](sent, 5), coach.hint(sent, 5)] == answers
        for action in answers[2].actions:
            twin.apply(seat, action)
    assert asked.keys() >= {"section", "move", "cargo", "bid", "encounter", "pay", "produce", "deploy"}
    assert changed > asked.total() / 2


def short_of_metal(side):
    return side.put(workers="b7 b7 b7 b8 b8").stock("b7", metal=2).has(section="produce")


@both
def test_it_trades_for_the_metal_that_a_mech_lacks(level):
    assert plays_on(short_of_metal(alone()), level).mechs() == 1


@both
def test_it_takes_the_factory_card_that_is_a_step_away(level):
    assert plays_on(alone().put(character="e6"), level).factory_card is not None


def neighbours(power, hand, rival_power, rival_hand):
    bot, rival = sit("saxony", "nordic")
    bot.put(speed="e6").has(power=power, hand=hand)
    rival.put(character="f5").has(power=rival_power, hand=rival_hand)
    return bot, rival


@both
def test_it_attacks_the_weak_and_not_the_strong(level):
    assert plays_on(neighbours(7, (2, 5), 2, ())[0], level).asked() == "bid"
    assert plays_on(neighbours(2, (2,), 7, (3, 3))[0], level).asked() == "end"


@both
@pytest.mark.parametrize(("rivals_coins", "ends"), [(0, True), (60, False)])
def test_it_places_its_sixth_star_only_to_win(level, rivals_coins, ends):
    bot, rival = sit("saxony", "nordic")
    bot.has(stars=FIVE_STARS, power=14)
    rival.has(coins=rivals_coins)
    assert (plays_on(bot, level).match.result() is not None) == ends


def test_hard_spreads_out_before_the_star_that_wins():
    side = alone().has(stars=("upgrades", "mechs", "structures", "workers", "combat"), recruits="upgrade deploy build")
    side.put(workers="b7 b7 b7 b7").stock("b7", food=3).has(popularity=8)
    held = len(side.territories())
    assert plays_on(side, "hard").match.result().winners == (side.seat,) and len(side.territories()) >= held + 2


@both
def test_a_beaten_seaworthy_mech_stays_on_a_lake(level):
    rival, bot = sit("saxony", "nordic")
    bot.put(seaworthy="f5")
    fight(rival.put(speed="e6").moves("move mech e6 f5, skip"), 1, bot, 0)
    plays_on(bot, level)
    assert bot.where("mechs") in ("g4", "e5", "f6")


@both
@pytest.mark.parametrize(("rivals_power", "choice"), [(3, "use artillery"), (0, "skip")])
def test_it_fires_artillery_only_at_a_rival_with_power(level, rivals_power, choice):
    bot, rival = sit("nordic", "saxony")
    rival.put(character="f5").has(power=rivals_power)
    bot.put(artillery="e6").moves("move mech e6 f5, skip")
    assert str(BOTS[level](bot.match.view(bot.seat), 0)) == choice


@pytest.mark.parametrize(("faction", "in_reach"), [("nordic", True), ("saxony", False)])
def test_only_swimmers_count_on_a_village_over_the_river(faction, in_reach):
    side = alone(faction).put(workers="h2 h2")
    assert (VILLAGE in Evaluation(side.match.view(side.seat), TUNED).present().near) == in_reach


def bids(side):
    view = side.match.view(side.seat)
    return Counter(BOTS["hard"](view, seed).total() for seed in range(40))


def test_both_sides_of_a_combat_mix_their_bids():
    attacker, defender = neighbours(7, (3, 5), 5, (3, 4))
    attacker.moves("move mech e6 f5, skip")
    for side in (attacker, defender):
        made = bids(side)
        assert len(made) > 1 and max(made.values()) <= 34


def test_it_does_not_waste_its_strength_on_a_rival_who_has_little():
    attacker, _defender = neighbours(7, (2, 5), 2, ())
    made = bids(attacker.moves("move mech e6 f5, skip"))
    assert made.most_common(1)[0][0] == 2 and max(made) < 9


def test_a_contest_reports_a_game_that_normal_wins(capsys):
    contest.main(["normal,easy", "--games", "1", "--seed", "1"])
    printed = capsys.readouterr().out
    assert "normal: won 1 " in printed and "easy: won 0 " in printed


def test_the_interval_is_wilsons():
    assert contest.interval(30, 40) == pytest.approx((0.598, 0.858), abs=0.001)


def test_tuning_keeps_shares_below_one():
    more = tune.changed(TUNED, 2)
    assert more.star == pytest.approx(7.389 * TUNED.star, rel=0.01) and TUNED.discount < more.discount < 1


def test_calibration_finds_the_signs_that_tell_the_winner():
    lot = np.random.default_rng(0)
    games = lot.normal(size=(500, 3, 4))
    winners = (games[:, :, 1] + lot.gumbel(size=(500, 3))).argmax(axis=1)
    fitted = tune.fit([(signs, signs[winner]) for signs, winner in zip(games, winners, strict=True)])
    assert fitted == pytest.approx((0, 1, 0, 0), abs=0.2)
