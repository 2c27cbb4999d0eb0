"""What stands on the map, and where in its hex, so that a crowded one stays readable."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from tabletop.scythe.paint.layout import MIDDLE, Point, centre
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import PIECES, RESOURCES, STRUCTURES
from tabletop.scythe.rules.position import NO_GOODS, Goods, Position
from tabletop.scythe.rules.queries.control import controlled
from tabletop.scythe.view import assets
from tabletop.ui import pictures
from tabletop.ui.audio.sounds import Sound
from tabletop.ui.brush import BOTTOM
from tabletop.ui.pictures import Source
from tabletop.ui.scene.pieces import Piece

Unit = tuple[int, int]
"""A seat, and the unit's number."""

GROUND, STANDING, COUNTS, NEWS = -1, 0, 1, 2
_HEIGHTS = {"character": 168, "mech": 136, "worker": 96, "structure": 100}
_STRIDES = {"character": 0, "mech": 40, "worker": 50}
_WIDEST = 300
_TAG = 54


@dataclass(frozen=True)
class Staging:
    """What the map shows of a decision in progress, beyond the position itself."""

    movable: Collection[Unit] = ()
    stand_ins: Mapping[Unit, Unit] = field(default_factory=dict)
    """Alike units swap sprites, so that the one that was dragged is the one that goes."""
    lifted: Mapping[Unit, Hex] = field(default_factory=dict)
    """Shown where it is going, while its cargo is chosen."""


@dataclass(frozen=True)
class _Group:
    """Alike pieces, fanned out."""

    members: tuple[tuple[object, bool], ...]
    """Each one's id, and whether it can be moved."""
    picture: str
    height: float
    stride: float = 0

    @property
    def size(self) -> Point:
        wide, tall = pictures.load(self.picture).size
        return self.height * wide / tall, self.height

    @property
    def fan(self) -> float:
        """From the first piece to the last. A crowd closes up, and shows its number instead."""
        return self.stride * min(len(self.members) - 1, 2)


Groups = tuple[_Group, ...]


def pieces_of(position: Position, staging: Staging, is_audible: bool = False) -> list[Piece]:
    found = [_emblem(player.faction, player.home) for player in position.players]
    found += map(_token, position.tokens)
    for seat, player in enumerate(position.players):
        found += [_clearing(player.faction, hex) for hex in controlled(position, seat)]
    backs: dict[Hex, list[_Group]] = {}
    fronts: dict[Hex, list[_Group]] = {}
    for seat, player in enumerate(position.players):
        for structure, hex in zip(STRUCTURES, player.structures, strict=True):
            if hex != NOWHERE:
                site = _Group(
                    (((structure, seat), False),), assets.of(player.faction, structure), _HEIGHTS["structure"]
                )
                backs.setdefault(hex, []).insert(0, site)
        crowds: dict[tuple[Hex, str], list[tuple[Unit, bool]]] = {}
        for unit, hex in enumerate(player.units):
            if hex != NOWHERE:
                member = staging.stand_ins.get((seat, unit), (seat, unit)), (seat, unit) in staging.movable
                crowds.setdefault((staging.lifted.get((seat, unit), hex), PIECES[unit]), []).append(member)
        for (hex, kind), members in crowds.items():
            # Those that can still move stand in front, where they can be picked up.
            ordered = tuple(sorted(members, key=lambda member: member[::-1]))
            group = _Group(ordered, assets.of(player.faction, kind), _HEIGHTS[kind], _STRIDES[kind])
            (fronts if kind == "worker" else backs).setdefault(hex, []).append(group)
    for hex in sorted({*backs, *fronts, *position.goods}):
        goods = position.goods.get(hex, NO_GOODS)
        found += _crowd(hex, tuple(backs.get(hex, ())), tuple(fronts.get(hex, ())), goods, is_audible)
    return found


# Most hexes are as they were, and the scene passes over a piece that it has seen before.


