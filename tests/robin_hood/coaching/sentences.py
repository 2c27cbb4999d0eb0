"""Every sentence that the coach can say, each with the facts that must hold for it to be true."""

import math
import re

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import LENGTHS, Figure
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.leads import pointed_at
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import outlaw_name
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.coaching.claims import (
    can_attack_next,
    captures,
    carries,
    chance_against,
    foe_of,
    guy_catches,
    holders,
    is_lit,
    is_ready,
    ladders_beyond,
    number,
    reach_with,
    rides_to_tuck,
    start_of,
    tile_is_the_betters,
    traded,
    turns_to_come,
    won_against,
)

OUTLAW = "|".join(map(outlaw_name, Name))
CHECKS = {}


def says(pattern):
    return lambda facts: CHECKS.setdefault(pattern, facts)


def check(claim, reason):
    """Yields the pattern of each of the reason's sentences, and whether it is true. None is an unknown sentence."""
    for sentence in re.split(r"(?<!St)\. (?!The other way)", reason.removesuffix(".")):
        found = next(((pattern, fit) for pattern in CHECKS if (fit := re.fullmatch(pattern, sentence))), None)
        yield (found[0], all(CHECKS[found[0]](claim, *found[1].groups()))) if found else (None, False)


@says(r"Only the better move lets you (.+) in this turn")
def _(claim, deed):
    yield claim.deed(deed) in deeds(claim.better.view)
    yield claim.deed(deed) not in deeds(claim.played.view)


@says(r"Only the better move lets you pick this up in this turn: (.+)")
def _(claim, item):
    yield claim.deed(f"pick up: {item}") in deeds(claim.better.view)
    yield claim.deed(f"pick up: {item}") not in deeds(claim.played.view)


@says(r"From there you can (.+)")
def _(claim, deed):
    yield claim.deed(deed) in deeds(claim.better.view)


@says(r"The better move ends at (.+), and yours does not")
def _(claim, place):
    yield claim.view.collisions().touches_tile(claim.at(claim.better), claim.tile(place))
    yield not (
        claim.played.position.outlaws[claim.seat].stands
        and claim.view.collisions().touches_tile(claim.at(claim.played), claim.tile(place))
    )


@says(r"There you touch (.+)")
def _(claim, place):
    yield claim.way(claim.at(claim.better), claim.places(place)[0]) < 250


@says(r"The better move leaves a shorter way to (.+), by at least (one|\d+) short figures?")
def _(claim, place, n):
    yield claim.nearer(claim.at(claim.better), claim.at(claim.played), place) >= number(n) * LENGTHS[Figure.SHORT]


@says(r"It shortens your way to (.+)")
def _(claim, place):
    yield claim.nearer(claim.at(claim.better), claim.at(claim.now), place) > 0


@says(r"The better move saves strength, which puts a white cube in the bag; your run does not")
def _(claim):
    yield claim.better.position.white_cubes == claim.played.position.white_cubes + 1


@says(r"It puts a white cube in the bag")
def _(claim):
    yield claim.better.position.white_cubes == claim.position.white_cubes + 1


@says(r"Your move ends in sight of (.+), who captures at the red disc; no guard sees the better one")
def _(claim, guard):
    yield captures(claim.played, claim.seat, claim.tile(guard))
    yield not captures(claim.better, claim.seat)


@says(r"Your move ends in the light, where a guard may appear; the better one stays hidden")
def _(claim):
    yield is_lit(claim.played, claim.seat)
    yield not is_lit(claim.better, claim.seat)


@says(r"No guard can see you there")
def _(claim):
    yield not is_lit(claim.better, claim.seat)


@says(r"Beware: (.+) sees you there")
def _(claim, guard):
    yield captures(claim.better, claim.seat, claim.tile(guard))


@says(r"Beware: Guy’s next ride would catch you there")
def _(claim):
    yield guy_catches(claim.better, claim.seat)


@says(r"Guy’s next ride would catch you after your move, but not after the better one")
@says(r"It takes you out of the way of Guy’s next ride")
@says(r"Guy’s next ride would catch you here, but not in the trees")
def _(claim):
    yield guy_catches(claim.played, claim.seat)
    yield not guy_catches(claim.better, claim.seat)


@says(r"(One|\d) rides? would bring the Sheriff to Tuck after your move, but not after the better one")
def _(claim, n):
    yield rides_to_tuck(claim.played) == number(n) < rides_to_tuck(claim.better)


