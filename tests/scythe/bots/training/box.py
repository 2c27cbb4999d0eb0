"""The level and the network's layout as C tables, so that the trainer's engine repeats as few rules as it can."""

import re
from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod
from typing import get_args

from tabletop.scythe.bots.network import inputs, network, terrain
from tabletop.scythe.bots.network.layout import EVEN, OWN, PUBLIC, SPOTS
from tabletop.scythe.bots.network.profile import sections_of
from tabletop.scythe.bots.search.valuing import WIN_IN_COINS
from tabletop.scythe.rules.content import terms
from tabletop.scythe.rules.content.cards import Measure
from tabletop.scythe.rules.content.hexes import AXES, shifted
from tabletop.scythe.rules.content.levels import level_of, shipped
from tabletop.scythe.rules.content.mats import FACTION_IDS, MAT_IDS

LEVEL = level_of(shipped())
BOARD, GROUND = LEVEL.map, terrain.ground_of(LEVEL.map)
HEXES = sorted(BOARD.beside)
NOWHERE = 63
ABILITIES, THINGS, MEASURES = get_args(terms.Ability), get_args(terms.Thing), get_args(Measure)


def spot(hex):
    return GROUND.spot.get(hex, NOWHERE)


def spots(hexes):
    return sum(1 << spot(hex) for hex in set(hexes))


def header():
    numbers = {
        "SPOTS": SPOTS, "FACTORY": spot(BOARD.factory), "FAR": terrain.FAR, "EVEN": EVEN, "HOPELESS": inputs.HOPELESS,
        "WIDE": network.WIDE, "NARROW": network.NARROW, "LEAD_UNIT": network.LEAD_UNIT, "WIN_IN_COINS": WIN_IN_COINS,
        "OWN_INPUTS": len(OWN), "OWN_VALUES": network.OFFSETS[-1],
        "PUBLIC_INPUTS": len(PUBLIC), "PUBLIC_VALUES": network.OFFSETS[len(PUBLIC)],
    }  # fmt: skip
    names = (
        ("{}", ABILITIES), ("{}", terms.TRACKS), ("{}", terms.TOPS), ("{}", terms.RESOURCES), ("{}", terms.STRUCTURES),
        ("{}", inputs.TILES), ("{}_CUBE", terms.CUBES), ("{}_GOAL", terms.GOALS), ("T_{}", THINGS), ("M_{}", MEASURES),
    )  # fmt: skip
    lines = [f"enum {{ {name} = {number} }};" for name, number in numbers.items()]
    lines += [
        f"enum {{ {', '.join(form.format(re.sub('-', '_', one).upper()) for one in ids)} }};" for form, ids in names
    ]
    for kind, tables in (("uint64_t", _sets()), ("uint8_t", _small_numbers()), ("float", {"BEST_CARDS": _odds()})):
        lines += [_table(kind, name, table) for name, table in tables.items()]
    return "\n".join([*lines, _table("int", "OFFSETS", network.OFFSETS.tolist())]) + "\n"


def _table(kind, name, table):
    shape, part = "", [table]
    while isinstance(part[0], list | tuple):
        shape, part = shape + f"[{max(map(len, part))}]", [one for row in part for one in row]

    def written(value):
        return "{" + ",".join(map(written, value)) + "}" if isinstance(value, list | tuple) else f"{value + 0}"

    return f"static const {kind} {name}{shape} = {written(table)};"


def _by_army(what):
    """For each faction, and each set of its mechs."""

    def abilities(faction, out):
        return faction.ability, *(mech for slot, mech in enumerate(faction.mechs) if out >> slot & 1)

    held = {name: [abilities(LEVEL.factions[name], out) for out in range(16)] for name in FACTION_IDS}
    return [[what(terrain.army_of(LEVEL, name, one), one) for one in held[name]] for name in FACTION_IDS]


