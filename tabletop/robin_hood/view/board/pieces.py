"""A position as the list of pieces on the scene. World lengths are millimetres."""

import math
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from pygame import FRect

from tabletop.core.i18n import _
from tabletop.robin_hood.decisions.pictures import item_picture
from tabletop.robin_hood.rules.loading.illustrations import DETAIL
from tabletop.robin_hood.rules.position import Footing, Outlaw
from tabletop.robin_hood.rules.queries.leads import pointed_at
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.queries.tile_marks import picture_mark
from tabletop.robin_hood.rules.schema.board_look import Hour, LaidMark
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, millimetres
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Face, Tile
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board import firelight, followers, marks, standing_room, tile_pictures
from tabletop.robin_hood.view.board.layers import BADGES, BASES, FIGURES, NUMBERS
from tabletop.robin_hood.view.board.standing_room import PAWN_BODY, RIDER_BODY, Pose
from tabletop.ui.pictures import Source
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.theme import Colour

PAWN = (30.4, 38.0)
FEET = (0.5, 0.89)
BADGE = (11.0, 11.0)
RIDER = (42.0, 33.6)
HOOVES = (0.5, 0.9)
_PIN = (18.0, 18.0)


class _TileState(NamedTuple):
    face: Face
    mark: LaidMark | None
    glows: bool
    is_led_to: bool
    is_visited: bool
    rests: bool
    has_raven: bool
    hour: Hour
    label_size: float


class PieceMaker:
    """Most pieces belong to tiles, which seldom change. Making them all afresh would take a third of a frame."""

    def __init__(self) -> None:
        self._of_tiles: dict[str, tuple[_TileState, list[Piece]]] = {}
        self._fixtures: tuple[Hashable, list[Piece]] = None, []
        self.tiles_to_keep_clear: list[FRect] = []

    def pieces_of(self, view: PlayerView, glowing: Collection[str], label_size: float) -> list[Piece]:
        """`glowing` are the tiles that can be clicked now."""
        look = marks.Look.of(view.position), label_size
        if self._fixtures[0] != look:
            self._fixtures = look, list(marks.fixtures(view.open_level.map, *look, view.words))
        self.tiles_to_keep_clear = clear = standing_room.tiles_to_keep_clear(view)
        tiles = self._tiles(view, glowing, label_size)
        return [*tiles, *self._fixtures[1], *_pins(view, clear), *_badges(view), *_figures(view, clear)]

    def _tiles(self, view: PlayerView, glowing: Collection[str], label_size: float) -> Iterator[Piece]:
        led_to = pointed_at(view)
        for name in view.open_level.tiles:
            yield from self.of_tile(view, name, name in glowing, led_to, label_size)

    def of_tile(
        self, view: PlayerView, name: str, glows: bool, led_to: Collection[str], label_size: float
    ) -> list[Piece]:
        position = view.position
        flags = name in led_to, name in position.visited, name in position.resting, name == position.raven
        state = _TileState(position.faces[name], picture_mark(position, name), glows, *flags, position.hour, label_size)
        if name not in self._of_tiles or self._of_tiles[name][0] != state:
            self._of_tiles[name] = state, list(_tile(view, view.open_level.tiles[name], state))
        return self._of_tiles[name][1]


def where_seen(view: PlayerView, outlaw: Outlaw) -> Place:
    if outlaw.footing is Footing.PLATFORM:
        return next(platform.at for platform in view.open_level.map.platforms if platform.id == outlaw.where)
    return view.open_level.tiles[outlaw.where].at if outlaw.footing is Footing.WAGON else millimetres(outlaw.at)


def _base(name: str, colour: Colour, at: Place, **shared: Any) -> Piece:
    side = 2 * STANDING_RADIUS / MM
    return Piece((name, "base"), tile_pictures.base(colour), at, (side, side), layer=BASES, **shared)


def _tile(view: PlayerView, tile: Tile, state: _TileState) -> Iterator[Piece]:
    name, face = tile.id, state.face
    if face.picture or face.question or face.enemy or state.mark:
        picture = tile_pictures.face_of(view.open_level.map, tile, face, view.position.season, state.mark)
        glow, size = assets.GOLD if state.glows else None, tile_pictures.extent(tile)
        yield Piece((name, "tile"), picture, tile.at, size, glow=glow, tooltip=_about(view, tile), instant=True)
    yield from firelight.around(
        name, state.mark.picture if state.mark else face.picture, tile.at, tile.size[0], state.hour
    )
    if face.question or face.enemy:
        yield _number(tile, bool(face.enemy), state.label_size)
    corner = standing_room.corner_of(tile)
    if state.glows:  # a glow alone is lost in a sunlit clearing
        yield Piece((name, "rim"), tile_pictures.lit_rim(tile.size), tile.at, tile_pictures.extent(tile))
    if face.question:
        mark = assets.sprite("question-seen" if state.is_visited and not state.is_led_to else "question")
        yield Piece((name, "question"), mark, corner, BADGE, layer=NUMBERS)
    if state.rests:
        tip = _("Overpowered: the next seal cannot bring this enemy back.")
        yield Piece((name, "resting"), assets.sprite("hourglass"), tile.at, (14, 14), layer=BASES, tooltip=tip)
    if state.has_raven:
        tip = _("Marian’s raven: at this guard’s next capture, everyone whom he sees stays free.")
        perch = corner[0] + 4, corner[1] - 5
        yield Piece("raven", assets.sprite("raven"), perch, (16, 16), layer=BADGES, tooltip=tip)


