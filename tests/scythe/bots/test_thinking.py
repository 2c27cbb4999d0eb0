"""The normal and the hard player."""

import pickle
from collections import Counter
from random import Random

import pytest

import tabletop
from tabletop.core import simulation
from tabletop.scythe.bots import BOTS
from tabletop.scythe.bots.coaching import coach
from tabletop.scythe.bots.search import planning, replies, searching_player, trips
from tabletop.scythe.bots.search.lines import line_from
from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.rules.imagine import imagine
from tests.scythe.bots import contest, raider, soak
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
        if asked[kind] and match.played() % 61:
            continue
        asked[kind] += 1
        twin = match.copy()
        twin.state = imagine(view, match.played() + 1)
        changed += twin.state.play.secrets.hands != match.state.play.secrets.hands
        answers = [BOTS["normal"](view, 5), BOTS["hard"](view, 5), coach.hint(view, 5)]
        assert answers[0] in match.legal_actions(seat) and (kind == "bid" or str(answers[1]) == answers[2].actions[0])
        replies._answers.clear()
        sent = pickle.loads(pickle.dumps(twin.view(seat)))
        assert [BOTS["normal"](sent, 5), BOTS["hard"](sent, 5), coach.hint(sent, 5)] == answers
        for action in answers[2].actions:
            twin.apply(seat, action)
    assert asked.keys() >= {"section", "move", "cargo", "bid", "encounter", "pay", "produce", "deploy"}
    assert changed > asked.total() / 2


def short_of_metal(side):
    return side.put(workers="b7 b7 b7 b8 b8").stock("b7", metal=2).has(section="produce")


def test_hard_trades_for_the_metal_that_a_mech_lacks():
    assert plays_on(short_of_metal(alone()), "hard").mechs() == 1


def beside_the_factory():
    """The character has nothing else to go to."""
    side = alone().put(character="e6").has(section="trade")
    side.position.tokens = ()
    return side.moves()


@both
def test_it_takes_the_factory_card_that_is_a_step_away(level):
    assert plays_on(beside_the_factory(), level).factory_card is not None


def neighbours(power, hand, rival_power, rival_hand):
    bot, rival = sit("saxony", "nordic")
    bot.put(speed="e6").has(power=power, hand=hand)
    rival.put(character="f5").has(power=rival_power, hand=rival_hand)
    return bot, rival


@both
def test_it_attacks_the_weak_and_not_the_strong(level):
    strong, _weak = neighbours(7, (2, 5), 2, ())
    assert plays_on(strong.has(stars=FIVE_STARS).moves(), level).asked() == "bid"
    assert plays_on(neighbours(2, (2,), 7, (3, 3))[0].moves(), level).asked() == "end"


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


def test_a_beaten_seaworthy_mech_weighs_each_lake():
    rival, bot = sit("saxony", "nordic")
    bot.put(seaworthy="f5")
    fight(rival.put(speed="e6").moves("move mech e6 f5, skip"), 1, bot, 0)
    plans = planning.plans(line_from(bot.match.view(bot.seat)), searching_player.HARD._replace(width=9))
    assert {str(plan.actions()[0]).split()[2] for plan in plans} == {"g4", "e5", "f6", "i1"}


@both
@pytest.mark.parametrize(("rivals_power", "choice"), [(3, "use artillery"), (0, "skip")])
def test_it_fires_artillery_only_at_a_rival_with_power(level, rivals_power, choice):
    bot, rival = sit("nordic", "saxony")
    rival.put(character="f5").has(power=rivals_power)
    bot.put(artillery="e6").moves("move mech e6 f5, skip")
    assert str(BOTS[level](bot.match.view(bot.seat), 0)) == choice


def test_a_sketch_shows_what_playing_the_route_does():
    compared = 0
    for match, seat in erratic_game(5, 700):
        if match.view(seat).position.tasks[0].kind != "move" or match.played() % 3:
            continue
        line = line_from(match.view(seat))
        ways = trips.Ways(line)
        for route in [route for route in ways.plain() if route.path[-1] not in ways.contested][::3]:
            played, sketched = trips.travelled(line, route), trips.sketch(line.position, seat, route)
            if played.asked() == "move" and not line.position.level.map.lakes.count(route.path[-2]):
                units = [sorted(one.players[seat].units[5:]) for one in (played.position, sketched)]
                assert units[0] == units[1] and played.position.goods == sketched.goods
                assert played.position.players[seat].units[route.unit] == route.path[-1] or route.unit >= 5
                compared += 1
    assert compared > 40


