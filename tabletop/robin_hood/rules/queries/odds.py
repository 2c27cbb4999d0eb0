"""What a fight takes, and its exact chance."""

from math import comb

from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.rules.schema.numbers import Foe

USUAL_DRAWS = 3


def foe(sight: PlayerView, tile: str) -> Foe:
    found: Foe = getattr(sight.land.numbers, str(sight.position.faces[tile].enemy))
    return found


def white_cubes_needed(sight: PlayerView, tile: str) -> int:
    return sight.position.toughness.get(tile) or foe(sight, tile).white_cubes


def draws(sight: PlayerView, seat: int, saved_strength: bool) -> int:
    outlaw = sight.position.outlaws[seat]
    strong = saved_strength and outlaw.name is Name.JOHN and Name.JOHN in sight.position.abilities
    weapons = sum(ITEMS[item].extra_cubes for item in outlaw.items if item in ITEMS)
    return USUAL_DRAWS + weapons + sum(item.extra_cubes for item in sight.position.carried_by(outlaw)) + strong


def chance(white: int, misses: int, needs: int, draws: int) -> float:
    """Of at least `needs` white cubes among `draws`."""
    draws = min(draws, white + misses)
    ways = sum(comb(white, hits) * comb(misses, draws - hits) for hits in range(max(0, needs), draws + 1))
    return ways / comb(white + misses, draws)


def chance_against(sight: PlayerView, seat: int, tile: str, saved_strength: bool, cubes_to_come: int = 0) -> float:
    """`cubes_to_come` are white ones that will be in the bag by then."""
    position, needs = sight.position, white_cubes_needed(sight, tile)
    return chance(position.white_cubes + cubes_to_come, position.misses(), needs, draws(sight, seat, saved_strength))