@says(r"The Sheriff will need more rides to reach Tuck")
def _(claim):
    yield rides_to_tuck(claim.now) < rides_to_tuck(claim.better)


@says(r"The Sheriff cannot reach Tuck in the trees")
def _(claim):
    yield rides_to_tuck(claim.better) == math.inf


@says(r"You stand in the light, and no guard sees into the trees")
def _(claim):
    yield is_lit(claim.played, claim.seat)
    yield not is_lit(claim.better, claim.seat)


@says(r"(.+) stands in sight of (.+), whose next capture the raven prevents")
def _(claim, name, guard):
    yield captures(claim.now, claim.outlaw(name), claim.tile(guard))
    yield claim.better.position.raven == claim.tile(guard)


@says(r"The raven prevents the next capture by (.+)")
def _(claim, guard):
    yield claim.better.position.raven == claim.tile(guard)


@says(r"A lead points to (.+)")
def _(claim, tile):
    yield claim.tile(tile) in pointed_at(claim.view)
    yield tile_is_the_betters(claim, tile)


@says(r"Nobody has explored (.+) yet")
def _(claim, tile):
    explored = [event.name for event in claim.history if isinstance(event, events.Explored)]
    yield claim.position.faces[claim.tile(tile)].name not in explored
    yield tile_is_the_betters(claim, tile)


@says(r"There may be something new at (.+)")
def _(claim, tile):
    yield claim.tile(tile) not in claim.position.visited
    yield tile_is_the_betters(claim, tile)


@says(r"At (.+) you can swap for what a lead asks for: (.+)")
def _(claim, tile, item):
    yield claim.position.faces[claim.tile(tile)].merchant
    yield any(clue.open and item in map(claim.names, clue.lead.needs) for clue in claim.position.journal)


@says(r"Somebody has to pick up what was dropped: (.+)")
def _(claim, item):
    yield item in [claim.names(thing.item) for thing in claim.position.dropped]


@says(r"The tree bridges lead to a ladder with a shorter way to (.+)")
def _(claim, place):
    yield any(
        claim.nearer(ladder, start_of(claim), place) > 0
        for ladder in sorted(ladders_beyond(claim), key=lambda at: -math.dist(at, start_of(claim)))
    )


@says(r"Beyond the wall, the way to (.+) is shorter")
def _(claim, place):
    yield any(
        claim.nearer(max(map(point, one.ends), key=lambda end: math.dist(end, start_of(claim))), start_of(claim), place)
        > 0
        for one in claim.view.open_level.map.crossings
        if min(math.dist(point(end), start_of(claim)) for end in one.ends) < 300
    )


@says(r"Your chance against (.+) is (\d+)%")
def _(claim, tile, n):
    yield abs(100 * chance_against(claim, claim.tile(tile)) - int(n)) < 1
    yield claim.tile(tile) in (foe_of(claim, claim.best), foe_of(claim, claim.made))


@says(r"The better fight is the easier one")
def _(claim):
    yield chance_against(claim, claim.best.what) > chance_against(claim, claim.made.what)


@says(r"A win against (.+) frees (.+)")
def _(claim, tile, name):
    yield claim.outlaw(name) in claim.position.captives_of(claim.tile(tile))
    yield won_against(claim, claim.tile(tile)).position.outlaws[claim.outlaw(name)].footing is Footing.GROUND


@says(r"(.+) stands in sight of (.+), whom a win takes off the board")
def _(claim, name, tile):
    yield captures(claim.now, claim.outlaw(name), claim.tile(tile))
    yield not won_against(claim, claim.tile(tile)).position.faces[claim.tile(tile)].enemy


@says(r"A win against (.+) raises hope from (\d+) to (\d+)")
def _(claim, tile, before, then):
    yield (claim.position.hope, won_against(claim, claim.tile(tile)).position.hope) == (int(before), int(then))


@says(r"A win against (.+) uses up white cubes: (\d+) of the (\d+) in the bag")
def _(claim, tile, n, held):
    yield foe_of(claim, claim.made) == claim.tile(tile)
    yield not foe_of(claim, claim.best)
    yield (20 - won_against(claim, claim.tile(tile)).position.white_cubes, claim.position.white_cubes) == (
        int(n),
        int(held),
    )


@says(r"(One|\d) more red cubes? would bring the Sheriff to Tuck, and the bag holds (\d+)")
def _(claim, n, red):
    yield rides_to_tuck(claim.now) == claim.position.pursuit + number(n)
    yield claim.position.red_cubes == int(red)
    yield not foe_of(claim, claim.best)


