"""Which fights are worth the cubes, of those that no lead asks for."""

from tabletop.robin_hood.bots import memory, pursuit
from tabletop.robin_hood.bots.briefing import orders_in
from tabletop.robin_hood.bots.danger import comes_first
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import MM
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Enemy

_RIDES_TO_SPARE, _POOR_CHANCE, _POOR_BAG = 3, 0.12, 0.55
# A turn's way, for each fight that a cube may yet decide.
_FIGHTS_AHEAD = 150 * MM
_LEAST_FOR_A_CUBE, _MOST_FOR_A_CUBE = 10 * MM, 30 * MM


def hope_is_low(position: Position) -> bool:
    """Whether the next two red discs could leave none."""
    return position.hope <= 2 * len(position.outlaws) + 1


def hope_runs_out(position: Position) -> bool:
    """Whether the next red disc could leave none, and so cost a second hourglass."""
    return position.hourglasses > 1 and position.hope <= len(position.outlaws) + 1


def worth_of_a_cube(view: PlayerView) -> int:
    """The way that one more white cube is likely to save, in turns not lost to a failed escape or fight."""
    white, misses = view.position.white_cubes, view.position.misses()
    now, then = (odds.chance(white + more, misses, 1, odds.USUAL_DRAWS) for more in (1, 2))
    return round(min(_MOST_FOR_A_CUBE, _LEAST_FOR_A_CUBE + _FIGHTS_AHEAD * (1 / now - 1 / then)))


def worth_clearing(view: PlayerView, seat: int, tile: str, in_the_way: list[str]) -> bool:
    """A beaten guard stays away for a round, and brings hope. Whoever looks ahead spends a cube on that."""
    position = view.position
    if position.faces[tile].enemy is Enemy.SPECIAL or _would_bring_the_sheriff(view):
        return False
    is_wanted = hope_runs_out(position) or (tile in in_the_way and not _keeping_cubes(position))
    return is_wanted and _chance(view, seat, tile) >= 0.3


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


def is_folly(view: PlayerView, seat: int, tile: str) -> bool:
    """Whether to wait for more white cubes: the chance is poor, and losing to this enemy has cost hope."""
    position = view.position
    is_short = 0 < position.hope <= 3 * len(position.outlaws) and position.hourglasses > 1
    is_poor = is_short and _chance(view, seat, tile) < _POOR_CHANCE
    return is_poor and memory.losing_costs_hope(view, tile)


def is_hungry(view: PlayerView, seat: int) -> bool:
    """Whether to eat provisions after running, with no fight at hand: there are more, or the bag is poor."""
    position = view.position
    is_poor = odds.chance(position.white_cubes, position.misses(), 1, odds.USUAL_DRAWS) < _POOR_BAG
    is_wanted = any(clue.open and "provisions" in clue.lead.needs for clue in position.journal)
    return position.outlaws[seat].items.count("provisions") > 1 or (is_poor and not is_wanted)


def should_give_up(view: PlayerView, seat: int) -> bool:
    """In the middle of a fight, when the next red cube would bring the Sheriff to Tuck."""
    position = view.position
    assert position.fight is not None
    is_led_to = any(clue.open and position.fight.tile in clue.lead.tiles for clue in position.journal)
    if seat in orders_in(view):
        return False
    if is_led_to or position.captives_of(position.fight.tile):
        return pursuit.had_better_not_draw(view, seat)
    return bool(position.red_cubes) and pursuit.rides_to_tuck(view) == 1


def _would_bring_the_sheriff(view: PlayerView) -> bool:
    """Whether a few red cubes could take him to Tuck, or leave him too near for the next fight that must be."""
    return bool(view.position.red_cubes) and pursuit.rides_to_tuck(view) <= _RIDES_TO_SPARE


def _keeping_cubes(position: Position) -> bool:
    return any(clue.open and clue.lead.task == "overpower" for clue in position.journal)


def _chance(view: PlayerView, seat: int, tile: str) -> float:
    return odds.chance_against(view, seat, tile, saved_strength=False)
