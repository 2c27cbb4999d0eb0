"""A finite list out of endless chains: one move to each worthwhile place."""

from collections.abc import Iterator

from tabletop.robin_hood.rules.geometry.chain import Chain
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.legal_actions import figures_to_lay
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.reach import Reach
from tabletop.robin_hood.rules.routing.shadows import shadows_near
from tabletop.robin_hood.rules.schema.lengths import MARK_RADIUS, STANDING_RADIUS, Point, point


def reach_of(view: PlayerView, seat: int) -> Reach:
    return Reach(view.collisions(seat), view.position.outlaws[seat].at, figures_to_lay(view, seat))


def worthwhile_moves(view: PlayerView, seat: int) -> list[Chain]:
    """To touch each question mark, enemy, friend and ladder, or as far towards it as can be; and into the shadows."""
    reach = reach_of(view, seat)
    reach.survey()
    chains = [
        reach.touching(target, reach.origin, radius)
        or reach.towards(point(view.open_level.tiles[target].at) if isinstance(target, str) else target)
        for target, radius in things_to_touch(view, seat)
    ]
    shadows = shadows_near(reach.collisions.physics, reach.origin, reach.farthest)
    chains.append(reach.first_of(shadows, walking=True) or reach.first_of(shadows))
    return list(dict.fromkeys(chain for chain in chains if chain))


def things_to_touch(view: PlayerView, seat: int) -> Iterator[tuple[str | Point, int]]:
    """Tiles by their id, and circles by their centre and radius."""
    position, board = view.position, view.open_level.map
    yield from ((tile, 0) for tile, face in position.faces.items() if face.question or face.enemy)
    for other, outlaw in enumerate(position.outlaws):
        if other != seat and outlaw.footing is Footing.GROUND:
            yield outlaw.at, STANDING_RADIUS
    yield from ((thing.at, MARK_RADIUS) for thing in position.dropped)
    if position.tree_bridges:
        yield from ((point(platform.ladder), MARK_RADIUS) for platform in board.platforms)
    if "rope" in position.outlaws[seat].items:
        yield from ((point(end), MARK_RADIUS) for crossing in board.crossings for end in crossing.ends)
