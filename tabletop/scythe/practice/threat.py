"""Whether a rival could place its sixth star on its next turn, by what one seat knows."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial

from tabletop.core.i18n import _, listed, run_on
from tabletop.core.tuples import with_item
from tabletop.scythe.bots.search.lines import Line, line_from
from tabletop.scythe.decisions.attack_preview import unseen_cards
from tabletop.scythe.practice.turn_search import TurnSearch, bottom_of
from tabletop.scythe.rules.actions import Bid, Choose, Use
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import (
    COMBAT_DECK,
    ENLIST_BONUS,
    PAID_IN,
    RECRUIT_GAINS,
    RESOURCES,
    STARS,
    Bottom,
    Goal,
    Section,
)
from tabletop.scythe.rules.play import bottom_row, combat, growth, stars, turn
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import control

STAR_FOR: dict[Bottom, Goal] = {"upgrade": "upgrades", "deploy": "mechs", "build": "structures", "enlist": "recruits"}
_MOVING = "move", "factory"
_JUMPS_TO = {"township": "village", "underpass": "mountain"}


@dataclass(frozen=True)
class Threat:
    line: Line
    start: Position

    @property
    def section(self) -> Section:
        first = self.line.actions[0]
        assert type(first) is Choose
        return first.section

    def in_words(self) -> str:
        """A sentence for the actions and the star, and one for the territories that they take."""
        line, seat, board = self.line, self.line.seat, self.start.level.map
        player, bottom = line.position.players[seat], bottom_of(line.position, seat)
        used = [action.what for action in line.actions if type(action) is Use]
        if bottom is None or bottom not in used:
            form = _("{top} would earn {faction} the {goal} star.")
        elif len(used) > 1:
            form = _("{top}, then {bottom}, would earn {faction} the {goal} star.")
        else:
            form = _("{bottom} (under {top}) would earn {faction} the {goal} star.")
        way = form.format(
            top=names.ACTIONS[self.section],
            bottom=names.ACTIONS[bottom] if bottom else "",
            faction=names.FACTIONS[player.faction],
            goal=names.GOALS[player.stars[-1]],
        )
        taken = sorted(control.territories(line.position, seat) - control.territories(self.start, seat))
        fights = any(type(action) is Bid for action in line.actions)
        form = _("On the way it would fight, and take {places}.") if fights else _("On the way it would take {places}.")
        return run_on([way, form.format(places=listed(names.place(board, hex) for hex in taken)) if taken else ""])


def threat_of(view: PlayerView, rival: int, likeliest: Section | None = None) -> Threat | None:
    return next(threats_of(view, rival, likeliest), None)


def threats_of(view: PlayerView, rival: int, likeliest: Section | None = None) -> Iterator[Threat]:
    """The rival may hold the best cards that the view has not seen. Objectives and encounters do not count."""
    play = line_from(view).play
    position = play.position
    position.tasks, position.turn = (
        (),
        position.turn + (position.order.index(rival) - position.turn) % len(position.order),
    )
    play.secrets.objectives = with_item(play.secrets.objectives, rival, ())
    turn.begin(play)
    start = Line(play, rival)
    # The simplest way comes first, since it is the quickest to find and to follow.
    sections = sorted(turn.open_sections(position.players[rival]), key=lambda one: (one != likeliest, one in _MOVING))
    for section, most_units in [*((one, 1) for one in sections), *((one, 3) for one in sections if one == "move")]:
        chosen = start.copy()
        chosen.take(Choose(section))
        for line in TurnSearch(star_goals, partial(_may_win, view), most_units).endings(chosen):
            if len(line.position.players[rival].stars) == STARS:
                yield Threat(line, position)


def star_goals(line: Line) -> Collection[Hex]:
    """The territories through which a Move could lead to a star."""
    position, seat = line.position, line.seat
    player, board, bottom = position.players[seat], position.level.map, bottom_of(position, seat)
    fights = player.has_combat_star_left() or "ronin" in player.abilities
    goals = _needs_of(position, seat, bottom) if bottom and _may_earn_a_star(position, seat, bottom) else set()
    if not goals and not fights:
        return ()
    if not goals and (position.tasks[0].count <= 1 or position.attacks):
        # Only a combat is left to play for, and a way to it would have been cleared before.
        return {hex for other in position.players if other is not player for hex in other.fighters()}
    # Whoever is sent home first no longer blocks the next unit, and what is taken first can be jumped to.
    goals |= control.rival_hexes(position, seat) & board.territories
    held = control.territories(position, seat)
    if position.tasks[0].count > 1:
        for ability, terrain in _JUMPS_TO.items():
            if ability in player.abilities:
                goals.update(hex for hex in board.territories - held if board.terrain[hex] == terrain)
        if "rally" in player.abilities:
            goals.update(
                hex for near in control.worked(position, seat) for hex in board.by_land[near] if hex not in held
            )
    return goals


def _may_earn_a_star(position: Position, seat: int, bottom: Bottom) -> bool:
    player, gains = position.players[seat], {STAR_FOR[bottom]: 1}
    for track in ("power", "popularity"):
        gains[track] = (RECRUIT_GAINS[bottom] == track) + ENLIST_BONUS * (bottom == "enlist")
    progress = stars.progress(position, seat)
    return any(
        goal not in player.stars and progress[goal][0] + gain >= progress[goal][1] for goal, gain in gains.items()
    )


def _needs_of(position: Position, seat: int, bottom: Bottom) -> set[Hex]:
    """Piles that would pay for the bottom action, and sites if it has none."""
    found, held, kind = set[Hex](), control.territories(position, seat), RESOURCES.index(PAID_IN[bottom])
    piles = {hex: pile[kind] for hex, pile in position.goods.items() if pile[kind] and hex not in held}
    if (lacking := bottom_row.shortfall(position, seat, bottom)) > sum(piles.values()):
        return found
    if lacking:
        found.update(piles)
    if bottom in ("deploy", "build") and not growth.ways_to(position, seat, bottom):
        found.update(position.level.map.territories)
    return found


def _may_win(view: PlayerView, line: Line) -> Bid | None:
    """Against the defender's highest bid. The view's seat has its own cards, and any other the lowest."""
    position = line.position
    assert position.combat
    attacker, defender, at = line.seat, position.combat.defender, position.combat.at
    pool, before = unseen_cards(view), view.position.players
    own = pool[len(pool) - before[attacker].cards :]
    theirs = list(view.hand) if defender == view.seat else [min(COMBAT_DECK)] * before[defender].cards
    if "scout" in before[attacker].abilities and theirs:
        own.append(theirs.pop())
    if "scout" in before[defender].abilities and own:
        theirs.append(own.pop(own.index(min(own))))
    # A factory card may have cost cards, or given some.
    own += pool[-1:] * (position.players[attacker].cards - len(own))

    def highest(seat: int, cards: list[int]) -> int:
        count = min(position.players[seat].cards, combat.card_limit(position, seat, at))
        return combat.dial_limit(position, seat) + sum(sorted(cards, reverse=True)[:count])

    return Bid(0) if highest(attacker, own) >= highest(defender, theirs) else None