def about_to_lose():
    """Nordic needs one victory, and stands beside a mech that cannot defend itself. Saxony could walk away."""
    bot, rival = sit("saxony", "nordic")
    bot.put(riverwalk="e6", workers="b7 b7 b8").has(power=0, hand=(), coins=20, stars=FIVE_STARS[:4])
    rival.put(character="f5").has(stars=FIVE_STARS, power=7, hand=(5,), coins=16, factory_card=3, section="factory")
    return bot, rival


def test_the_answers_show_a_rival_who_ends_the_game():
    bot, rival = about_to_lose()
    bot.play("choose bolster, use power, take 2 power")
    rival.has(coins=40)
    line = line_from(bot.match.view(bot.seat))
    answer = replies.answer_to(line.then(line.options()[0]))
    assert not answer.position.tasks and answer.value.win == 0


def test_hard_does_not_leave_a_rival_the_sixth_star():
    bot, _rival = about_to_lose()
    assert named("e6") not in plays_on(bot, "hard").fighters()


def test_hard_does_not_leave_a_heap_of_resources_to_a_raider():
    bot, rival = sit("saxony", "nordic")
    bot.put(workers="e7 b7").stock("e7", metal=3, food=4).has(section="trade")
    rival.put(speed="g3")
    assert sum(plays_on(bot, "hard").pile("e7").values()) < 4 or named("e7") in bot.fighters()


def test_hard_remembers_answers_without_changing_its_mind():
    line = line_from(about_to_lose()[0].match.view(0))
    plans = planning.plans(line, searching_player.HARD)
    replies._answers.clear()
    fresh, remembered = ([plan.worth for plan in replies.foreseen(plans, searching_player.HARD)] for _ in range(2))
    assert fresh == remembered != [plan.worth for plan in plans]


def test_hard_finishes_a_late_game_although_it_has_no_coin():
    bot, rival = sit("saxony", "nordic")
    bot.position.turn += 2 * 32
    bot.has(stars=("upgrades", "mechs", "workers", "combat", "combat"), recruits="upgrade deploy build")
    bot.put(workers="b7 b7 b7 b7 b8 b8 b8 b8").has(coins=0, popularity=14, power=4)
    for _turn in range(6):
        if plays_on(bot, "hard").match.result():
            break
        bot.play("end")
        rival.passes()
    assert bot.match.result().winners == (bot.seat,)


@both
def test_albion_wastes_no_flag_beside_its_base(level):
    side = alone("albion").moves("move character f1 f2")
    assert str(BOTS[level](side.match.view(side.seat), 0)) == "skip"


def test_togawa_lays_any_of_its_traps():
    side = alone("togawa").put(character="f7").has(section="trade").moves("move character f7 e7")
    view = side.match.view(side.seat)
    laid = {str(searching_player.any_trap(line_from(view), line_from(view).options()[0], seed)) for seed in range(30)}
    assert laid == set(side.offered("lay"))


def test_the_raider_robs_a_heap_and_bids_all_it_has():
    bot, rival = neighbours(7, (2, 5), 2, ())
    rival.stock("f5", oil=2)
    while bot.asked() != "bid":
        bot.play(str(raider.decide(bot.match.view(bot.seat), 0)))
    assert str(raider.decide(bot.match.view(bot.seat), 0)) == "bid 7 5"


def test_a_contest_reports_a_game_that_normal_wins(capsys):
    contest.main(["normal,easy", "--games", "1", "--seed", "1"])
    printed = capsys.readouterr().out
    assert "normal: won 1 " in printed and "easy: won 0 " in printed


def test_the_interval_is_wilsons():
    assert contest.interval(30, 40) == pytest.approx((0.598, 0.858), abs=0.001)


def test_normal_never_lapses_into_a_section_that_does_nothing():
    side = alone().has(coins=0)
    view = side.match.view(side.seat)
    assert {"choose trade", "choose bolster"} <= set(map(str, side.match.legal_actions(side.seat)))
    assert {str(BOTS["normal"](view, seed)) for seed in range(20)} == {"choose move", "choose produce"}
