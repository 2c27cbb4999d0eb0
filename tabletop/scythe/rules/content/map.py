"""The map as its file gives it, and as the rules look things up in it."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal

import msgspec

from tabletop.core.i18n import _
from tabletop.core.reference_checks import repeated, unknown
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


def faults(file: MapFile) -> Iterator[str]:
    """What the schema cannot see, each with its place in the file."""
    territories = [name for names in file.territories.values() for name in names]
    land = [name for name in territories if name not in file.territories.get("lake", ())]
    bases = [base.at for base in file.bases]
    yield from repeated("territories, bases", territories + bases)
    yield from repeated("bases", [base.faction for base in file.bases if base.faction])
    for place, names in (("tunnels", file.tunnels), ("encounters", file.encounters)):
        yield from repeated(place, names)
        yield from unknown(place, names, land, _("territory on land"))
    for index, river in enumerate(file.rivers):
        yield from unknown(f"rivers[{index}]", river, land + bases, _("hex on land"))
        if named(river[0]) not in around(named(river[1])):
            yield _("rivers[{index}]: {0} and {1} are not neighbours").format(*river, index=index)
    if len(file.territories.get("factory", ())) != 1:
        yield _("territories.factory: there must be exactly one")
        return
    board = Map(file)
    for home in board.homes.values():
        if len(board.by_land[home]) != 2:
            yield _("bases: {at} must be joined by land to exactly two territories").format(at=name_of(home))
    for one, other in combinations(board.homes.values(), 2):
        for hex in sorted({*board.by_land[one]} & {*board.by_land[other]}):
            message = _("bases: the first workers of {0} and {1} would share {2}")
            yield message.format(*map(name_of, (one, other, hex)))
    if board.factory in board.encounters:
        yield _("encounters: the Factory cannot have one")
