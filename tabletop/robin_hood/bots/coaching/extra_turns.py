"""Judging who takes the grey disc's turn, and who goes first on the white one."""

import dataclasses
from collections.abc import Iterator

from tabletop.core.i18n import _, run_on
from tabletop.robin_hood.bots.coaching import moves
from tabletop.robin_hood.bots.coaching.advantages import Advantage, Comparison, weighed
from tabletop.robin_hood.bots.coaching.naming import deed_named, items_named, tile_name
from tabletop.robin_hood.bots.coaching.riddles import has_riddle
from tabletop.robin_hood.bots.coaching.threats import threats_to
from tabletop.robin_hood.bots.companion import ways_for
from tabletop.robin_hood.bots.intentions import Course, Intention, intention
from tabletop.robin_hood.bots.skill import HARD
from tabletop.robin_hood.bots.teamwork.plans import plans_of
from tabletop.robin_hood.bots.teamwork.turn_order import turn_order
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.position import Footing, Turn
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView

# In turns. Anybody's turn brings a white cube or a gift.
_FOR_THE_STORY, _OF_SOME_USE, _A_CAPTIVES_MOVE = 1.0, 0.3, 0.8


def compare(view: PlayerView, made: Deed) -> Comparison | None:
    position = view.position
    chosen, best = position.seat_of(made.what), turn_order(view, HARD)[0]
    better = Deed(Verb.NEXT, position.outlaws[best].name)
    lost = weighed(advantages(view, best, chosen), advantages(view, chosen, best)) if chosen != best else (0, "")
    if not lost[0] and (position.mill_wheel[-1:] != ("grey",) or has_riddle(position)):
        return None  # the coach cannot tell whether it was the best choice
    return Comparison(deed_named(view, made), deed_named(view, better), (str(made),), (str(better),), *lost)


def advantages(view: PlayerView, seat: int, other: int) -> Iterator[Advantage]:
    """Of giving the turn to `seat` and not to the `other`."""
    position = view.position
    if position.mill_wheel[-1:] != ("grey",):
        yield from _of_going_first(view, seat, other)
        return
    yield Advantage(_worth(view, seat) - _worth(view, other), _why_needed(view, seat, other))
    own, others = threats_to(view, seat), threats_to(view, other)
    names = {"name": view.name(seat), "other": view.name(other)}
    if own.watchers and not others.watchers:
        words = _("{name} stands in sight of {guard}, and {other} does not.")
        yield Advantage(
            own.from_guards - others.from_guards, words.format(guard=tile_name(view, own.watchers[0]), **names)
        )
    if own.guy_catches:
        yield Advantage(own.from_guy, _("Guy’s next ride would catch {name}, and not {other}.").format(**names))
    yield Advantage(own.from_the_sheriff)


def _of_going_first(view: PlayerView, seat: int, other: int) -> Iterator[Advantage]:
    """Everybody gets a turn, so only a rescue makes a difference that can be counted."""
    captive = view.position.outlaws[other]
    if captive.footing is Footing.CAPTIVE and _intention(view, seat).deed == Deed(Verb.OVERPOWER, captive.where):
        words = _("{name} can attack {guard} first, and a win frees {other} in time to move.")
        sentence = words.format(name=view.name(seat), guard=tile_name(view, captive.where), other=view.name(other))
        yield Advantage(_A_CAPTIVES_MOVE * odds.chance_against(view, seat, captive.where, False), sentence)


def _worth(view: PlayerView, seat: int) -> float:
    meant = _intention(view, seat)
    is_needed = meant.plan is not None and meant.plan.errand.needed and not meant.plan.helping
    is_held = view.position.outlaws[seat].footing is Footing.CAPTIVE
    gets_on = is_held or meant.course is Course.APPROACHES or (meant.course is Course.ARRIVES and meant.deed)
    # Anybody may have been sent to try a riddle's answer.
    return _FOR_THE_STORY if (is_needed and gets_on) or has_riddle(view.position) else _OF_SOME_USE


def _why_needed(view: PlayerView, seat: int, other: int) -> str:
    plan, outlaws = _intention(view, seat).plan, view.position.outlaws
    if plan is None:
        return ""
    names, needs = {"name": view.name(seat), "other": view.name(other)}, plan.errand.needs
    if needs and set(needs) <= set(outlaws[seat].items) and not set(needs) <= set(outlaws[other].items):
        words = _("{name} has what a lead asks for, and {other} has not: {items}.")
        return words.format(items=items_named(view, needs), **names)
    if nearer := moves.nearer_to(view, [plan.errand.target], outlaws[seat].at, outlaws[other].at):
        words = _("{name} has a shorter way to {place} than {other}.").format(place=nearer[0], **names)
        return run_on([words, moves.purpose(view, seat, plan.errand)])
    return ""


def _intention(view: PlayerView, seat: int) -> Intention:
    position = view.position.copy()
    is_white = position.mill_wheel[-1:] == ("white",)
    position.turn, position.waiting = Turn(seat), tuple(one for one in position.waiting if is_white and one != seat)
    view = dataclasses.replace(view, position=position)
    if position.outlaws[seat].footing is Footing.CAPTIVE:
        return Intention(Course.STAYS, plans_of(view, ways_for(view, HARD), HARD).get(seat), None)
    return intention(view, seat, HARD)
