"""A position as the list of pieces on the scene. World lengths are millimetres."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from tabletop.core.i18n import _
from tabletop.robin_hood.decisions.pictures import item_picture
from tabletop.robin_hood.rules.loading.illustrations import DETAIL
from tabletop.robin_hood.rules.position import Footing, Outlaw
from tabletop.robin_hood.rules.queries.leads import pointed_at
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, millimetres
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Face, Tile
from tabletop.robin_hood.rules.schema.scenery import Place, Prop
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board import tile_pictures
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.theme import Colour

TILES, BASES, LABELS, FIGURES, BADGES, DOORS = range(6)
PAWN = (30.4, 38.0)
FEET = (0.5, 0.89)
BADGE = (11.0, 11.0)


class _TileState(NamedTuple):
    face: Face
    glows: bool
    is_led_to: bool
    is_visited: bool
    rests: bool
    has_raven: bool
    label_size: float


class PieceMaker:
    """Most pieces belong to tiles, which seldom change. Making them all afresh would take a third of a frame."""

    def __init__(self) -> None:
        self._of_tiles: dict[str, tuple[_TileState, list[Piece]]] = {}

    def pieces_of(self, view: PlayerView, glowing: Collection[str], label_size: float) -> list[Piece]:
        """`glowing` are the tiles that can be clicked now."""
        return [*self._tiles(view, glowing, label_size), *_marks(view, label_size), *_figures(view)]

    def _tiles(self, view: PlayerView, glowing: Collection[str], label_size: float) -> Iterator[Piece]:
        position, led_to = view.position, pointed_at(view)
        for name, tile in view.open_level.tiles.items():
            marks = name in led_to, name in position.visited, name in position.resting, name == position.raven
            state = _TileState(position.faces[name], name in glowing, *marks, label_size)
            if name not in self._of_tiles or self._of_tiles[name][0] != state:
                self._of_tiles[name] = state, list(_tile(view, tile, state))
            yield from self._of_tiles[name][1]


def where_seen(view: PlayerView, outlaw: Outlaw) -> Place:
    if outlaw.footing is Footing.PLATFORM:
        return next(platform.at for platform in view.open_level.map.platforms if platform.id == outlaw.where)
    return view.open_level.tiles[outlaw.where].at if outlaw.footing is Footing.WAGON else millimetres(outlaw.at)


def standing(name: str, figure: str, colour: Colour, at: Place, **shared: Any) -> list[Piece]:
    side = 2 * STANDING_RADIUS / MM
    return [
        Piece((name, "base"), tile_pictures.base(colour), at, (side, side), layer=BASES, **shared),
        Piece(name, assets.sprite(f"stand-{figure}"), at, PAWN, anchor=FEET, layer=FIGURES, **shared),
    ]


def _tile(view: PlayerView, tile: Tile, state: _TileState) -> Iterator[Piece]:
    name, face = tile.id, state.face
    if face.picture or face.question or face.enemy:
        picture = tile_pictures.face_of(view.open_level.map, tile, face)
        glow, size = assets.GOLD if state.glows else None, tile_pictures.extent(tile)
        yield Piece((name, "tile"), picture, tile.at, size, glow=glow, tooltip=_about(view, tile), instant=True)
    if face.question or face.enemy:
        yield _number(tile, bool(face.enemy), state.label_size)
    corner = tile.at[0] + tile.size[0] / 2 - 1.5, tile.at[1] - tile.size[1] / 2 + 3
    if state.glows:  # a glow alone is lost in a sunlit clearing
        yield Piece((name, "rim"), tile_pictures.lit_rim(tile.size), tile.at, tile_pictures.extent(tile))
    if face.question:
        mark = assets.sprite("question-seen" if state.is_visited and not state.is_led_to else "question")
        yield Piece((name, "question"), mark, corner, BADGE, layer=BADGES)
    if state.is_led_to:
        above = tile.at[0], tile.at[1] - tile.size[1] / 2 - 7
        yield Piece((name, "lead"), assets.sprite("lead"), above, (18, 18), layer=BADGES, glow=assets.GOLD)
    if state.rests:
        tip = _("Overpowered: the next seal cannot bring this enemy back.")
        yield Piece((name, "resting"), assets.sprite("hourglass"), tile.at, (14, 14), layer=BASES, tooltip=tip)
    if state.has_raven:
        tip = _("Marian’s raven: at this guard’s next capture, everyone whom he sees stays free.")
        yield Piece("raven", assets.sprite("raven"), corner, (16, 16), layer=BADGES, tooltip=tip)


def _number(tile: Tile, hostile: bool, label_size: float) -> Piece:
    """A tile's number hangs from its foot, and grows with the text."""
    tag = tile_pictures.tag(str(tile.number), hostile)
    top = tile.at[0], tile.at[1] + tile_pictures.extent(tile)[1] / 2 - tag.height / DETAIL
    size = tag.width / DETAIL * label_size, tag.height / DETAIL * label_size
    return Piece((tile.id, "number"), tag, top, size, anchor=(0.5, 0), layer=BASES, instant=True)


