"""Whether a position makes a puzzle. Each function is given the view of the seat that is to act."""

from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from tabletop.scythe.bots.search import planning
from tabletop.scythe.bots.search.lines import line_from
from tabletop.scythe.bots.search.searching_player import HARD
from tabletop.scythe.bots.search.trips import Ways
from tabletop.scythe.decisions.combat import foe_of
from tabletop.scythe.practice import safe_bid
from tabletop.scythe.practice.stop_the_star import rival_of, unluckiest
from tabletop.scythe.practice.threat import star_goals, threat_of, threats_of
from tabletop.scythe.practice.turn_search import TurnSearch
from tabletop.scythe.rules.actions import Bid, Discard, Move, Reveal, Use
from tabletop.scythe.rules.content.terms import BOTTOMS, CHARACTER, MOST_DIAL, STARS
from tabletop.scythe.rules.play import combat, turn
from tabletop.scythe.rules.position import Task
from tabletop.scythe.rules.queries import control, scoring

MOST_RIGHT, FEW_RIGHT = 1 / 3, 1 / 20
"""Of the turns that were tried."""
MOST_LINES = 600
OUT_OF_REACH = 12
"""In coins: no better Move is looked for when the plain finish loses by more."""


class Find(NamedTuple):
    grade: int
    solution: tuple
    idea: str
    """Puzzles are chosen so that these vary."""
    right: int
    tried: int
    facts: dict = {}  # noqa: RUF012


