from fractions import Fraction

import pytest

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.queries import odds
from tests.robin_hood.rules.glade import JOHN, MARIAN, ROBIN, Glade, page

BESIDE = {"g1": (240, 224), "n1": (60, 224), "c1": (130, 224), "captain": (60, 354)}


def facing(tile, seat=MARIAN, items=(), players=2, **changes):
    return Glade(players, show=[tile], **changes).equip(seat, *items).act(seat, BESIDE[tile])


@pytest.mark.parametrize("tile", BESIDE)
def test_enemy_is_attacked_by_touching_his_tile(tile):
    x, y = BESIDE[tile]
    assert f"overpower {tile}" in Glade(show=[tile]).act(MARIAN, (x, y + 1)).choices()
    assert f"overpower {tile}" not in Glade(show=[tile]).act(MARIAN, (x, y + 1.1)).choices()
    assert f"overpower {tile}" not in Glade().act(MARIAN, (x, y)).choices()


@pytest.mark.parametrize(
    ("tile", "cubes", "hope", "items", "hourglass"),
    [
        ("g1", 1, 1, (), True),
        ("n1", 1, 2, ("horn",), True),
        ("c1", 2, 3, ("gold",), False),
        ("captain", 2, 0, (), False),
    ],
)
def test_beaten_enemy_is_turned_over_and_gives_his_reward(tile, cubes, hope, items, hourglass):
    glade = facing(tile).attack(tile, *["white"] * cubes)
    assert not glade.shows(tile)
    assert (glade.position.hope, glade.outlaw(MARIAN).items) == (6 + hope, items)
    assert (tile in glade.position.resting, glade.position.hourglasses) == (hourglass, 8)
    assert glade.choices() == ["draw"]


def test_book_says_what_a_special_enemy_takes_and_gives():
    reward = page("reward", beaten="captain", do={"give": ["axe"]})
    glade = facing("captain", passages=[reward], tiles={"captain": {"white_cubes": 1, "name": "Black Hugh"}})
    assert glade.position.faces["captain"].name == "Black Hugh"
    assert glade.attack("captain", "white").outlaw(MARIAN).items == ("axe",)


@pytest.mark.parametrize(
    ("items", "draws"), [((), 3), (("sword",), 4), (("axe",), 5), (("sword", "sword", "axe", "axe", "fur"), 9)]
)
def test_three_cubes_are_drawn_with_one_more_for_each_sword_and_two_for_each_axe(items, draws):
    glade = facing("g1", items=items).attack("g1", *["violet"] * (draws - 1))
    assert glade.choices() == ["cube", "stop"]
    glade.position.white_cubes, glade.position.violet_cubes = 1, 10**6
    assert glade.do("cube").choices() == ["draw"]


def test_drawn_cubes_go_to_the_supply_and_failure_costs_nothing_more():
    glade = facing("g1").attack("g1", "violet", "violet", "violet")
    assert (glade.position.white_cubes, glade.position.violet_cubes, glade.position.hope) == (3, 9, 6)
    assert glade.shows("g1") and glade.outlaw(MARIAN).footing == "ground"


def test_drawing_stops_as_soon_as_enough_white_cubes_are_out():
    position = facing("g1").attack("g1", "violet", "white").position
    assert (position.fight, position.white_cubes, position.violet_cubes) == (None, 2, 11)


def test_player_may_stop_early():
    glade = facing("g1").attack("g1", "violet").do("stop")
    assert glade.shows("g1") and glade.choices() == ["draw"]


def test_drawing_stops_when_too_few_draws_are_left():
    assert facing("c1").attack("c1", "violet", "violet").choices() == ["draw"]


def test_drawing_stops_when_too_few_white_cubes_are_left():
    assert facing("c1", white_cubes=[0, 0, 0]).attack("c1", "white").choices() == ["draw"]


def test_attempt_fails_when_the_bag_has_no_cubes():
    glade = facing("g1")
    glade.position.white_cubes = glade.position.violet_cubes = 0
    assert glade.do("overpower g1").last(events.FightEnded) == [events.FightEnded(MARIAN, won=False)]


def test_both_white_cubes_must_come_from_one_attempt():
    glade = facing("c1").attack("c1", "white").do("stop").act(MARIAN).attack("c1", "white", "violet", "violet")
    assert glade.shows("c1")


