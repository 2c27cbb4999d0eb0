"""The deal, the order of play and the options."""

import hashlib
import itertools
import json
from collections import Counter

import pytest

import tabletop
from tests.scythe.rules.europa import Side, alone, sit

CLOCKWISE = ["nordic", "rusviet", "crimea", "saxony", "polania"]
MATS = ["industrial", "engineering", "patriotic", "mechanical", "agricultural"]
BANNED = {("rusviet", "industrial"), ("crimea", "patriotic")}


def dealt(seed, **options):
    view = tabletop.new_game("scythe", seed, **options).view().to_dict()
    return [(player["faction"], player["mat"]) for player in view["players"]]


@pytest.mark.parametrize(
    ("faction", "power", "cards", "base", "workers"),
    [
        ("nordic", 4, 1, "i1", "h2 i2"),
        ("rusviet", 3, 2, "j4", "i4 i5"),
        ("crimea", 5, 0, "c9", "d8 d9"),
        ("saxony", 1, 4, "a8", "b7 b8"),
        ("polania", 2, 3, "c4", "c5 d4"),
    ],
)
def test_faction_gives_power_cards_and_a_place_on_the_map(faction, power, cards, base, workers):
    us = alone(faction)
    assert (us.power, len(us.hand), us.where("character"), us.where("workers")) == (power, cards, base, workers)
    assert (us.where("mechs"), us.built(), us.stars, us.position.goods) == ("", [], (), {})


@pytest.mark.parametrize(("mat", "start"), list(zip(MATS, [(2, 4), (2, 5), (2, 6), (3, 6), (4, 7)], strict=True)))
def test_mat_gives_popularity_and_coins(mat, start):
    us, _them = sit(f"saxony {mat}", "nordic " + ("patriotic" if mat == "industrial" else "industrial"))
    assert (us.popularity, us.coins) == start


@pytest.mark.parametrize("players", range(2, 6))
def test_table_has_eleven_encounters_a_spare_factory_card_and_two_objectives_each(players):
    match = tabletop.new_game("scythe", 1, players=players)
    secrets, tokens = match.state.play.secrets, match.view().to_dict()["encounter_tokens"]
    assert " ".join(sorted(tokens)) == "b6 c7 d5 d7 e3 e8 g2 g7 h3 h5 j3"
    assert len(set(secrets.factory_pile)) == players + 1 and len(set(secrets.encounters)) == 28
    assert len({card for seat in range(players) for card in match.view(seat).objectives}) == 2 * players
    assert Counter(sum(secrets.hands, secrets.deck)) == {2: 16, 3: 12, 4: 8, 5: 6}


def test_both_objectives_are_kept_without_a_choice():
    match = tabletop.new_game("scythe", 1)
    first = Side(match, match.to_act()[0])
    assert first.asked() == "section" and len(match.view(first.seat).objectives) == 2


def test_every_deck_is_shuffled_and_any_bonus_tile_may_come_up():
    plays = [tabletop.new_game("scythe", seed, factions=["saxony", "polania"]).state.play for seed in range(30)]
    assert len({play.position.tile for play in plays}) == 6
    for deck in ("hands", "objectives", "factory_pile", "encounters"):
        assert len({getattr(play.secrets, deck) for play in plays}) > 20


def test_deals_give_every_pair_but_the_two_banned_ones_and_nothing_twice():
    deals = [dealt(seed, players=5) for seed in range(30)]
    assert {pair for deal in deals for pair in deal} == set(itertools.product(CLOCKWISE, MATS)) - BANNED
    assert all(len({name for pair in deal for name in pair}) == 10 for deal in deals)


@pytest.mark.parametrize(("faction", "mat"), sorted(BANNED))
def test_banned_pair_is_refused_or_dealt_around_unless_all_pairs_are_allowed(faction, mat):
    with pytest.raises(ValueError, match=f"(?i){faction} with the {mat} mat is banned.*all-pairs"):
        dealt(0, factions=[faction], mats=[mat])
    for wish in ({"factions": [faction]}, {"mats": [mat]}):
        assert all(dealt(seed, **wish)[0] != (faction, mat) for seed in range(20))
        assert any(dealt(seed, house_rules=["all-pairs"], **wish)[0] == (faction, mat) for seed in range(40))


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ({"players": 2}, "be554b2859891665"),
        ({"players": 3}, "308e658a21b3c632"),
        ({"players": 4}, "3d664979467d90de"),
        ({"players": 5}, "4f78ee3214344173"),
        ({"factions": ["rusviet", "random", "crimea"]}, "45907f5763fb38af"),
        ({"mats": ["industrial", "patriotic"], "players": 4}, "42f1eac2fe165c35"),
        ({"players": 5, "house_rules": ["all"]}, "9fd180544ad3a8a8"),
    ],
)
def test_seeds_without_the_expansion_deal_as_they_did_before_it(options, digest):
    """The digests were taken from the rules as they were without the expansion. Never renew them."""
    deals = []
    for seed in range(20):
        play = tabletop.new_game("scythe", seed, **options).state.play
        position, secrets = play.position, play.secrets
        pairs = [(player.faction, player.mat) for player in position.players]
        cards = secrets.hands, secrets.objectives, secrets.factory_pile, secrets.encounters
        deals.append((pairs, position.order, position.tile, *cards))
    assert hashlib.sha256(json.dumps(deals).encode()).hexdigest()[:16] == digest


def test_lowest_mat_starts_and_play_goes_clockwise_by_base():
    factions = ["polania", "nordic", "saxony", "rusviet", "crimea"]
    mats = ["engineering", "mechanical", "industrial", "patriotic", "agricultural"]
    match, order = tabletop.new_game("scythe", 0, factions=factions, mats=mats), []
    for _turn in range(6):
        order.append(factions[Side(match, match.to_act()[0]).passes().seat])
    assert order == ["saxony", "polania", "nordic", "rusviet", "crimea", "saxony"]
    assert match.view().to_dict()["round"] == 2


def test_options_have_defaults_and_all_switches_on_every_house_rule():
    options = tabletop.new_game("scythe", 0, factions=["Saxony", "random", "nordic"], house_rules="all").setup.options
    assert options == {
        "players": 3,
        "factions": ["saxony", "random", "nordic"],
        "mats": ["random"] * 3,
        "house_rules": ["flat-factory", "paired-upgrades", "all-pairs", "free-objectives"],
        "invaders": False,
        "auction": False,
    }
    plain = tabletop.new_game("scythe", 0).setup.options
    assert (plain["players"], plain["house_rules"]) == (2, [])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 1}, "2 to 7 players, not 1"),
        ({"players": 8}, "2 to 7 players, not 8"),
        ({"players": "3"}, "2 to 7 players, not '3'"),
        ({"faction": "saxony"}, 'no option "faction".*factions'),
        ({"factions": ["vesna"]}, "factions: .*vesna.*hoices: .*nordic"),
        ({"factions": ["saxony", "saxony"]}, "factions: .*saxony"),
        ({"factions": 3}, "factions: must be a list"),
        ({"mats": ["nomadic"]}, "mats: .*nomadic.*hoices: .*industrial"),
        ({"mats": MATS[:3], "players": 2}, "mats: names more than the 2 players"),
        ({"invaders": "yes"}, "invaders: must be true or false"),
        ({"house_rules": ["bribes"]}, "house_rules: .*bribes.*flat-factory"),
    ],
)
def test_bad_option_says_what_is_wrong(options, message):
    with pytest.raises(ValueError, match=message):
        tabletop.new_game("scythe", 0, **options)
