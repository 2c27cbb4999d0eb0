"""What stands on the map, and where in its hex, so that a crowded one stays readable."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from tabletop.scythe.paint.layout import MIDDLE, PITCH, WIDTH, Point, centre
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import PIECES, RESOURCES, STRUCTURES
from tabletop.scythe.rules.position import NO_GOODS, Goods, Position, Trap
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
_MARK_AT, _MARK_ROOM = -116, 70
"""A flag or a trap has the left edge of its hex, and the other pieces give up so much room to it."""


@dataclass(frozen=True)
class Staging:
    """What the map shows of a decision in progress, beyond the position itself."""

    movable: Collection[Unit] = ()
    stand_ins: Mapping[Unit, Unit] = field(default_factory=dict)
    """Alike units swap sprites, so that the one that was dragged is the one that goes."""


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
    marks = {hex: _flag(hex) for player in position.players for hex in player.flags}
    marks |= {trap.at: _trap(trap) for player in position.players for trap in player.traps}
    found += (piece for mark in marks.values() for piece in mark)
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
                crowds.setdefault((hex, PIECES[unit]), []).append(member)
        for (hex, kind), members in crowds.items():
            # Those that can still move stand in front, where they can be picked up.
            ordered = tuple(sorted(members, key=lambda member: member[::-1]))
            group = _Group(ordered, assets.of(player.faction, kind), _HEIGHTS[kind], _STRIDES[kind])
            (fronts if kind == "worker" else backs).setdefault(hex, []).append(group)
    for hex in sorted({*backs, *fronts, *position.goods}):
        goods = position.goods.get(hex, NO_GOODS)
        found += _crowd(hex, tuple(backs.get(hex, ())), tuple(fronts.get(hex, ())), goods, hex in marks, is_audible)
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
def _flag(hex: Hex) -> tuple[Piece, ...]:
    return (tag(("flag", hex), assets.sprite("flag"), _at(hex, _MARK_AT, -6), 104),)


@cache
def _trap(trap: Trap) -> tuple[Piece, ...]:
    """An armed one rings its hex. It wears its penalty small if that is known, and a sprung one lies face up."""
    at, face = _at(trap.at, _MARK_AT, 6), assets.sprite(f"trap-{trap.penalty}")
    if not trap.armed:
        return (tag(("trap", trap.at), face, at, 72),)
    disc, ring = tag(("trap", trap.at), assets.sprite("trap-armed"), at, 92), _armed_ring(trap.at)
    if trap.penalty is None:
        return ring, disc
    penalty = assets.tag("", assets.icon(trap.penalty), assets.COLOURS["togawa"])
    return ring, disc, tag(("penalty", trap.at), penalty, _at(trap.at, _MARK_AT + 8, 56), 60)


def _armed_ring(hex: Hex) -> Piece:
    size = WIDTH * 1.1, PITCH * 4 / 3 * 1.1
    return Piece(("armed", hex), assets.dashed_hex(assets.COLOURS["togawa"]), centre(hex), size, layer=GROUND - 1)


@cache
def _clearing(faction: str, hex: Hex) -> Piece:
    return Piece(("held", hex, faction), assets.clearing(faction), centre(hex), (330, 264), layer=GROUND - 2)


@lru_cache(256)
def _crowd(hex: Hex, back: Groups, front: Groups, goods: Goods, is_marked: bool, is_audible: bool) -> list[Piece]:
    pile = [(kind, count) for kind, count in zip(RESOURCES, goods, strict=True) if count]
    found = _hex(hex, back, front, pile, _MARK_ROOM * is_marked)
    return [replace(piece, sound=Sound.PIECE) if is_audible and piece.layer == STANDING else piece for piece in found]


def tag(name: object, picture: Source, at: Point, height: float = _TAG, layer: int = COUNTS) -> Piece:
    wide, tall = pictures.load(picture).size
    return Piece(name, picture, at, (height * wide / tall, height), layer=layer)


def _hex(hex: Hex, back: Groups, front: Groups, pile: Sequence[tuple[str, int]], margin: float) -> Iterator[Piece]:
    """`margin` is kept free on the left."""
    widest, shift = _WIDEST - margin, margin / 2
    if not pile and _width(back + front) <= widest - 40:
        yield from _row(hex, back + front, shift, 62, widest, 1.14)
        return
    if back:
        yield from _row(hex, back, shift, 8, widest, 0.88)
    columns = 2 if len(pile) > 2 or (len(pile) == 2 and not front) else 1
    rows = -(-len(pile) // columns)
    piled = 100 * columns * bool(pile)
    room = min(_width(front), max(60, widest + 20 - piled))
    middle = 46 if back else 10
    yield from _row(hex, front, shift - piled / 2, middle + 44, room, 0.92 if back else 1)
    for index, (kind, count) in enumerate(pile):
        x = shift + room / 2 + 100 * (index % columns - (columns - 1) / 2)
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
        if count > (1 if group.height == _HEIGHTS["mech"] else 2):  # two mechs overlap so far that they pass for one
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