@says(r"It leaves (.+) ready for a lead that asks for: (.+)\. The other way, nobody is")
def _(claim, name, items):
    yield is_ready(claim, name, items)


@says(r"(.+), who moves farther in a turn than (.+), then carries what a lead asks for: (.+)")
def _(claim, name, other, items):
    yield carries(claim, name, other, items)
    yield reach_with(claim, name, items) > reach_with(claim, other, items)


@says(r"(.+), who has more turns to come in this round than (.+), then carries what a lead asks for: (.+)")
def _(claim, name, other, items):
    yield carries(claim, name, other, items)
    yield turns_to_come(claim, name) > turns_to_come(claim, other)


@says(r"(.+), who has a shorter way to (.+) than (.+), then carries what a lead asks for: (.+)")
def _(claim, name, tile, other, items):
    yield carries(claim, name, other, items)
    yield claim.nearer(claim.at(claim.now, claim.outlaw(name)), claim.at(claim.now, claim.outlaw(other)), tile) > 0


@says(r"It leaves Friar Tuck with (.+), who has no heavy load\. The other way, his escort cannot run")
def _(claim, name):
    better = traded(claim)[0] or claim.now
    yield not claim.position.is_laden(better.position.outlaws[claim.outlaw(name)])
    yield better is claim.now or "tuck" in better.position.outlaws[claim.outlaw(name)].items
    yield any("tuck" in one.items and claim.position.is_laden(one) for one in traded(claim)[1].position.outlaws)


@says(rf"({OUTLAW}) has a shorter way to (.+) than (.+)")
def _(claim, name, place, other):
    yield claim.nearer(claim.at(claim.now, claim.outlaw(name)), claim.at(claim.now, claim.outlaw(other)), place) > 0


@says(r"(.+) has what a lead asks for, and (.+) has not: (.+)")
def _(claim, name, other, items):
    yield claim.outlaw(name) in (able := holders(claim.now, claim.leads_for(items)))
    yield claim.outlaw(other) not in able


@says(rf"(.+) stands in sight of (.+), and ({OUTLAW}) does not")
def _(claim, name, guard, other):
    yield captures(claim.now, claim.outlaw(name), claim.tile(guard))
    yield not captures(claim.now, claim.outlaw(other))


@says(rf"Guy’s next ride would catch ({OUTLAW}), and not (.+)")
def _(claim, name, other):
    yield guy_catches(claim.now, claim.outlaw(name))
    yield name != other


@says(r"(.+) can attack (.+) first, and a win frees (.+) in time to move")
def _(claim, name, guard, other):
    yield claim.outlaw(other) in claim.position.captives_of(claim.tile(guard))
    yield claim.outlaw(other) in claim.better.position.waiting
    yield can_attack_next(claim, name, claim.tile(guard))


@says(r"On the white disc everybody gets a turn")
def _(claim):
    yield claim.position.mill_wheel[-1] == "white"


@says(r"The bag decides who goes next")
def _(claim):
    yield deeds(claim.view) == [Deed(Verb.DRAW)]


@says(r"Nobody carries less than (.+)")
def _(claim, name):
    yield len(claim.position.outlaws[claim.outlaw(name)].items) == min(len(one.items) for one in claim.position.outlaws)


@says(r"(.+) may then move with one short figure")
def _(claim, name):
    yield Figure.SHORT in claim.position.outlaws[claim.outlaw(name)].figures
    yield claim.best.verb is Verb.HORN


@says(r"You have another")
def _(claim):
    yield claim.position.outlaws[claim.seat].items.count(claim.best.what) > 1


@says(r"You keep a short figure, with which you can move and still save strength")
def _(claim):
    yield Figure.SHORT in claim.better.position.outlaws[claim.seat].figures
    yield claim.best.what != "short"


@says(r"It takes the least from the length of your move")
def _(claim):
    yield claim.best.what == min(claim.position.outlaws[claim.seat].figures, key=LENGTHS.get)


@says(r"The riddle is yours to solve")
def _(claim):
    yield any(clue.open and clue.lead.riddle for clue in claim.position.journal)


@says(r"The coach sees nothing better")
def _(claim):
    yield claim.made is None or claim.best == claim.made


@says(r"A win against (.+) brings loot: (.+)")
def _(claim, tile, item):
    gains = (event for event in won_against(claim, claim.tile(tile)).happened if isinstance(event, events.ItemMoved))
    yield item in [claim.names(event.item) for event in gains]
