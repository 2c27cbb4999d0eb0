"""Laying out an adventure."""

from collections.abc import Sequence
from typing import cast, get_args

from tabletop.robin_hood.rules import board
from tabletop.robin_hood.rules.book import Disc, Name, SetUp
from tabletop.robin_hood.rules.chain import Figure
from tabletop.robin_hood.rules.lengths import point
from tabletop.robin_hood.rules.levels import Level
from tabletop.robin_hood.rules.map import Side
from tabletop.robin_hood.rules.play import Play, Reading, Secrets
from tabletop.robin_hood.rules.position import Footing, Outlaw, Position, Recess

USUAL_FIGURES = (Figure.SHORT, Figure.SHORT, Figure.LONG)


def lay_out(level: Level, seed: int, band: Sequence[Name]) -> Play:
    set_up = level.adventure.set_up
    play = Play(level, seed, _position(level, band), Secrets())
    play.secrets.flags = tuple(play.pick("lots", flags) for flags in set_up.lots)
    for tile in [*(tile.id for tile in level.tiles.values() if tile.front.reset), *set_up.revealed]:
        board.reveal(play, tile)
    spots = {spot.id: point(spot.at) for spot in level.land.map.spots}
    seals = sorted(set_up.starts)
    for seat in range(len(band)):
        board.put(play, seat, spots[set_up.starts[seals.pop(play.roll("starts", len(seals)))]], "led")
    if set_up.guy:
        board.put_guy(play, spots[set_up.guy])
    # The table is laid before anyone looks, so none of this is news.
    play.happened.clear()
    play.queue(Reading(level.adventure.opening))
    return play


def _position(level: Level, band: Sequence[Name]) -> Position:
    set_up, numbers, size = level.adventure.set_up, level.land.numbers, len(band)
    sides = dict.fromkeys(level.tiles, Side.FRONT)
    seals = tuple(seal.id for seal in level.land.map.seals if seal.id not in set_up.recesses)
    return Position(
        title=level.adventure.title,
        outlaws=tuple(_outlaw(name, set_up) for name in band),
        abilities=set_up.abilities,
        tree_bridges=set_up.tree_bridges,
        sides=sides,
        faces={tile: board.face_in(level, tile, side) for tile, side in sides.items()},
        discs=(*(name.value for name in band), *set_up.discs),
        white_cubes=set_up.white_cubes[size - 2] if set_up.white_cubes else numbers.white_cubes_each * size,
        violet_cubes=set_up.violet_cubes[size - 2] if set_up.violet_cubes else numbers.violet_cubes_each * size,
        seals=seals,
        recesses=_recesses(set_up.recesses, len(seals)),
        hope=min(numbers.most_hope, (set_up.hope or numbers.hope)[size - 2]),
        hourglasses=(set_up.hourglasses or numbers.hourglasses)[size - 2],
        goal=set_up.goal,
        to_hand_out=set_up.equipment,
    )


def _outlaw(name: Name, set_up: SetUp) -> Outlaw:
    """Still off the board."""
    figures = (*USUAL_FIGURES, Figure.GREY) if name is Name.WILL and name in set_up.abilities else USUAL_FIGURES
    return Outlaw(name, (0, 0), figures, ("bow",) if name is Name.ROBIN else (), Footing.OUT)


def _recesses(filled: Sequence[str], seals_in_bag: int) -> tuple[Recess, ...]:
    recesses = [
        Recess(disc=cast(Disc, thing)) if thing in get_args(Disc) else Recess(thing, set_aside=bool(thing))
        for thing in filled
    ]
    room = sum(not recess.seal for recess in recesses)
    return (*recesses, *[Recess()] * (seals_in_bag - room))
