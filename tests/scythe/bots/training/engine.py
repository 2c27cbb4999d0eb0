"""Compiles the trainer's engine, and hands it games of the real rules."""

import subprocess
from pathlib import Path

import cffi
import numpy as np

from tabletop.scythe.bots.network import inputs
from tabletop.scythe.bots.network.profile import SECTIONS
from tabletop.scythe.rules.content.mats import FACTION_IDS, MAT_IDS
from tabletop.scythe.rules.content.terms import BOTTOMS, CUBES, GOALS, TRACKS
from tests.scythe.bots.training import box

SOURCES = Path(__file__).parent / "engine"
SAMPLE = np.dtype([("own", "u1", 256), ("rivals", "u1", (6, 40)), ("target", "f4", 2)])
FAST = (
    "-O3",
    "-march=native",
    "-fno-math-errno",
    "-fassociative-math",
    "-fno-signed-zeros",
    "-fno-trapping-math",
    "-flto",
)

ffi = cffi.FFI()
ffi.cdef((SOURCES / "game.h").read_text())


def compiled(folder, flags=FAST):
    (folder / "box.h").write_text(box.header())
    strict = "-Wall", "-Wextra", "-Werror", "-fno-semantic-interposition"
    library, sources = folder / "engine.so", SOURCES.glob("*.c")
    subprocess.run(
        ["gcc", *strict, *flags, "-shared", "-fPIC", "-I", folder, *sources, "-o", library, "-lm"], check=True
    )
    return ffi.dlopen(str(library))


def set_network(engine, weights):
    engine.set_network(ffi.from_buffer("float[]", np.concatenate([part.ravel() for part in weights], dtype="f4")))


def game_of(play):
    """The engine's seats are in the order of play."""
    position, game = play.position, ffi.new("Game *")
    game.count, game.turn, game.tile = len(position.order), position.turn, inputs.TILES.index(position.tile)
    game.tokens, game.factory_pile = box.spots(position.tokens), sum(1 << card for card in play.secrets.factory_pile)
    for place, seat in enumerate(position.order):
        game.players[place] = _player(position.players[seat], play.secrets.hands[seat], play.secrets.objectives[seat])
    for hex, pile in position.goods.items():
        game.goods[box.spot(hex)] = pile
    return game


def _player(player, hand, objectives):
    def bits(names, held):
        return sum(1 << index for index, name in enumerate(names) if name in held)

    return {
        "marks": box.spots([*player.flags, *(trap.at for trap in player.traps)]),
        "armed": box.spots(trap.at for trap in player.traps if trap.armed),
        "faction": FACTION_IDS.index(player.faction),
        "mat": MAT_IDS.index(player.mat),
        "section": SECTIONS.index(player.section),
        "factory_card": player.factory_card or 0,
        "units": list(map(box.spot, player.units)),
        "structures": list(map(box.spot, player.structures)),
        "tracks": [getattr(player, track) for track in TRACKS],
        "hand": [hand.count(card) for card in range(2, 6)],
        "discounts": list(map(player.discounts.count, BOTTOMS)),
        "objectives": objectives,
        "cubes": bits(CUBES, player.cubes),
        "mechs": bits(box.LEVEL.factions[player.faction].mechs, player.abilities),
        "recruits": bits(BOTTOMS, player.recruits),
        "bonuses": bits(TRACKS, player.bonuses),
        "stars": len(player.stars),
        "combat_stars": player.stars.count("combat"),
        "objective_stars": player.stars.count("objective"),
        "goals": bits(GOALS, set(player.stars) - {"combat", "objective"}),
    }