def a_safe_bid(view):
    position, seat = view.position, view.seat
    foe, at = foe_of(position, seat), position.combat.at
    player, bids, cards = position.players[foe], safe_bid.safe_bids(view), safe_bid.best_cards_of_foe(view)
    # A card that Scout has taken is known to its loser.
    if not bids or not cards or "scout" in player.abilities or bids[-1].total() < bids[0].total() + 2:
        return None
    limit = combat.card_limit(position, foe, at)
    twists = {
        "defends": seat != position.active,
        "several cards": len(cards) > 1,
        "short hand": len(cards) < limit,
        "extra card": len(cards) > player.fighters().count(at),
        "full dial": player.power > MOST_DIAL,
        "counting": cards[-1] < 5,
    }
    points = sum(twists.values()) + twists["counting"] + twists["extra card"] + twists["several cards"]
    idea = " ".join(name for name, holds in twists.items() if holds)
    return Find(min(3, 1 + points // 2), bids[:1], idea, 1, bids[-1].total() + 1) if points else None


def a_win(view, played=()):
    """`played` is the turn as the computer played it."""
    seat, stars = view.seat, len(view.position.players[view.seat].stars)
    if stars < STARS - 2:
        return None
    lines = _turns(view, star_goals, most_units=1)
    if played and (line := _replayed(view, played)):
        lines.append(line)
    # Planning is slow, so what can be ruled out goes first.
    finishes = [line for line in lines if not line.position.tasks]
    if (
        not finishes
        or max(map(_margin, finishes)) < -OUT_OF_REACH
        or (any(map(_wins, lines)) and not _is_a_riddle(view, lines))
    ):
        return None
    lines += _plans(view)
    wins = sorted(filter(_wins, lines), key=lambda line: (_effort(view, line), len(line.actions), -_margin(line)))
    if not wins or not _is_a_riddle(view, lines) or not _is_sure(view, wins[0]) or len(wins) > MOST_RIGHT * len(lines):
        return None
    best, may_lose = wins[0], _may_lose(lines)
    if len(best.position.players[seat].stars) < STARS:  # a neighbour's recruit has ended it
        return None
    points = _effort(view, best) + may_lose
    goals = list(best.position.players[seat].stars[stars:])
    idea = f"{best.actions[0]} {goals} {may_lose}"
    grade = 1 if points < 3 else 2 if points == 3 else 3
    return Find(grade, best.actions, idea, len(wins), len(lines), {"stars": goals, "may_lose": may_lose})


def a_stop(view):
    position, rival = view.position, rival_of(view)
    player = position.players[rival]
    has_traps = any(trap.armed for other in position.players if other is not player for trap in other.traps)
    if len(player.stars) != STARS - 1 or player.objectives or has_traps or _may_meet(position, rival):
        return None
    threat = threat_of(view, rival)
    if not threat or not _wins(threat.line):
        return None
    is_attack = any(type(action) is Bid for action in threat.line.actions)

    def stops(line):
        after = replace(view, position=line.position, hand=unluckiest(view.hand, line.play.secrets.hands[view.seat]))
        return bool(line.position.tasks) and not threat_of(after, rival, threat.section)

    tried = _turns(view, partial(_stop_goals, threat, is_attack), most_units=1 if is_attack else 2)
    lines = list({_outcome(line, rival): line for line in reversed(tried)}.values())
    if any(map(_wins, lines)) or not (right := list(islice(filter(stops, lines), int(MOST_RIGHT * len(lines)) + 1))):
        return None
    if len(right) > MOST_RIGHT * len(lines) or any(map(_wins, plans := _plans(view))):
        return None
    lines, right = lines + plans, right + list(filter(stops, plans))
    sure = [line for line in right if _is_sure(view, line) and not _may_meet(line.position, rival)]
    if not sure or len(right) > MOST_RIGHT * len(lines):
        return None
    best = min(sure, key=lambda line: (_effort(view, line), len(line.actions)))
    ways = {one.section for one in islice(threats_of(view, rival), MOST_LINES // 10)}
    points = max(1, _effort(view, best) + is_attack + (len(ways) > 1)) + (len(right) < FEW_RIGHT * len(lines))
    fights = any(type(action) is Bid for action in best.actions)
    idea = f"{threat.section} {threat.line.position.players[rival].stars[-1]} {best.actions[0]} {fights}"
    return Find(min(3, points), best.actions, idea, len(right), len(lines))


def _turns(view, goals, most_units):
    return list(islice(TurnSearch(goals, partial(_sure_bid, view), most_units).endings(line_from(view)), MOST_LINES))


def _plans(view):
    """The turns that the hard player thinks of, played on where their combat is certain."""
    search = TurnSearch(lambda _line: (), partial(_sure_bid, view))
    return [line for plan in planning.plans(line_from(view), HARD) for line in islice(search.endings(plan.line), 4)]


def _replayed(view, played):
    line = line_from(view)
    for action in played:
        while line.asked() and line.position.tasks[0].seat != view.seat:
            line.take(line.options()[0])
        if not line.asked() or action not in (*line.choices, *line.options()):
            break
        line.take(action)
    return next(TurnSearch(lambda _line: (), partial(_sure_bid, view)).endings(line), None)


def _sure_bid(view, line):
    position = line.position
    foe = position.players[position.combat.defender]
    # Scout takes a card by chance, a refuge is the loser's choice, and a loser may draw a card for its next combat.
    is_second = any(type(action) is Bid for action in line.actions)
    if {"scout", "seaworthy"} & set(foe.abilities) or (is_second and foe.cards < 2):
        return None
    hand = line.play.secrets.hands[line.seat]
    known = tuple(
        card for index, card in enumerate(view.hand) if view.hand[: index + 1].count(card) <= hand.count(card)
    )
    return next(iter(safe_bid.safe_bids(replace(view, position=position, hand=known))), None)


def _is_sure(view, line):
    """It springs no trap, and pays with no card that it has just drawn."""
    traps = [[trap for trap in player.traps if trap.armed] for player in view.position.players]
    now = [player.traps for player in line.position.players]
    has_sprung = any(trap not in after for before, after in zip(traps, now, strict=True) for trap in before)
    return not has_sprung and not (line.has_drawn and any(type(action) is Discard for action in line.actions))


def _margin(line):
    scores = scoring.result(line.position).scores
    return scores[line.seat] - max(score for seat, score in enumerate(scores) if seat != line.seat)


def _wins(line):
    return not line.position.tasks and _margin(line) > 0


def _may_lose(lines):
    return any(not line.position.tasks and _margin(line) < 0 for line in lines)


def _is_a_riddle(view, lines):
    """One section wins, and there is more to it than paying for a bottom action or attacking whoever is near."""
    wins = list(filter(_wins, lines))
    targets = {line.position.players[line.seat].fighters() for line in wins if _effort(view, line) == 2}
    is_plain = not _may_lose(lines) and (min(_effort(view, line) for line in wins) < 1 or len(targets) > 2)
    return len({line.actions[0] for line in wins}) == 1 and not is_plain


def _effort(view, line):
    """How many things the solver must see."""
    kinds = [type(action) for action in line.actions]
    stars = len(line.position.players[line.seat].stars) - len(view.position.players[line.seat].stars)
    has_bottom = any(type(action) is Use and action.what in BOTTOMS for action in line.actions)
    prepares = Move in kinds and (has_bottom or Reveal in kinds)
    return kinds.count(Move) + kinds.count(Bid) + (stars > 1) + prepares


def _stop_goals(threat, is_attack, line):
    """The rival's territories. Against an attack, any territory may be a way to flee or to reinforce."""
    position, rival = line.position, threat.line.seat
    if is_attack:
        return position.level.map.territories
    wanted = control.territories(threat.line.position, rival) - control.territories(threat.start, rival)
    return control.territories(position, rival) | wanted


def _outcome(line, rival):
    own, other = line.position.players[line.seat], line.position.players[rival]
    return own.section, own.units, own.power, own.cards, other.units, other.power, other.popularity, other.cards


def _may_meet(position, seat):
    """Whether an encounter, which nobody can foresee, is within the character's reach."""
    sections = turn.open_sections(position.players[seat])
    if not position.tokens or not {"move", "factory"} & set(sections):
        return False
    moving = position.copy()
    moving.tasks, moving.moved = (Task("move", seat, 1, cause="factory" * ("factory" in sections)),), ()
    moving.trip, moving.crossed = None, False
    ways = Ways(_Mover(moving, seat))
    return any(route.unit == CHARACTER and route.path[-1] in position.tokens for route in ways.plain())


class _Mover(NamedTuple):
    position: object
    seat: int
