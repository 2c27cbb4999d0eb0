"""Laying out an adventure."""

from collections.abc import Sequence
from typing import cast, get_args

from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.loading.levels import Level
from tabletop.robin_hood.rules.loading.options import Terms
from tabletop.robin_hood.rules.play import story_sections, tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Play, Secrets
from tabletop.robin_hood.rules.play.plus_mode import POSTERS
from tabletop.robin_hood.rules.position import Footing, Outlaw, Position, Recess
from tabletop.robin_hood.rules.schema.adventure import SetUp
from tabletop.robin_hood.rules.schema.book import Disc, Name
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import point
from tabletop.robin_hood.rules.schema.map import Side

USUAL_FIGURES = (Figure.SHORT, Figure.SHORT, Figure.LONG)


def lay_out(level: Level, seed: int, terms: Terms) -> Play:
    set_up = level.adventure.set_up_for(terms.variant)
    play = Play(level, seed, _position(level, set_up, terms), Secrets())
    play.secrets.flags = (*(play.pick("lots", flags) for flags in set_up.lots), *terms.memories)
    memories = [level.memories[name] for name in terms.memories]
    for tile in [*(tile.id for tile in level.tiles.values() if tile.front.reset), *set_up.revealed]:
        tiles_and_figures.reveal(play, tile)
    for memory in memories:
        for side, tiles in ((Side.BACK, memory.revealed), (Side.RECESS, memory.removed)):
            for tile in filter(level.tiles.__contains__, tiles):
                tiles_and_figures.turn(play, tile, side)
    spots = {spot.id: point(spot.at) for spot in level.open_level.map.spots}
    seals = sorted(set_up.starts)
    for seat in range(len(terms.band)):
        tiles_and_figures.put(play, seat, spots[set_up.starts[seals.pop(play.roll("starts", len(seals)))]], "led")
    for spot, put in (
        (set_up.guy, tiles_and_figures.put_guy),
        (set_up.sheriff, tiles_and_figures.put_sheriff),
        (set_up.tuck, tiles_and_figures.put_tuck),
    ):
        if spot:
            put(play, spots[spot])
    # The table is laid before anyone looks, so its events are dropped.
    play.forget_events()
    story_sections.read(play, level.adventure.opening)
    return play


def _position(level: Level, set_up: SetUp, terms: Terms) -> Position:
    adventure, numbers, band, size = level.adventure, level.open_level.numbers, terms.band, len(terms.band)
    handicap = numbers.difficulties[terms.difficulty]
    sides = dict.fromkeys(level.tiles, Side.FRONT)
    seals = tuple(seal.id for seal in level.open_level.map.seals if seal.id not in set_up.recesses)
    white = set_up.white_cubes[size - 2] if set_up.white_cubes else numbers.white_cubes_each * size
    violet = set_up.violet_cubes[size - 2] if set_up.violet_cubes else numbers.violet_cubes_each * size
    return Position(
        title=adventure.title,
        outlaws=tuple(_outlaw(name, set_up) for name in band),
        abilities=set_up.abilities,
        tree_bridges=set_up.tree_bridges,
        sides=sides,
        faces={tile: tiles_and_figures.face_in(level, tile, side) for tile, side in sides.items()},
        quest_items=(TUCK,) if adventure.expansion else (),
        season=adventure.season,
        hour=set_up.hour,
        marks=tuple(mark.laid() for mark in adventure.marks if mark.id in set_up.laid),
        discs=(*(name.value for name in band), *set_up.discs),
        white_cubes=white + handicap.white_cubes_each * size,
        violet_cubes=violet + handicap.violet_cubes_each * size,
        red_cubes=set_up.red_cubes[size - 2],
        seals=seals,
        recesses=_recesses(set_up.recesses, len(seals)),
        hope=max(0, min(numbers.most_hope, (set_up.hope or numbers.hope)[size - 2] + handicap.hope)),
        hourglasses=max(1, (set_up.hourglasses or numbers.hourglasses)[size - 2] + handicap.hourglasses),
        crest=None if adventure.variant_2 is None else terms.variant,
        posters=POSTERS if terms.plus else None,
        difficulty=terms.difficulty,
        goal=set_up.goal,
        to_hand_out=set_up.equipment,
    )


def _outlaw(name: Name, set_up: SetUp) -> Outlaw:
    """An outlaw who has yet to be placed on the board."""
    figures = (*USUAL_FIGURES, Figure.GREY) if name is Name.WILL and name in set_up.abilities else USUAL_FIGURES
    return Outlaw(name, (0, 0), figures, ("bow",) if name is Name.ROBIN else (), Footing.OUT)


def _recesses(filled: Sequence[str], seals_in_bag: int) -> tuple[Recess, ...]:
    recesses = [
        Recess(disc=cast(Disc, thing)) if thing in get_args(Disc) else Recess(thing, set_aside=bool(thing))
        for thing in filled
    ]
    room = sum(not recess.seal for recess in recesses)
    return (*recesses, *[Recess()] * (seals_in_bag - room))
