"""Places, moves and deeds in words that can be found on the board."""

import math

from tabletop.core.i18n import _
from tabletop.robin_hood.bots import intentions
from tabletop.robin_hood.bots.distances import Target
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain, saves_strength
from tabletop.robin_hood.rules.log import mid_sentence
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.leads import pointed_at
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import Point, distance, point

_COMPASS = (
    *(_("east"), _("south-east"), _("south"), _("south-west")),
    *(_("west"), _("north-west"), _("north"), _("north-east")),
)


def tile_name(view: PlayerView, tile: str) -> str:
    """The board shows a number only at a question mark or an enemy."""
    face, at, labels = view.position.faces[tile], view.open_level.tiles[tile].at, view.open_level.map.labels
    if face.question or face.enemy:
        return intentions.tile_name(view, tile)
    if face.name:
        return mid_sentence(face.name)
    if not (label := min(labels, key=lambda label: math.dist(label.at, at), default=None)):
        return _("the empty place")
    return _("the empty place near {label}").format(label=mid_sentence(label.text))


def place_name(view: PlayerView, target: Target) -> str:
    """Empty for a bare point of the ground."""
    if isinstance(target, str):
        return tile_name(view, target)
    position, board = view.position, view.open_level.map
    names = [
        *(_("what was dropped") for thing in position.dropped if thing.at == target),
        *(_ladder_name(view, one.id) for one in board.platforms if point(one.ladder) == target),
        *(_crossing_name(view, one.id) for one in board.crossings if target in map(point, one.ends)),
        *(view.name(seat) for seat, one in enumerate(position.outlaws) if one.at == target and one.stands),
    ]
    return names[0] if names else ""


def items_named(view: PlayerView, items: tuple[str, ...]) -> str:
    return ", ".join(map(view.item_name, items))


def move_named(view: PlayerView, seat: int, move: Action, unlike: Action | None = None) -> str:
    """If the move that it is `unlike` would have the same name, this one is named by how it differs."""
    if not isinstance(move, Chain):
        return deed_named(view, move)
    name, walks = _chain_named(view, seat, move), saves_strength(move.figures)
    if isinstance(unlike, Chain) and unlike.stand != move.stand and name == _chain_named(view, seat, unlike):
        words = _("walk, but stop farther {direction}") if walks else _("run, but stop farther {direction}")
        return words.format(direction=_direction(unlike.stand, move.stand))
    return name


def deed_named(view: PlayerView, deed: Deed) -> str:
    what = deed.what
    if deed.verb in _ON_A_TILE:
        return _ON_A_TILE[deed.verb].format(tile=tile_name(view, what))
    if deed.verb in _WITH_A_FRIEND:
        return _WITH_A_FRIEND[deed.verb].format(name=view.name(view.position.seat_of(what)))
    if deed.verb in _WITH_AN_ITEM:
        return _WITH_AN_ITEM[deed.verb].format(item=view.item_name(what))
    if deed.verb is Verb.CLIMB:
        return _("climb {ladder}").format(ladder=_ladder_name(view, what))
    if deed.verb is Verb.CROSS:
        return _("cross the tree bridge to {platform}").format(platform=_platform_name(view, what))
    if deed.verb is Verb.ROPE:
        return _("climb {wall}").format(wall=_crossing_name(view, what))
    return _PLAIN[deed.verb]


_ON_A_TILE = {
    Verb.EXPLORE: _("explore {tile}"),
    Verb.OVERPOWER: _("attack {tile}"),
    Verb.RAVEN: _("send the raven to {tile}"),
}
_WITH_A_FRIEND = {
    Verb.TRADE: _("trade with {name}"),
    Verb.NEXT: _("give the turn to {name}"),
    Verb.HORN: _("blow the horn for {name}"),
}
_WITH_AN_ITEM = {Verb.GATHER: _("pick up: {item}"), Verb.GIVE: _("give: {item}"), Verb.TAKE: _("take: {item}")}
_PLAIN = {
    Verb.STAY: _("stay where you are"),
    Verb.DONE: _("end the turn"),
    Verb.EAT: _("eat provisions"),
    Verb.CUBE: _("draw another cube"),
    Verb.STOP: _("give up the fight"),
}


def _chain_named(view: PlayerView, seat: int, chain: Chain) -> str:
    position, collisions, walks = view.position, view.collisions(seat), saves_strength(chain.figures)
    numbered = [tile for tile, face in position.faces.items() if face.question or face.enemy]
    pinned = [tile for tile in pointed_at(view) if position.faces[tile].name]
    places = {tile: point(view.open_level.tiles[tile].at) for tile in (*pinned, *numbered)}
    nearest = min(places, key=lambda tile: distance(places[tile], chain.stand), default=None)
    friends = (
        view.name(other)
        for other, friend in enumerate(position.outlaws)
        if other != seat and friend.footing is Footing.GROUND and collisions.touches_circle(chain.stand, friend.at)
    )
    questions_first = sorted(places, key=lambda tile: not position.faces[tile].question)
    tiles = (tile_name(view, tile) for tile in questions_first if collisions.touches_tile(chain.stand, tile))
    if touched := next(tiles, "") or next(friends, ""):
        return (_("walk to {place}") if walks else _("run to {place}")).format(place=touched)
    if nearest is None:
        words = _("walk {direction}") if walks else _("run {direction}")
        return words.format(direction=_direction(position.outlaws[seat].at, chain.stand))
    if collisions.clearings_at(chain.stand):
        words = _("walk to the light {direction} of {tile}") if walks else _("run to the light {direction} of {tile}")
    elif walks:
        words = _("walk to the shadows {direction} of {tile}")
    else:
        words = _("run to the shadows {direction} of {tile}")
    return words.format(direction=_direction(places[nearest], chain.stand), tile=tile_name(view, nearest))


def _direction(start: Point, end: Point) -> str:
    return _COMPASS[round(math.atan2(end[1] - start[1], end[0] - start[0]) / (math.pi / 4)) % len(_COMPASS)]


def _platform_name(view: PlayerView, platform: str) -> str:
    return mid_sentence(next(one.name for one in view.open_level.map.platforms if one.id == platform))


def _ladder_name(view: PlayerView, platform: str) -> str:
    return _("the ladder to {platform}").format(platform=_platform_name(view, platform))


def _crossing_name(view: PlayerView, crossing: str) -> str:
    name = next(one.name for one in view.open_level.map.crossings if one.id == crossing)
    return _("the rope crossing ({name})").format(name=name)
