"""Setting up with Invaders from Afar."""

import itertools

import pytest

import tabletop
from tabletop.scythe.rules.content.levels import level_of, shipped
from tests.scythe.rules.europa import alone, sit

CLOCKWISE = ["nordic", "rusviet", "togawa", "crimea", "saxony", "polania", "albion"]
MATS = ["industrial", "engineering", "militant", "patriotic", "innovative", "mechanical", "agricultural"]
BANNED = {("rusviet", "industrial"), ("crimea", "patriotic")}


def dealt(seed, **options):
    return [(one.faction, one.mat) for one in tabletop.new_game("scythe", seed, **options).view().position.players]


@pytest.mark.parametrize(
    ("faction", "start", "mechs"),
    [
        ("albion", (3, 0, "f1", "e2 f2", ("exalt",)), ("burrow", "sword", "shield", "rally")),
        ("togawa", (0, 2, "h8", "g8 h7", ("maifuku",)), ("toka", "suiton", "ronin", "shinobi")),
    ],
)
def test_new_faction_starts_with_its_power_cards_and_place(faction, start, mechs):
    us = alone(faction)
    assert (us.power, len(us.hand), us.where("character"), us.where("workers"), us.abilities) == start
    assert us.position.level.factions[faction].mechs == mechs and us.flags == us.traps == ()


@pytest.mark.parametrize(
    ("mat", "sections"),
    [
        ("militant", "bolster upgrade 3 2 0, move deploy 3 1 3, produce build 4 1 1, trade enlist 3 2 2"),
        ("innovative", "trade upgrade 3 0 3, produce deploy 3 1 1, bolster build 4 3 2, move enlist 3 2 0"),
    ],
)
def test_new_mat_has_its_printed_costs_slots_and_coins(mat, sections):
    parts = level_of(shipped()).mats[mat].sections
    assert ", ".join(f"{one.top} {one.bottom} {one.cost} {one.slots} {one.coins}" for one in parts) == sections


def test_militant_plays_before_patriotic_and_innovative():
    mats = ["innovative", "patriotic", "militant"]
    position = tabletop.new_game("scythe", 0, factions=["albion", "saxony", "togawa"], mats=mats).view().position
    albion, _saxony, togawa = position.players
    assert position.order == (2, 1, 0)
    assert [(one.power, one.cards, one.popularity, one.coins) for one in (togawa, albion)] == [
        (0, 2, 3, 4),
        (3, 0, 3, 5),
    ]


@pytest.mark.parametrize(("earlier", "later"), list(itertools.pairwise(MATS)))
def test_lettered_mats_lie_between_the_numbered_ones(earlier, later):
    assert tabletop.new_game("scythe", 0, mats=[later, earlier]).to_act() == (1,)


def test_seven_play_clockwise_with_cards_enough_for_all():
    sides = sit(*sorted(CLOCKWISE), house_rules=["all-pairs"])
    order = [sides[seat].faction for seat in sides[0].position.order]
    assert " ".join(order) in " ".join(CLOCKWISE * 2)
    match = tabletop.new_game("scythe", 1, players=7)
    secrets = match.state.play.secrets
    assert len(set(secrets.factory_pile)) == 8 and len(set(sum(secrets.objectives, ()))) == 14
    assert sum(map(len, secrets.hands)) == 12 and len(secrets.deck) == 30


@pytest.mark.parametrize(("players", "seeds"), [(2, 200), (7, 50)])
def test_deals_give_all_47_pairs_and_nothing_twice(players, seeds):
    deals = [dealt(seed, players=players, invaders=True) for seed in range(seeds)]
    assert {pair for deal in deals for pair in deal} == set(itertools.product(CLOCKWISE, MATS)) - BANNED
    assert all(len({name for pair in deal for name in pair}) == 2 * players for deal in deals)


@pytest.mark.parametrize("options", [{"players": 6}, {"factions": ["togawa"]}, {"mats": ["random", "militant"]}])
def test_naming_a_new_faction_or_mat_or_a_sixth_seat_implies_the_expansion(options):
    assert tabletop.new_game("scythe", 0, **options).setup.options["invaders"] is True


def test_wishes_are_kept_and_a_banned_pair_is_dealt_around_or_refused():
    wishes = {"factions": ["rusviet", "crimea"], "mats": ["random", "random", *MATS[1:3], *MATS[4:]]}
    for seed in range(10):
        assert dealt(seed, **wishes)[:2] == [("rusviet", "patriotic"), ("crimea", "industrial")]
    with pytest.raises(ValueError, match="Rusviet with the Industrial mat is banned"):
        dealt(0, factions=["rusviet"], mats=["random", *MATS[1:]])