def _sets():
    def within(army, steps):
        return [spots(to for to in HEXES if army.reach[steps][hex] & terrain.BIT[to]) for hex in HEXES]

    counted = {f"{kind}s": BOARD.all_of(kind) for kind in terms.YIELDS}
    counted |= {"tunnels": BOARD.tunnels, "factory": [BOARD.factory], "around-factory": BOARD.beside[BOARD.factory]}
    tiles = (
        BOARD.tunnels,
        BOARD.lakes,
        BOARD.encounters,
        BOARD.tunnels,
        (),
        BOARD.all_of("farm") + BOARD.all_of("tundra"),
    )
    return {
        "ALL_SPOTS": spots(HEXES),
        "TERRITORIES": spots(BOARD.terrain),
        "TUNNELS": spots(BOARD.tunnels),
        "LAKES": spots(BOARD.lakes),
        "ENCOUNTERS": spots(BOARD.encounters),
        "FIELDS": [spots(hex for hex in HEXES if GROUND.crop[hex] == crop) for crop in range(terrain.BARREN)],
        "WALK": [spots(BOARD.by_land[hex]) for hex in HEXES],
        "RIVERS": [spots(BOARD.over_river[hex]) for hex in HEXES],
        "BESIDE": [spots(BOARD.beside[hex]) for hex in HEXES],
        "TILE_SPOTS": list(map(spots, tiles)),
        "MEASURED_SPOTS": [spots(counted.get(what, ())) for what in MEASURES],
        "ABILITIES": _by_army(lambda army, held: sum(1 << ABILITIES.index(one) for one in held)),
        "STEPS": _by_army(lambda army, held: [spots(army.steps[hex]) for hex in HEXES]),
        "REACH": _by_army(lambda army, held: [within(army, steps) for steps in (1, 2, 3)]),
    }


def _small_numbers():
    def of_mats(what):
        return [[what(part) for part in sections_of(LEVEL, mat)] for mat in MAT_IDS]

    def counts(names, found):
        return [found.get(name, 0) for name in names]

    def distances(army, _held):
        return [[min(terrain.FAR, army.distances[hex].get(to, terrain.FAR)) for to in HEXES] for hex in HEXES]

    def need(one):
        return MEASURES.index(one.count), one.at_least, 255 if one.at_most is None else one.at_most

    # Cards are numbered from 1, and 0 is for none. The first card stands in for it.
    objectives = [LEVEL.objectives[max(1, card)] for card in range(len(LEVEL.objectives) + 1)]
    factory_cards = [LEVEL.factory_cards[max(1, card)] for card in range(len(LEVEL.factory_cards) + 1)]
    options = [card.options for card in LEVEL.encounters.values()]
    payouts = [LEVEL.tiles[tile].coins for tile in inputs.TILES]
    return {
        "MOST": [*network.MOST.tolist(), *[0] * (256 - len(OWN))],
        "HOMES": [spot(BOARD.homes[faction]) for faction in FACTION_IDS],
        "CROPS": [GROUND.crop[hex] for hex in HEXES],
        "NEXT_IN_LINE": [[spot(shifted(hex, *axis)) for hex in HEXES] for axis in AXES],
        "DISTANCES": _by_army(distances),
        "EDGES": _by_army(lambda army, held: (army.attack, army.defence)),
        "TOPS": of_mats(lambda part: terms.TOPS.index(part.top)),
        "COSTS": of_mats(lambda part: part.cost),
        "SLOTS": of_mats(lambda part: part.slots),
        "PAYS": of_mats(lambda part: part.coins),
        "TILE_COINS": [[coins[min(count, len(coins) - 1)] for count in range(12)] for coins in payouts],
        "COMBAT_DECK": terms.COMBAT_DECK,
        "TRAP_PENALTIES": counts(terms.TRACKS, terms.TRAP_PENALTIES),
        "GAP_FOR_ONE": counts(MEASURES, inputs.GAP_FOR_ONE),
        "NEVER_FALLS": [what in inputs.NEVER_FALLS for what in MEASURES],
        "NEEDS": [list(map(need, card.needs)) for card in objectives],
        "NEED_COUNTS": [len(card.needs) for card in objectives],
        "AT_END_OF_TURN": [card.end_of_turn for card in objectives],
        "FACTORY_COSTS": [counts(terms.TRACKS, card.cost) for card in factory_cards],
        "FACTORY_OPTIONS": [len(card.gains) for card in factory_cards],
        "FACTORY_GAINS": [[counts(THINGS, gain) for gain in card.gains] for card in factory_cards],
        "ENCOUNTER_COSTS": [[counts(terms.TRACKS, one.cost) for one in card] for card in options],
        "ENCOUNTER_GAINS": [[counts(THINGS, one.gain) for one in card] for card in options],
    }


def _odds():
    """By cards held and cards played: the chance that the best of them add up to no more than each total."""
    deck = Counter(terms.COMBAT_DECK)

    def chance(held, played, total):
        hands = (hand for hand in combinations_with_replacement((5, 4, 3, 2), held) if sum(hand[:played]) <= total)
        return sum(prod(comb(deck[card], hand.count(card)) for card in deck) for hand in hands) / comb(
            deck.total(), held
        )

    return [[[chance(held, played, total) for total in range(31)] for played in range(7)] for held in range(9)]
