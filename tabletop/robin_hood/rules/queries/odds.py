"""What a fight takes, and its exact chance."""

from math import comb

from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.rules.schema.numbers import Foe

USUAL_DRAWS = 3


def foe(view: PlayerView, tile: str) -> Foe:
    found: Foe = getattr(view.open_level.numbers, str(view.position.faces[tile].enemy))
    return found


def white_cubes_needed(view: PlayerView, tile: str) -> int:
    return view.position.toughness.get(tile) or foe(view, tile).white_cubes


def draws(view: PlayerView, seat: int, saved_strength: bool) -> int:
    outlaw = view.position.outlaws[seat]
    strong = saved_strength and outlaw.name is Name.JOHN and Name.JOHN in view.position.abilities
    weapons = sum(ITEMS[item].extra_cubes for item in outlaw.items if item in ITEMS)
    return USUAL_DRAWS + weapons + sum(item.extra_cubes for item in view.position.carried_by(outlaw)) + strong


def chance(white: int, misses: int, needs: int, draws: int) -> float:
    """The chance of at least `needs` white cubes among `draws`."""
    draws = min(draws, white + misses)
    ways = sum(comb(white, hits) * comb(misses, draws - hits) for hits in range(max(0, needs), draws + 1))
    return ways / comb(white + misses, draws)


def chance_against(view: PlayerView, seat: int, tile: str, saved_strength: bool, cubes_to_come: int = 0) -> float:
    """`cubes_to_come` are white ones that will be in the bag by then."""
    position, needs = view.position, white_cubes_needed(view, tile)
    return chance(position.white_cubes + cubes_to_come, position.misses(), needs, draws(view, seat, saved_strength))
