"""What the open table says about how the adventure is going, as numbers for the forecast."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tabletop.robin_hood.bots.distances import WalkingDistances
from tabletop.robin_hood.bots.teamwork.timetable import pace
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.leads import marked_for
from tabletop.robin_hood.rules.queries.player_view import PlayerView

# Beside one for each outlaw, a red disc's seal takes about this much hope.
_HOPE_FOR_A_SEAL = 0.6
_MOST_TURNS_AWAY = 6


class Signs(NamedTuple):
    story: str
    of_the_story: dict[str, float]
    """How far it has got. These mean something only within that story."""
    of_the_band: dict[str, float]
    """These mean the same in every story."""
    rounds_played: float
    rounds_left: float
    rounds_left_with_hope: float
    """If hope never ran out."""


def read(view: PlayerView) -> Signs:
    position = view.position
    return Signs(
        story_of(position),
        _of_the_story(position),
        _of_the_band(view),
        rounds_played(position),
        rounds_left(position, position.hope),
        _rounds_until_red(position, position.hourglasses),
    )


def story_of(position: Position) -> str:
    """The adventure and its variant."""
    return f"{position.title} {position.crest or 1}"


def rounds_played(position: Position) -> float:
    return position.round - _share_in_the_bag(position)


def rounds_left(position: Position, hope: float) -> float:
    """Until the Bad Ending. A red disc takes one hourglass while hope lasts, and two from then on."""
    with_hope = max(0, hope / (len(position.outlaws) + _HOPE_FOR_A_SEAL) - 0.5)
    return _rounds_until_red(position, min(position.hourglasses, (position.hourglasses + with_hope + 0.5) / 2))


def _rounds_until_red(position: Position, red_discs: float) -> float:
    share, red_discs = _share_in_the_bag(position), max(1, red_discs)
    if "red" not in position.discs:
        return share + red_discs - 0.5
    return share / 2 + min(1, red_discs - 1) * (share + 1) / 2 + max(0, red_discs - 2)


def _share_in_the_bag(position: Position) -> float:
    return len(position.discs) / max(1, len(position.discs) + len(position.mill_wheel))


def _of_the_story(position: Position) -> dict[str, float]:
    signs: Counter[str] = Counter(["story"])
    for clue in position.journal:
        # Riddles are told apart by nothing, so that no answer can be learnt from the games that were fitted.
        name = "riddle" if clue.lead.riddle else f"lead {clue.lead.id}"
        signs.update([f"{name} found"] if clue.open else [f"{name} found", f"{name} followed"])
    signs.update(f"item {item.id}" for item in position.quest_items)
    size = f"band of {len(position.outlaws)}"
    followed = sum(not clue.open and not clue.lead.optional for clue in position.journal)
    tallies = {f"tally {tally.id}": 2 * tally.count / tally.most for tally in position.tallies}
    return {**signs, **tallies, size: 1, f"{size} at first": 3 / (3 + followed)}


def _of_the_band(view: PlayerView) -> dict[str, float]:
    position, outlaws = view.position, view.position.outlaws
    needed = [clue for clue in position.journal if not clue.lead.optional]
    away, footings = list(_turns_to_leads(view)), [outlaw.footing for outlaw in outlaws]
    fights = [tile for clue in needed if clue.open and clue.lead.task == "overpower" for tile in marked_for(clue)]
    chances = [
        max(odds.chance_against(view, seat, tile, saved_strength=False) for seat in range(len(outlaws)))
        for tile in fights
        if position.faces[tile].enemy
    ]
    wanted = {item for clue in needed if clue.open for item in clue.lead.needs}
    carriers = [seat for seat, outlaw in enumerate(outlaws) if wanted & set(outlaw.items)]
    collisions, followed = view.collisions(), sum(not clue.open for clue in needed)
    on_foot = [outlaw for outlaw in outlaws if outlaw.footing is Footing.GROUND]
    return {
        "band": 1,
        "early": 3 / (3 + followed),
        "early for each outlaw": 3 / (3 + followed) * (len(outlaws) - 3),
        "open leads": min(4, len(needed) - followed),
        "open riddles": min(2, sum(clue.open and clue.lead.riddle for clue in needed)),
        "turns to the nearest lead": min(away, default=0),
        "turns to the farthest lead": max(away, default=0),
        "turns to all leads": min(_MOST_TURNS_AWAY, sum(away) / len(outlaws)),
        "hard fight": 1 - min(chances, default=1),
        "poor bag": 1 - odds.chance(position.white_cubes, position.misses(), 1, odds.USUAL_DRAWS),
        "captives": footings.count(Footing.CAPTIVE) / len(outlaws),
        "carrier captive": any(footings[seat] is Footing.CAPTIVE for seat in carriers),
        "seen": sum(bool(view.watchers(collisions, outlaw)) for outlaw in on_foot) / len(outlaws),
        "out": footings.count(Footing.OUT) / len(outlaws),
        "figures lost": sum(max(0, 3 - len(outlaw.figures)) for outlaw in outlaws) / len(outlaws),
        "turns in hand": _turns_in_hand(position) / len(outlaws),
        "plus": position.posters is not None,
    }


def _turns_to_leads(view: PlayerView) -> Iterator[float]:
    """For each lead that the board marks and the story needs, the turns that the best placed outlaw is from it."""
    position, ways = view.position, WalkingDistances(view)
    for clue in position.journal:
        if clue.open and not clue.lead.optional and (tiles := marked_for(clue)):
            seats = [seat for seat, outlaw in enumerate(position.outlaws) if outlaw.footing is not Footing.OUT]
            ready = [seat for seat in seats if clue.lead.suits(position.outlaws[seat].items)]
            turns = (
                ways.length(position.outlaws[seat].at, tile) / pace(position, seat)
                for seat in ready or seats
                for tile in tiles
            )
            yield min(_MOST_TURNS_AWAY, min(turns, default=_MOST_TURNS_AWAY) + (not ready))


def _turns_in_hand(position: Position) -> float:
    """The outlaws' turns that are left in this round, beyond what its share of discs would suggest."""
    band, is_white = len(position.outlaws), position.mill_wheel[-1:] == ("white",)
    turns = sum(band if disc == "white" else disc not in ("red", "violet") for disc in position.discs)
    turns += len(position.waiting) if is_white else bool(position.waiting)
    return turns + (position.turn is not None) - (2 * band + 1) * _share_in_the_bag(position)
