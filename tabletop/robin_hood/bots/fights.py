"""Which fights are worth the cubes, of those that no lead asks for."""

from tabletop.robin_hood.bots.danger import comes_first
from tabletop.robin_hood.rules.play.sheriff import tuck_in_sight
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import MM, distance
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Enemy


def hope_is_low(position: Position) -> bool:
    """Whether the next two red discs could leave none."""
    return position.hope <= 2 * len(position.outlaws) + 1


def worth_a_fight(view: PlayerView, seat: int, tile: str) -> bool:
    position, enemy = view.position, view.position.faces[tile].enemy
    if enemy not in WATCHMEN:
        return enemy is not Enemy.SPECIAL and worth_robbing(view, seat, tile)
    if position.captives_of(tile):
        return True
    if _would_bring_the_sheriff(view):
        return False
    if tile in threatening_guards(view):
        return True
    # One hope is a poor return for a white cube, unless there are cubes to spare.
    return hope_is_low(position) and not _keeping_cubes(position) and _chance(view, seat, tile) >= 0.7


def worth_robbing(view: PlayerView, seat: int, tile: str) -> bool:
    position = view.position
    if _would_bring_the_sheriff(view):
        return False
    if hope_is_low(position):
        return _chance(view, seat, tile) >= 0.3
    room = position.hope + odds.foe(view, tile).hope <= view.open_level.numbers.most_hope
    return room and not _keeping_cubes(position) and _chance(view, seat, tile) >= 0.4


def threatening_guards(view: PlayerView) -> list[str]:
    """The guards who could capture someone before that outlaw moves again."""
    position, collisions = view.position, view.collisions()
    return [
        guard
        for seat, outlaw in enumerate(position.outlaws)
        if outlaw.footing is Footing.GROUND and seat not in position.waiting and comes_first(position, seat, "red")
        if position.raven not in (watchers := view.watchers(collisions, outlaw))
        for guard in watchers
    ]


def _would_bring_the_sheriff(view: PlayerView) -> bool:
    """Whether two red cubes could take him to Tuck."""
    position, tuck = view.position, tuck_in_sight(view.position)
    if not position.red_cubes or not position.sheriff or not tuck:
        return False
    return distance(position.sheriff, tuck) < 2 * view.open_level.numbers.guy_rides_mm * MM


def _keeping_cubes(position: Position) -> bool:
    return any(clue.open and clue.lead.task == "overpower" for clue in position.journal)


def _chance(view: PlayerView, seat: int, tile: str) -> float:
    return odds.chance_against(view, seat, tile, saved_strength=False)
