"""Places, moves and deeds in words that can be found on the board. A move or a deed is a label that stands alone."""

import math

from tabletop.core.i18n import N_, _, listed
from tabletop.robin_hood.bots import intentions
from tabletop.robin_hood.bots.built_names import built_name
from tabletop.robin_hood.bots.distances import Target
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain, saves_strength
from tabletop.robin_hood.rules.log import mid_sentence
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.leads import pointed_at
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import Point, distance, point

_COMPASS = (
    *(N_("east"), N_("south-east"), N_("south"), N_("south-west")),
    *(N_("west"), N_("north-west"), N_("north"), N_("north-east")),
)
_LABELS = {
    Verb.EXPLORE: N_("Explore {tile}"),
    Verb.OVERPOWER: N_("Attack {tile}"),
    Verb.RAVEN: N_("Send the raven to {tile}"),
    Verb.TRADE: N_("Trade with {name}"),
    Verb.NEXT: N_("Give the turn to {name}"),
    Verb.HORN: N_("Blow the horn for {name}"),
    Verb.GATHER: N_("Pick up: {item}"),
    Verb.GIVE: N_("Give: {item}"),
    Verb.TAKE: N_("Take: {item}"),
    Verb.CLIMB: N_("Climb {ladder}"),
    Verb.CROSS: N_("Cross the tree bridge to {platform}"),
    Verb.ROPE: N_("Climb {wall}"),
    Verb.STAY: N_("Stay where you are"),
    Verb.DONE: N_("End the turn"),
    Verb.EAT: N_("Eat provisions"),
    Verb.CUBE: N_("Draw another cube"),
    Verb.STOP: N_("Give up the fight"),
}
_FROM_THERE = {
    Verb.EXPLORE: N_("From there you can explore {tile}."),
    Verb.OVERPOWER: N_("From there you can attack {tile}."),
    Verb.TRADE: N_("From there you can trade with {name}."),
    Verb.GATHER: N_("From there you can pick up: {item}."),
    Verb.CLIMB: N_("From there you can climb {ladder}."),
    Verb.ROPE: N_("From there you can climb {wall}."),
}
_ONLY_THE_BETTER = {
    Verb.EXPLORE: N_("Only the better move lets you explore {tile} in this turn."),
    Verb.OVERPOWER: N_("Only the better move lets you attack {tile} in this turn."),
    Verb.TRADE: N_("Only the better move lets you trade with {name} in this turn."),
    Verb.GATHER: N_("Only the better move lets you pick this up in this turn: {item}."),
    Verb.CLIMB: N_("Only the better move lets you climb {ladder} in this turn."),
    Verb.ROPE: N_("Only the better move lets you climb {wall} in this turn."),
}


def tile_name(view: PlayerView, tile: str) -> str:
    """The board shows a number only at a question mark or an enemy."""
    face = view.position.faces[tile]
    if face.question or face.enemy:
        return intentions.tile_name(view, tile)
    if face.name:
        return mid_sentence(view.tile_name(tile))
    if label := intentions.label_near(view, tile):
        return built_name(N_("the empty place near {label}"), label=label)
    return _("the empty place")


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
    return listed(map(view.item_name, items), "plain")


def move_named(view: PlayerView, seat: int, move: Action, unlike: Action | None = None) -> str:
    """If the move that it is `unlike` would have the same name, this one is named by how it differs."""
    if not isinstance(move, Chain):
        return deed_named(view, move)
    name, walks = _chain_named(view, seat, move), saves_strength(move.figures)
    if isinstance(unlike, Chain) and unlike.stand != move.stand and name == _chain_named(view, seat, unlike):
        words = _("Walk, but stop farther {direction}") if walks else _("Run, but stop farther {direction}")
        return words.format(direction=_direction(unlike.stand, move.stand))
    return name


def deed_named(view: PlayerView, deed: Deed) -> str:
    return _(_LABELS[deed.verb]).format(**_values(view, deed))


def from_there_you_can(view: PlayerView, deed: Deed) -> str:
    return _(_FROM_THERE[deed.verb]).format(**_values(view, deed))


def only_the_better_one_lets_you(view: PlayerView, deed: Deed) -> str:
    return _(_ONLY_THE_BETTER[deed.verb]).format(**_values(view, deed))


def _values(view: PlayerView, deed: Deed) -> dict[str, str]:
    match deed.verb:
        case Verb.EXPLORE | Verb.OVERPOWER | Verb.RAVEN:
            return {"tile": tile_name(view, deed.what)}
        case Verb.TRADE | Verb.NEXT | Verb.HORN:
            return {"name": view.name(view.position.seat_of(deed.what))}
        case Verb.GATHER | Verb.GIVE | Verb.TAKE:
            return {"item": view.item_name(deed.what)}
        case Verb.CLIMB:
            return {"ladder": _ladder_name(view, deed.what)}
        case Verb.CROSS:
            return {"platform": _platform_name(view, deed.what)}
        case Verb.ROPE:
            return {"wall": _crossing_name(view, deed.what)}
    return {}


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
        return (_("Walk to {place}") if walks else _("Run to {place}")).format(place=touched)
    if nearest is None:
        words = _("Walk {direction}") if walks else _("Run {direction}")
        return words.format(direction=_direction(position.outlaws[seat].at, chain.stand))
    if collisions.clearings_at(chain.stand):
        words = _("Walk to the light {direction} of {tile}") if walks else _("Run to the light {direction} of {tile}")
    elif walks:
        words = _("Walk to the shadows {direction} of {tile}")
    else:
        words = _("Run to the shadows {direction} of {tile}")
    return words.format(direction=_direction(places[nearest], chain.stand), tile=tile_name(view, nearest))


def _direction(start: Point, end: Point) -> str:
    return _(_COMPASS[round(math.atan2(end[1] - start[1], end[0] - start[0]) / (math.pi / 4)) % len(_COMPASS)])


def _platform_name(view: PlayerView, platform: str) -> str:
    return mid_sentence(view.words(next(one.name for one in view.open_level.map.platforms if one.id == platform)))


def _ladder_name(view: PlayerView, platform: str) -> str:
    return built_name(N_("the ladder to {platform}"), platform=_platform_name(view, platform))


def _crossing_name(view: PlayerView, crossing: str) -> str:
    name = next(one.name for one in view.open_level.map.crossings if one.id == crossing)
    return built_name(N_("the rope crossing ({name})"), name=view.words(name))
