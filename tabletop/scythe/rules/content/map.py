"""The map as its file gives it, and as the rules look things up in it."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal

import msgspec

from tabletop.core.level_parts.reference_checks import each_id, ids_in, repeated, unknown
from tabletop.core.problems import N_, Problem
from tabletop.scythe.rules.content.hexes import Hex, HexName, around, name_of, named

Terrain = Literal["farm", "forest", "mountain", "tundra", "village", "lake", "factory"]
FactionId = Literal["nordic", "rusviet", "crimea", "saxony", "polania", "albion", "togawa"]


class Base(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    at: HexName
    faction: FactionId | None = None


class MapFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    territories: dict[Terrain, tuple[HexName, ...]]
    tunnels: tuple[HexName, ...]
    encounters: tuple[HexName, ...]
    rivers: tuple[tuple[HexName, HexName], ...]
    bases: tuple[Base, ...]


class Map:
    """Every sequence here is in reading order, except `bases` and `homes`, which run clockwise."""

    def __init__(self, file: MapFile) -> None:
        self.file = file
        kinds = {named(name): terrain for terrain, names in file.territories.items() for name in names}
        self.terrain: dict[Hex, Terrain] = dict(sorted(kinds.items()))
        """Every territory. A base is not one."""
        self.territories = set(self.terrain)
        self._of_terrain = {kind: tuple(sorted(map(named, names))) for kind, names in file.territories.items()}
        self.tunnels = tuple(sorted(map(named, file.tunnels)))
        self.encounters = tuple(sorted(map(named, file.encounters)))
        self.lakes = self.all_of("lake")
        self.farms = self.all_of("farm")
        self.factory = self.all_of("factory")[0]
        self.bases = tuple(named(base.at) for base in file.bases)
        self.homes: dict[FactionId, Hex] = {base.faction: named(base.at) for base in file.bases if base.faction}
        self.rivers = tuple((named(one), named(other)) for one, other in file.rivers)
        self.beside = {hex: tuple(filter(kinds.__contains__, around(hex))) for hex in (*self.terrain, *self.bases)}
        """The territories next to each territory or base, whatever lies between."""
        banks = {*self.rivers, *((other, one) for one, other in self.rivers)}
        self.over_river = {hex: tuple(to for to in near if (hex, to) in banks) for hex, near in self.beside.items()}
        self.by_land = {
            hex: tuple(to for to in near if (hex, to) not in banks and kinds[to] != "lake")
            for hex, near in self.beside.items()
        }
        self.shores = {hex: tuple(to for to in near if kinds[to] == "lake") for hex, near in self.beside.items()}
        """The lakes next to each hex."""

    def all_of(self, terrain: Terrain) -> tuple[Hex, ...]:
        return self._of_terrain.get(terrain, ())


def faults(file: MapFile) -> Iterator[Problem]:
    """What the schema cannot see."""
    territories = [one for kind, names in file.territories.items() for one in each_id(("territories", kind), names)]
    land = [name for _keys, name in territories if name not in file.territories.get("lake", ())]
    bases = [base.at for base in file.bases]
    yield from repeated(territories + ids_in("bases", file.bases, "at"))
    yield from repeated(
        one for one, base in zip(ids_in("bases", file.bases, "faction"), file.bases, strict=True) if base.faction
    )
    for key, names in (("tunnels", file.tunnels), ("encounters", file.encounters)):
        yield from repeated(each_id((key,), names))
        yield from unknown((key,), names, land, N_('There is no territory "{name}" on land.'))
    for index, (one, other) in enumerate(file.rivers):
        yield from unknown(("rivers", index), (one, other), land + bases, N_('There is no hex "{name}" on land.'))
        if named(one) not in around(named(other)):
            yield Problem(("rivers", index), N_("{one} and {other} are not neighbours.").format(one=one, other=other))
    if len(file.territories.get("factory", ())) != 1:
        yield Problem(("territories", "factory"), N_("There must be exactly one."))
    else:
        yield from _layout_faults(Map(file))


def _layout_faults(board: Map) -> Iterator[Problem]:
    for home in board.homes.values():
        if len(board.by_land[home]) != 2:
            cause = N_("{at} must be joined by land to exactly two territories.")
            yield Problem(("bases",), cause.format(at=name_of(home)))
    for one, other in combinations(board.homes.values(), 2):
        for hex in sorted({*board.by_land[one]} & {*board.by_land[other]}):
            cause = N_("The first workers of {one} and {other} would share {at}.")
            yield Problem(("bases",), cause.format(one=name_of(one), other=name_of(other), at=name_of(hex)))
    if board.factory in board.encounters:
        yield Problem(("encounters",), N_("The Factory cannot have one."))
