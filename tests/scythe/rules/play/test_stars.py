"""Each star, and each way in which the sixth ends the game."""

import pytest

from tabletop.scythe.rules.events import Met
from tests.scythe.rules.europa import FIVE_STARS, alone, fight, sit

FIVE_CUBES = {"move": "deploy", "coins": "deploy", "power": "build", "cards": "build", "popularity": "enlist"}
LAST_STEPS = {
    "upgrades": (
        lambda us: us.has(upgrades=FIVE_CUBES).stock("b7", oil=3),
        "choose produce, skip, use upgrade, upgrade produce upgrade, take 2 coins",
    ),
    "mechs": (
        lambda us: us.put(riverwalk="a8", underpass="a8", disarm="a8").stock("b7", metal=4),
        "choose trade, skip, use deploy, deploy speed b7",
    ),
    "structures": (
        lambda us: us.put(mine="f4", mill="e6", armory="f7").stock("b7", wood=3),
        "choose bolster, skip, use build, build monument b7, take 3 coins",
    ),
    "recruits": (
        lambda us: us.has(recruits="upgrade deploy enlist").stock("b7", food=3),
        "choose move, skip, use enlist, enlist build power, take 2 power, take 1 coins, take 1 cards",
    ),
    "workers": (lambda us: us.put(workers="c7 " * 7), "choose produce, use produce, produce 1 c7"),
    "popularity": (lambda us: us.has(popularity=17), "choose trade, use popularity, take 1 popularity"),
    "power": (lambda us: us.has(power=14), "choose bolster, use power, take 2 power"),
}


def is_over(us):
    return us.match.to_act() == () and us.match.result() is not None


@pytest.mark.parametrize("goal", LAST_STEPS)
def test_star_is_placed_unasked_with_the_last_step_and_not_before(goal):
    arrange, script = LAST_STEPS[goal]
    us = arrange(alone()).play("choose move, use coins, take 1 coins")
    assert not us.stars
    assert us.begins().play(script).stars == (goal,)


@pytest.mark.parametrize("goal", LAST_STEPS)
def test_any_star_may_be_the_sixth_and_the_action_is_finished_first(goal):
    arrange, script = LAST_STEPS[goal]
    us = arrange(alone().has(stars=("combat",) * 5)).play(script)
    assert is_over(us) and len(us.stars) == 6 and "over" in us.refusal("end")


def test_star_is_never_lost_nor_earned_twice_and_a_rival_may_earn_it_too():
    us, them = sit("saxony", "nordic")
    us.put(workers="b7 " * 4).has(power=15).play("choose bolster, use power, take 1 power")
    assert us.begins().play("choose produce, use produce, skip").power == 15 and us.stars == ("power",)
    assert us.begins().play("choose bolster, use power, take 1 power").stars == ("power",)
    assert them.has(power=15).begins().play("choose bolster, use power, take 1 power").stars == ("power",)


def test_under_paired_upgrades_the_star_comes_when_no_cube_can_move():
    us = alone(house_rules=["paired-upgrades"]).stock("b7", oil=6)
    us.has(upgrades={"move": "enlist", "power": "build", "cards": "build"})
    assert not us.play("choose produce, skip, use upgrade, upgrade popularity deploy, skip").stars
    assert us.begins().play("choose produce, skip, use upgrade, upgrade produce upgrade, skip").stars == ("upgrades",)


def test_two_stars_at_once_never_make_seven():
    us = alone().put(monument="b7").has(stars=FIVE_STARS, power=15, popularity=17)
    assert len(us.play("choose bolster, use power, take 1 power, take 1 popularity").stars) == 6


def test_sixth_star_from_a_top_action_leaves_no_bottom_action_and_no_turn_for_the_rival():
    us, them = sit("saxony", "nordic")
    us.has(stars=FIVE_STARS, power=15).stock("b7", wood=3).play("choose bolster, use power, take 1 power")
    assert is_over(us) and us.pile("b7") == {"wood": 3} and them.section is None


def test_sixth_star_from_an_objective_ends_the_game_before_any_action():
    assert is_over(alone().has(stars=FIVE_STARS, objectives=[22], factory_card=6).play("reveal 22"))