@cache
def _emblem(faction: str, home: Hex) -> Piece:
    """On the side of the camp that is away from the territories."""
    at = _at(home, -112 if centre(home)[0] < MIDDLE[0] else 112, 20)
    return Piece(("base", faction), assets.of(faction, "emblem"), at, (84, 84), layer=GROUND)


@cache
def _token(hex: Hex) -> Piece:
    return Piece(("token", hex), assets.sprite("encounter"), _at(hex, 118, -30), (66, 66), layer=GROUND)


@cache
def _clearing(faction: str, hex: Hex) -> Piece:
    return Piece(("held", hex, faction), assets.clearing(faction), centre(hex), (330, 264), layer=GROUND - 2)


@lru_cache(256)
def _crowd(hex: Hex, back: Groups, front: Groups, goods: Goods, is_audible: bool) -> list[Piece]:
    pile = [(kind, count) for kind, count in zip(RESOURCES, goods, strict=True) if count]
    found = _hex(hex, back, front, pile)
    return [replace(piece, sound=Sound.PIECE) if is_audible and piece.layer == STANDING else piece for piece in found]


def tag(name: object, picture: Source, at: Point, height: float = _TAG, layer: int = COUNTS) -> Piece:
    wide, tall = pictures.load(picture).size
    return Piece(name, picture, at, (height * wide / tall, height), layer=layer)


def _hex(hex: Hex, back: Groups, front: Groups, pile: Sequence[tuple[str, int]]) -> Iterator[Piece]:
    if not pile and _width(back + front) <= _WIDEST - 40:
        yield from _row(hex, back + front, 0, 62, _WIDEST, 1.14)
        return
    if back:
        yield from _row(hex, back, 0, 8, _WIDEST, 0.88)
    columns = 2 if len(pile) > 2 or (len(pile) == 2 and not front) else 1
    rows = -(-len(pile) // columns)
    piled = 100 * columns * bool(pile)
    room = min(_width(front), _WIDEST + 20 - piled)
    middle = 46 if back else 10
    yield from _row(hex, front, -piled / 2, middle + 44, room, 0.92 if back else 1)
    for index, (kind, count) in enumerate(pile):
        x = room / 2 + 100 * (index % columns - (columns - 1) / 2)
        y = middle + (_TAG - 2) * (index // columns - (rows - 1) / 2)
        yield tag((kind, hex), assets.tag(str(count), assets.icon(kind)), _at(hex, x, y), _TAG - 4 * (count > 9))


def _width(groups: Sequence[_Group]) -> float:
    return sum(group.size[0] + group.fan for group in groups)


def _row(
    hex: Hex, groups: Sequence[_Group], middle: float, feet: float, room: float, scale: float = 1
) -> Iterator[Piece]:
    if not groups:
        return
    squeeze = min(scale, room / _width(groups))
    scale = max(squeeze, 0.8 * scale)
    x = middle - _width(groups) * squeeze / 2
    for group in groups:
        (wide, tall), count = group.size, len(group.members)
        for index, (name, movable) in enumerate(group.members):
            along = group.fan * index / max(1, count - 1)
            at = _at(hex, x + (wide / 2 + along) * squeeze, feet + 8 * index / count)
            glow = assets.GOLD if movable else None
            yield Piece(
                name, group.picture, at, (wide * scale, tall * scale), anchor=BOTTOM, glow=glow, draggable=movable
            )
        if count > 2:
            # Mechs wear their number high, clear of whatever stands before them.
            yield tag(
                ("count", hex, group.picture),
                assets.tag(str(count), None, assets.PALETTE.cream),
                _at(hex, x + 22, feet - (18 if group.height < _HEIGHTS["mech"] else tall * scale - 16)),
            )
        x += (wide + group.fan) * squeeze


def _at(hex: Hex, right: float, down: float) -> Point:
    x, y = centre(hex)
    return x + right, y + down