def _about(view: PlayerView, tile: Tile) -> str:
    face = view.position.faces[tile.id]
    if face.enemy in WATCHMEN:
        clearing = next(sunlit.name for sunlit in view.open_level.map.clearings if sunlit.id == tile.watches)
        return _("{name}. Watches: {clearing}.").format(name=face.name, clearing=clearing)
    if face.loot:
        return _("{name}. Carries: {item}.").format(name=face.name, item=view.item_name(face.loot))
    return face.name


def _marks(view: PlayerView, label_size: float) -> Iterator[Piece]:
    position, board = view.position, view.open_level.map
    for index, prop in enumerate(board.scenery if board.illustrations else ()):
        if isinstance(prop, Prop) and (own := board.illustrations.get(prop.picture)):
            drawn, width = tile_pictures.illustration(own.png), own.width * prop.scale
            yield Piece(("prop", index), drawn, prop.at, (width, width * drawn.height / drawn.width), instant=True)
    for index, label in enumerate(board.labels):
        ribbon = tile_pictures.ribbon(label.text)
        size = ribbon.width / 5.6 * label_size, ribbon.height / 5.6 * label_size
        yield Piece(("label", index), ribbon, label.at, size, layer=LABELS, instant=True)
    for platform in board.platforms if position.tree_bridges else ():
        tip = _("{name}: end a move at this ladder to climb to the tree bridges. Nothing heavy goes up.")
        tip = tip.format(name=platform.name)
        yield Piece(("ladder", platform.id), assets.sprite("ladder"), platform.ladder, BADGE, tooltip=tip, layer=BASES)
    if any("rope" in outlaw.items for outlaw in position.outlaws):
        for crossing in board.crossings:
            tip = _("{name}: a rope gets you over the wall here.").format(name=crossing.name)
            for end in crossing.ends:
                yield Piece(("rope", end), assets.sprite("item-rope"), end, BADGE, tooltip=tip, layer=BASES)
    for index, thing in enumerate(thing for thing in position.dropped if thing.item != TUCK.id):
        picture, name = item_picture(position, thing.item), view.item_name(thing.item)
        yield Piece(
            ("dropped", index), picture, millimetres(thing.at), BADGE, tooltip=name, glow=assets.GOLD, layer=BASES
        )


def _figures(view: PlayerView) -> Iterator[Piece]:
    position = view.position
    active = position.turn and (position.turn.seat if position.turn.called is None else position.turn.called)
    for seat, outlaw in enumerate(position.outlaws):
        if outlaw.footing is Footing.OUT:
            continue
        x, y = where_seen(view, outlaw)
        if not outlaw.stands:
            # Side by side, where several share a platform or the wagon.
            together = [other.name for other in position.outlaws if other.where == outlaw.where]
            x += 9 * (together.index(outlaw.name) - (len(together) - 1) / 2)
        glow = assets.CREAM if seat == active else None
        yield from standing(
            outlaw.name,
            outlaw.name,
            assets.COLOURS[outlaw.name],
            (x, y),
            glow=glow,
            tooltip=view.name(seat),
            clickable=True,
        )
        yield _emblem(outlaw, (x, y), is_active=seat == active)
        if TUCK.id in outlaw.items:
            yield _tuck((x + 11, y - 3), TUCK.use)
        if outlaw.footing is Footing.CAPTIVE:
            yield Piece((outlaw.name, "chains"), assets.sprite("chains"), (x, y - 8), (15, 15), layer=BADGES)
    if position.guy:
        tip = _(
            "When the violet disc is drawn, Guy of Gisbourne rides at the nearest outlaw, free or captive. "
            "Whoever carries a lure comes first."
        )
        yield from standing("guy", "guy", assets.GUY, millimetres(position.guy), tooltip=tip)
    if position.sheriff:
        tip = _("The Sheriff rides towards Friar Tuck once for each red cube drawn in a fight.")
        yield from standing("sheriff", "sheriff", assets.SHERIFF, millimetres(position.sheriff), tooltip=tip)
    for thing in position.dropped:
        if thing.item == TUCK.id:
            yield _tuck(millimetres(thing.at), _("End a move beside him to take him along."), assets.GOLD)


def _emblem(outlaw: Outlaw, feet: Place, is_active: bool) -> Piece:
    """The outlaw's disc, overhead: a green figure is hard to find in a forest, and colour alone must not name it."""
    side = 15 if is_active else 10
    anchor, disc = (0.5, 1 + 0.78 * PAWN[1] / side), assets.sprite(f"disc-{outlaw.name}")
    return Piece((outlaw.name, "emblem"), disc, feet, (side, side), anchor=anchor, layer=BADGES, glow=assets.CREAM)


def _tuck(at: Place, about: str, glow: Colour | None = None) -> Piece:
    """Friar Tuck has no base, because he blocks nobody."""
    size, tip = (PAWN[0] * 0.85, PAWN[1] * 0.85), f"{TUCK.name}. {about}"
    return Piece(TUCK.id, assets.sprite("stand-tuck"), at, size, anchor=FEET, layer=FIGURES, tooltip=tip, glow=glow)