def test_sixth_star_from_an_encounter_or_a_factory_card_ends_the_turn_there():
    us = alone("polania").put(character="d4").has(stars=FIVE_STARS, popularity=17).will_meet(15)
    assert is_over(us.moves("move character d4 d5, skip, answer 1, take 1 popularity"))
    us = alone().has(stars=FIVE_STARS, popularity=17, factory_card=5)
    assert is_over(us.play("choose factory, use popularity, take 1 popularity"))


def test_sixth_star_from_a_bottom_action_comes_after_the_own_recruit_and_before_the_neighbours():
    us, them = sit("saxony", "nordic")
    them.has(recruits="build", stars=FIVE_STARS, popularity=17)
    arrange, script = LAST_STEPS["structures"]
    arrange(us.has(stars=("combat",) * 5, recruits="build")).play(f"{script}, take 1 popularity")
    assert is_over(us) and (us.coins, us.popularity, them.popularity, len(them.stars)) == (8, 3, 17, 5)


def test_each_neighbour_is_paid_and_gets_their_star_before_the_next():
    us, right, left = sit("saxony", "crimea", "polania")
    for side in (left, right):
        side.has(recruits="build", popularity=17)
    us.stock("b7", wood=3).play("choose bolster, skip, use build, build mill b7, take 3 coins")
    left.play("take 1 popularity")
    assert (len(left.stars), len(right.stars)) == (1, 0)
    right.play("take 1 popularity")
    assert (len(left.stars), len(right.stars), is_over(us)) == (1, 1, False)


def test_when_the_left_neighbours_bonus_ends_the_game_the_right_one_is_not_paid():
    us, crimea, polania = sit("saxony", "crimea", "polania")
    polania.has(recruits="build", stars=FIVE_STARS, popularity=17, coins=5)
    crimea.has(recruits="build", stars=FIVE_STARS, popularity=6, coins=22)
    us.stock("b7", wood=3).play("choose bolster, skip, use build, build mill b7, take 3 coins")
    polania.play("take 1 popularity")
    result = us.match.result()
    assert (crimea.popularity, result.scores, result.winners) == (6, (14, 41, 43), (polania.seat,))


@pytest.mark.parametrize("at", ["c7", "f5"])
def test_sixth_star_from_a_combat_settles_it_but_brings_no_encounter_or_factory_card(at):
    us, them = sit("saxony", "rusviet")
    them.put(speed=at, workers=at)
    start = {"c7": "b8", "f5": "f4"}[at]
    fight(us.put(character=start).has(stars=FIVE_STARS).moves(f"move character {start} {at}, skip"), 1, them, 1)
    them.play("take 1 cards")
    assert is_over(us) and (us.popularity, them.where("mechs"), len(them.hand)) == (1, "j4", 3)
    assert not us.seen(Met) and us.factory_card is None


@pytest.mark.parametrize("defence", [0, 1])
def test_unfought_attacker_goes_back_to_where_its_move_began_with_its_cargo_whoever_ends_the_game(defence):
    us, them = sit("saxony", "rusviet")
    them.put(character="g5", speed="e7").has(stars=FIVE_STARS).stock("g5", food=2)
    us.put(speed="f4", character="e6", workers="f4").has(stars=FIVE_STARS).stock("f4", oil=2)
    us.moves("move mech f4 f5, carry 1 workers, carry 2 oil, onward g5, carry 1 workers, carry 2 oil")
    fight(us.play("move character e6 e7, fight e7"), 0, them, defence)
    assert is_over(us) and (us.where("mechs"), us.where("workers")) == ("f4", "a8 f4")
    assert (us.pile("f4"), us.pile("g5"), them.where("character")) == ({"oil": 2}, {"food": 2}, "g5")


def test_unfought_attacker_goes_home_if_a_rival_has_retreated_to_where_it_came_from():
    us, them = sit("polania", "nordic")
    them.put(seaworthy="f5", character="h4")
    us.put(submerge="g4", character="f4").has(stars=FIVE_STARS)
    fight(us.moves("move mech g4 h4, move character f4 f5, fight f5"), 0, them, 0)
    them.play("retreat mech g4 0")
    assert is_over(us) and us.where("mechs") == "c4"