def test_cube_saved_this_turn_can_be_drawn_in_its_fight():
    assert not facing("g1", white_cubes=[0, 0, 0], violet_cubes=[0, 0, 0]).do("overpower g1").shows("g1")


@pytest.mark.parametrize(
    ("white", "violet", "percentages"),
    [
        (2, 12, [39.6, 50.5, 3.3, 11.0]),
        (4, 24, [38.2, 48.1, 4.5, 13.5]),
        (6, 12, [73.0, 83.8, 24.5, 56.1]),
        (12, 12, [89.1, 95.3, 50.0, 84.2]),
    ],
)
def test_table_of_odds(white, violet, percentages):
    fights = [(1, 3), (1, 4), (2, 3), (2, 5)]
    assert [round(100 * odds.chance(white, violet, *fight), 1) for fight in fights] == percentages


def test_fights_are_won_as_often_as_the_odds_say():
    start, wins = facing("c1", items=["axe"], white_cubes=[5, 5, 5]).match, 0
    assert odds.chance_against(start.view(None), MARIAN, "c1", True) == pytest.approx(0.561, abs=0.001)
    for attempt in range(1000):
        match = start.copy()
        match.state.play.secrets.draws["cubes"] = attempt * 5
        match.apply(MARIAN, "overpower c1")
        while match.state.play.position.fight:
            match.apply(MARIAN, "cube")
        wins += match.state.play.position.sides["c1"] == "front"
    assert abs(Fraction(wins, 1000) - Fraction(561, 1000)) < Fraction(5, 100)


def can_shoot(tile, at, seat=ROBIN, show=(), **changes):
    return f"overpower {tile}" in Glade(show=[tile, *show], **changes).act(seat, at).choices()


def test_bow_reaches_a_guard_whose_outline_is_within_an_arrow_of_the_figures_edge():
    assert can_shoot("g1", (119, 205))
    assert not can_shoot("g1", (118.9, 205))
    assert not can_shoot("g1", (119, 205), seat=MARIAN)


@pytest.mark.parametrize("tile", ["n1", "c1", "captain"])
def test_bow_works_on_guards_only(tile):
    assert not can_shoot(tile, (BESIDE[tile][0], BESIDE[tile][1] + 10))


def test_tree_wall_and_closed_gate_stop_an_arrow():
    assert not can_shoot("g1", (240, 315))
    assert not can_shoot("g3", (430, 100))
    assert not can_shoot("g3", (530, 170))
    assert can_shoot("g3", (530, 170), show=["gate"])


def test_arrow_flies_over_water_and_past_people():
    assert can_shoot("g2", (400, 205))
    assert can_shoot("g1", (335, 200), show=["g2"])


def test_arrow_may_hit_a_part_of_the_outline_that_is_not_the_nearest():
    assert can_shoot("g1", (266, 310))


def test_shot_from_the_shadow_keeps_the_bow_and_counts_swords():
    glade = Glade(show=["g1"]).equip(ROBIN, "bow", "sword").act(ROBIN, (180, 205)).attack("g1", "white")
    assert glade.last(events.FightBegan)[0].draws == 4
    assert not glade.shows("g1") and glade.outlaw(ROBIN).items == ("bow", "sword")


def test_robins_optional_ability_lengthens_his_arrow_when_he_saved_strength():
    assert can_shoot("g1", (69, 205), abilities=["robin"])
    assert not can_shoot("g1", (68.9, 205), abilities=["robin"])
    ran = Glade(show=["g1"], abilities=["robin"]).turn(ROBIN, (69, 150)).do("move long 69,205 stand 69,205")
    assert ran.choices() == ["draw"]


@pytest.mark.parametrize(
    ("abilities", "move", "draws"),
    [(["john"], "stay", 5), (["john"], "move long 240,224 stand 240,224", 4), ([], "stay", 4)],
)
def test_little_john_draws_one_more_cube_when_he_saved_strength(abilities, move, draws):
    glade = Glade(3, show=["g1"], abilities=abilities).equip(JOHN, "sword").turn(JOHN, BESIDE["g1"]).do(move)
    assert glade.attack("g1", "violet").position.fight.draws == draws


def test_johns_ability_is_his_alone():
    assert facing("g1", players=3, abilities=["john"]).attack("g1", "violet").position.fight.draws == 3


def test_hope_never_rises_above_twenty():
    assert facing("n1", hope=[19, 19, 19]).attack("n1", "white").position.hope == 20