def _pins(view: PlayerView, clear: Sequence[FRect]) -> Iterator[Piece]:
    """A lead's pin stands over its tile, or beside it where that would hide another."""
    for name in dict.fromkeys(pointed_at(view)):
        tile = view.open_level.tiles[name]
        (x, y), side, top = tile.at, tile.size[0] / 2 + 7, tile.size[1] / 2 + 8.5
        places = [(x, y - top), (x - side / 2, y - top), (x - side, y - top / 2), (x - side, y), (x + side, y + 4)]
        at = standing_room.first_clear(places, (12, 17), clear)
        yield Piece((name, "lead"), assets.sprite("lead"), at, _PIN, layer=BADGES, glow=assets.GOLD)


def _number(tile: Tile, hostile: bool, label_size: float) -> Piece:
    """A tile's number hangs from its foot, and grows with the text."""
    tag = tile_pictures.tag(str(tile.number), hostile)
    top = tile.at[0], tile.at[1] + tile_pictures.extent(tile)[1] / 2 - tag.height / DETAIL
    size = tag.width / DETAIL * label_size, tag.height / DETAIL * label_size
    return Piece((tile.id, "number"), tag, top, size, anchor=(0.5, 0), layer=NUMBERS, instant=True)


def _about(view: PlayerView, tile: Tile) -> str:
    face, name = view.position.faces[tile.id], view.tile_name(tile.id)
    if face.enemy in WATCHMEN:
        clearing = next(sunlit.name for sunlit in view.open_level.map.clearings if sunlit.id == tile.watches)
        return _("{name}. Watches: {clearing}.").format(name=name, clearing=view.words(clearing))
    if face.loot:
        return _("{name}. Carries: {item}.").format(name=name, item=view.item_name(face.loot))
    return name


def _badges(view: PlayerView) -> Iterator[Piece]:
    position, board = view.position, view.open_level.map
    for platform in board.platforms if position.tree_bridges else ():
        tip = _("{name}: end a move at this ladder to climb to the tree bridges. Nothing heavy goes up.")
        tip = tip.format(name=view.words(platform.name))
        yield Piece(("ladder", platform.id), assets.sprite("ladder"), platform.ladder, BADGE, tooltip=tip, layer=BASES)
    if any("rope" in outlaw.items for outlaw in position.outlaws):
        for crossing in board.crossings:
            tip = _("{name}: a rope gets you over the wall here.").format(name=view.words(crossing.name))
            for end in crossing.ends:
                yield Piece(("rope", end), assets.sprite("item-rope"), end, BADGE, tooltip=tip, layer=BASES)
    for index, thing in enumerate(thing for thing in position.dropped if not followers.follower(view, thing.item)):
        picture, name = item_picture(view, thing.item), view.item_name(thing.item)
        yield Piece(
            ("dropped", index), picture, millimetres(thing.at), BADGE, tooltip=name, glow=assets.GOLD, layer=BASES
        )


