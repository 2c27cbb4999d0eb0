"""Joining a map to the one that it extends."""

from msgspec.structs import replace

from tabletop.robin_hood.rules.schema.map import Map, Platform, Seal


def joined(base: Map, added: Map) -> Map:
    """The added scenery comes first, so that a message's `scenery[3]` is found in the added file."""
    known = {seal.id for seal in base.seals}
    seals = [_seal_with(seal, added) for seal in base.seals] + [seal for seal in added.seals if seal.id not in known]
    return replace(
        added,
        size=base.size,
        west=added.west or base.west,
        scenery=added.scenery + base.scenery,
        clearings=base.clearings + added.clearings,
        tiles=base.tiles + added.tiles,
        platforms=(*(_linked_back(platform, added) for platform in base.platforms), *added.platforms),
        crossings=base.crossings + added.crossings,
        spots=base.spots + added.spots,
        labels=base.labels + added.labels,
        seals=tuple(seals),
        escaped_carriages=base.escaped_carriages + added.escaped_carriages,
        shapes=base.shapes | added.shapes,
        illustrations=base.illustrations | added.illustrations,
        # The base's picture would not cover added land.
        board_picture=added.board_picture or (base.board_picture if added.west in (0, base.west) else None),
    )


def _seal_with(seal: Seal, added: Map) -> Seal:
    for more in added.seals:
        if more.id == seal.id:
            seal = Seal(seal.id, seal.turns + more.turns, more.carriage or seal.carriage, seal.hope + more.hope)
    return seal


def _linked_back(platform: Platform, added: Map) -> Platform:
    ends = tuple(other.id for other in added.platforms if platform.id in other.links)
    return replace(platform, links=platform.links + ends)
