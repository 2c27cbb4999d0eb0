"""Coins at the end, the bonus tiles and the tie-breaks."""

import pytest

from tabletop.scythe.rules.queries import scoring
from tests.scythe.rules.europa import FIVE_STARS, alone, sit

STRUCTURES = ("mine", "monument", "armory", "mill")


@pytest.mark.parametrize(
    ("popularity", "star", "territory", "pair"),
    [(0, 3, 2, 1), (6, 3, 2, 1), (7, 4, 3, 2), (10, 4, 3, 2), (12, 4, 3, 2), (13, 5, 4, 3), (18, 5, 4, 3)],
)
def test_popularity_sets_three_rates_and_thirteen_resources_are_six_pairs(popularity, star, territory, pair):
    us = alone().has(popularity=popularity, stars=FIVE_STARS).stock("b7", oil=3, food=3).stock("b8", wood=5, metal=2)
    parts = {"coins": 5, "stars": 5 * star, "territories": 2 * territory, "resources": 6 * pair}
    assert us.score() == parts | {"bonus": 0, "factory": 0, "encounters": 0, "price": 0}


def test_lakes_and_unoccupied_structures_score_but_bases_occupied_structures_and_their_resources_do_not():
    us, them = sit("polania", "nordic")
    them.put(workers="f7")
    us.put(workers="c4 c4", submerge="g4", mill="f4", mine="f7").stock("f7", oil=4).stock("e6", oil=4).stock(
        "f4", oil=2
    )
    assert (us.score()["territories"], us.score()["resources"], them.score()["resources"]) == (4, 1, 2)


@pytest.mark.parametrize(("rules", "territories", "flat"), [([], 12, 0), (["flat-factory"], 4, 3)])
def test_factory_is_three_territories_or_under_the_house_rule_one_and_three_coins(rules, territories, flat):
    us = alone(house_rules=rules).has(popularity=13)
    assert us.score()["factory"] == 0
    assert (us.put(workers="f5").score()["territories"], us.score()["factory"]) == (territories, flat)


@pytest.mark.parametrize(
    ("tile", "payouts"),
    [
        ("near-tunnels", {"b8": 0, "e4": 0, "e3": 2, "f4": 4, "f4 g5": 6, "f4 g5 f7": 6, "f4 g5 e6": 9, "f4 e3": 4}),
        ("near-lakes", {"i2": 0, "b8": 2, "d5 e4": 4, "f5": 4, "f4 g5": 6, "f4 g5 b8": 6, "f4 g5 b8 d4": 9}),
        ("near-encounters", {"f5": 0, "d4": 4, "b8": 2, "c6": 4, "c6 d8": 6, "c6 d8 h7": 9, "c6 d8 h2 i4": 9}),
        ("on-tunnels", {"f4": 0, "f4 g3": 2, "g3 e4": 4, "g3 e4 h4": 6, "g3 e4 h4 d6": 6}),
        ("in-a-line", {"": 0, "f4": 2, "f4 h4": 2, "f4 f5 g5": 4, "f4 f5 e6 d7": 6, "d4 d5 d6": 6, "b7 c7 d7 e7": 9}),
        ("on-farms-or-tundras", {"f4": 0, "f2": 2, "f2 e6": 4, "f2 e6 e7 b7": 6, "f2 e6 e7 d6": 9}),
    ],
)
def test_bonus_tile_pays_by_its_count_and_a_mine_is_no_tunnel(tile, payouts):
    for sites, coins in payouts.items():
        us = alone().put(**dict(zip(STRUCTURES, sites.split(), strict=False)))
        us.position.tile, us.position.tokens = tile, ()
        assert us.score()["bonus"] == coins, sites


def test_bonus_tile_ignores_control_and_popularity():
    us, them = sit("saxony", "nordic")
    them.put(workers="f4 e6")
    us.position.tile = "near-lakes"
    assert us.put(mill="f4", mine="e6").has(popularity=18).score()["bonus"] == 6


def test_richest_wins_whoever_placed_the_sixth_star():
    us, them = sit("saxony", "nordic")
    them.has(coins=40)
    us.has(stars=FIVE_STARS, power=15).play("choose bolster, use power, take 1 power")
    assert (us.match.result().winners, us.match.result().scores) == ((1,), (4 + 6 * 3 + 2 * 2, 40 + 2 * 2))


TIE_BREAKS = {
    "pieces": lambda side: side.put(speed=side.where("character")),
    "power": lambda side: side.has(power=4),
    "popularity": lambda side: side.has(popularity=4),
    "resources": lambda side: side.stock(side.where("workers")[:2], oil=1),
    "territories": lambda side: side.put(character="f4"),
    "stars": lambda side: side.has(stars=("power",)),
}


def level_pair():
    return [side.has(power=3, popularity=3) for side in sit("saxony", "nordic")]


def winners_on_equal_coins(sides):
    for side in sides:
        side.has(coins=side.coins + 50 - sum(side.score().values()))
    return scoring.result(sides[0].position).winners


@pytest.mark.parametrize("decider", TIE_BREAKS)
def test_tie_break_outweighs_all_the_later_ones(decider):
    sides = level_pair()
    TIE_BREAKS[decider](sides[1])
    for later in list(TIE_BREAKS)[list(TIE_BREAKS).index(decider) + 1 :]:
        TIE_BREAKS[later](sides[0])
    assert winners_on_equal_coins(sides) == (1,)


@pytest.mark.parametrize("piece", [{"workers": "h2 i2 i1"}, {"mill": "h2"}])
def test_workers_and_structures_count_in_the_first_tie_break(piece):
    us, them = level_pair()
    assert winners_on_equal_coins([us.has(power=9), them.put(**piece)]) == (1,)


def test_factory_is_three_territories_in_the_tie_break_too():
    us, them = level_pair()
    assert winners_on_equal_coins([us, them.put(workers="f5 f5")]) == (1,)


def test_players_level_in_everything_share_the_win():
    assert winners_on_equal_coins(level_pair()) == (0, 1)