def _figures(view: PlayerView, clear: Sequence[FRect]) -> Iterator[Piece]:
    position = view.position
    active = position.turn and (position.turn.seat if position.turn.called is None else position.turn.called)
    leaders: dict[int, Place] = {}
    for seat, outlaw in enumerate(position.outlaws):
        if outlaw.footing is Footing.OUT:
            continue
        name, (x, y) = outlaw.name, where_seen(view, outlaw)
        if outlaw.footing is Footing.WAGON:
            yield from _under_the_hay(view, outlaw, seat == active, view.name(seat))
            continue
        if not outlaw.stands:
            # Side by side, where several share a platform.
            together = [other.name for other in position.outlaws if other.where == outlaw.where]
            x += 9 * (together.index(name) - (len(together) - 1) / 2)
        pose = standing_room.pose((x, y), PAWN_BODY, clear)
        leaders[seat], is_active = pose.feet, seat == active
        shared: dict[str, Any] = {"glow": assets.CREAM if is_active else None, "tooltip": view.name(seat)}
        yield _base(name, assets.COLOURS[name], (x, y), clickable=True, **shared)
        pawn, size = assets.sprite(f"stand-{name}"), _scaled(PAWN, pose.scale)
        yield Piece(name, pawn, pose.feet, size, anchor=FEET, layer=FIGURES, clickable=True, **shared)
        yield _emblem(outlaw, pose, is_active, clear)
        if outlaw.footing is Footing.CAPTIVE:
            waist = pose.feet[0], pose.feet[1] - 8 * pose.scale
            yield Piece((name, "chains"), assets.sprite("chains"), waist, _scaled((15, 15), pose.scale), layer=BADGES)
    yield from followers.on_foot(view, leaders, clear)
    if position.guy:
        tip = _(
            "When the violet disc is drawn, Guy of Gisbourne rides at the nearest outlaw, free or captive. "
            "Whoever carries a lure comes first."
        )
        yield from _rider("guy", assets.GUY, millimetres(position.guy), leaders.values(), tip, clear)
    if position.sheriff:
        tip = _("The Sheriff rides towards Friar Tuck once for each red cube drawn in a fight.")
        with_tuck = [at for seat, at in leaders.items() if TUCK.id in position.outlaws[seat].items]
        with_tuck += [millimetres(thing.at) for thing in position.dropped if thing.item == TUCK.id]
        yield from _rider("sheriff", assets.SHERIFF, millimetres(position.sheriff), with_tuck, tip, clear)


def _rider(
    name: str, colour: Colour, at: Place, quarry: Collection[Place], tip: str, clear: Sequence[FRect]
) -> Iterator[Piece]:
    """He faces the nearest of his quarry."""
    sprite, nearest = assets.sprite(f"ride-{name}"), min(quarry, key=lambda other: math.dist(at, other), default=at)
    picture = tile_pictures.mirrored(sprite) if nearest[0] < at[0] else sprite
    yield _base(name, colour, at, tooltip=tip)
    feet, scale = standing_room.pose(at, RIDER_BODY, clear)
    yield Piece(name, picture, feet, _scaled(RIDER, scale), anchor=HOOVES, layer=FIGURES, tooltip=tip)


def _scaled(size: Place, scale: float) -> Place:
    return size[0] * scale, size[1] * scale


def _under_the_hay(view: PlayerView, outlaw: Outlaw, is_active: bool, name: str) -> Iterator[Piece]:
    """Only heads show, in a row along the top of the load."""
    riding = [
        other for other in view.position.outlaws if other.footing is Footing.WAGON and other.where == outlaw.where
    ]
    row = [who for other in riding for who in (other.name, *(i for i in other.items if followers.follower(view, i)))]
    x, y = where_seen(view, outlaw)

    def head(key: Hashable, who: str, figure: Source, pixels_a_mm: float, **rest: Any) -> Piece:
        right = min(13, 36 / len(row)) * (row.index(who) - (len(row) - 1) / 2)
        at = x - 2 + right, y - 6 + right**2 / 60
        size = round(PAWN[0] * pixels_a_mm), round(PAWN[1] * pixels_a_mm)
        picture = tile_pictures.peeping(figure, size, round(size[1] * FEET[1]))
        return Piece(key, picture, at, PAWN, anchor=FEET, layer=FIGURES, **rest)

    tip = _("{name}, under the hay").format(name=name)
    yield (
        own := head(outlaw.name, outlaw.name, assets.sprite(f"stand-{outlaw.name}"), 11.5, tooltip=tip, clickable=True)
    )
    yield _emblem(outlaw, Pose((own.at[0], own.at[1] + 17), 1), is_active, ())
    for item in outlaw.items:
        if who := followers.follower(view, item):
            yield head((item, "follower"), item, who.picture, 1.1 * who.picture.width / who.size[0], tooltip=who.about)


def _emblem(outlaw: Outlaw, pose: Pose, is_active: bool, clear: Sequence[FRect]) -> Piece:
    """The outlaw's disc, overhead: a green figure is hard to find in a forest, and colour alone must not name it."""
    side = 15 if is_active else 10
    (x, y), tall, aside = pose.feet, 0.78 * PAWN[1] * pose.scale, (PAWN_BODY[0] * pose.scale + side) / 2
    places = [(x, y - tall - side / 2)]
    places += [(x + right, y - up) for up in (tall * 0.8, tall * 0.4, 0) for right in (-aside, aside)]
    places += [(x + right, y + 3 + side / 2) for right in (0, -aside, aside)]
    at = standing_room.first_clear([*places, (x, y - side / 2)], (side, side), clear)
    # It is anchored at the feet, so that it glides along the same way.
    anchor, disc = (0.5 + (x - at[0]) / side, 0.5 + (y - at[1]) / side), assets.sprite(f"disc-{outlaw.name}")
    return Piece((outlaw.name, "emblem"), disc, pose.feet, (side, side), anchor=anchor, layer=BADGES, glow=assets.CREAM)
