"""Judging a trade by who holds what when it is over."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from tabletop.core.i18n import _, pgettext
from tabletop.core.tuples import without
from tabletop.robin_hood.bots import errands, pursuit
from tabletop.robin_hood.bots.coaching.advantages import Advantage, Comparison, weighed
from tabletop.robin_hood.bots.coaching.forecast import TURNS_A_ROUND
from tabletop.robin_hood.bots.coaching.naming import deed_named, items_named, tile_name
from tabletop.robin_hood.bots.companion import decide, ways_for
from tabletop.robin_hood.bots.distances import stride
from tabletop.robin_hood.bots.skill import HARD
from tabletop.robin_hood.bots.teamwork.timetable import Timetable, pace, turns_for
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.events import ItemMoved
from tabletop.robin_hood.rules.geometry.chain import LENGTHS, Figure
from tabletop.robin_hood.rules.queries.leads import marked_for
from tabletop.robin_hood.rules.queries.legal_actions import deeds, figures_to_lay
from tabletop.robin_hood.rules.queries.player_view import PlayerView

_TO_MEET_AGAIN, _TUCK_SLOWED, _FOR_A_SIDE_LEAD = 1.5, 0.8, 0.3


def compare(view: PlayerView, played: Sequence[Action]) -> Comparison | None:
    """A trade is judged as a whole, where it begins."""
    last = view.history[-1] if view.history else None
    if isinstance(last, ItemMoved) and None not in (last.giver, last.taker):
        return None
    passing = takewhile(lambda deed: isinstance(deed, Deed) and deed.verb in (Verb.GIVE, Verb.TAKE), played)
    made, best = [deed for deed in passing if isinstance(deed, Deed)], best_trade(view)
    own, coached = after(view, made), after(view, best)
    made_actions = tuple(map(str, played[: len(made) + 1]))
    best_actions = (*map(str, best), str(Deed(Verb.DONE)))
    lost = weighed(advantages(coached, own), advantages(own, coached))
    return Comparison(_named(view, made), _named(view, best), made_actions, best_actions, *lost)


def begun(view: PlayerView, partner: int) -> PlayerView:
    position = view.position.copy()
    assert position.turn is not None
    position.turn = replace(position.turn, trading_with=partner)
    return dataclasses.replace(view, position=position)


def best_trade(view: PlayerView) -> list[Deed]:
    passed: list[Deed] = []
    while isinstance(deed := decide(view, 0, HARD), Deed) and deed.verb is not Verb.DONE:
        passed.append(deed)
        view = after(view, [deed])
    return passed


def after(view: PlayerView, passed: Iterable[Deed]) -> PlayerView:
    turn = view.position.turn
    assert turn is not None and turn.trading_with is not None
    for deed in passed:
        if deed in deeds(view):
            position = view.position.copy()
            giver, taker = (turn.seat, turn.trading_with) if deed.verb is Verb.GIVE else (turn.trading_with, turn.seat)
            position.change(
                giver, replace(position.outlaws[giver], items=without(position.outlaws[giver].items, deed.what))
            )
            position.change(taker, replace(position.outlaws[taker], items=(*position.outlaws[taker].items, deed.what)))
            history = (*view.history, ItemMoved(deed.what, giver, taker))
            view = dataclasses.replace(view, position=position, history=history)
    return view


def advantages(one: PlayerView, other: PlayerView) -> Iterator[Advantage]:
    """What the items as they lie in `one` have over the `other` way."""
    found: dict[tuple[str, ...], Advantage] = {}
    for clue in errands.open_clues(one.position):
        lead, weight = clue.lead, _FOR_A_SIDE_LEAD if clue.lead.optional else 1
        here, there = (
            [seat for seat, outlaw in enumerate(view.position.outlaws) if lead.suits(outlaw.items)]
            for view in (one, other)
        )
        if not lead.needs or not here or here == there:
            continue
        if not there:
            words = _("It leaves {name} ready for a lead that asks for: {items}. The other way, nobody is.")
            turns, sentence = _TO_MEET_AGAIN, words.format(name=one.name(here[0]), items=items_named(one, lead.needs))
        elif tiles := marked_for(clue):
            (time, carrier, tile), (other_time, rival, _tile) = (
                _delivery(one, here, tiles),
                _delivery(other, there, tiles),
            )
            turns = (other_time - time) * TURNS_A_ROUND / Timetable(one.position).round
            sentence = _why_sooner(one, carrier, other, rival, tile).format(
                items=items_named(one, lead.needs),
                name=one.name(carrier),
                other=one.name(rival),
                tile=tile_name(one, tile),
            )
        else:
            continue
        # Several leads may ask for the same thing, which is carried only once.
        found[lead.needs] = max(
            found.get(lead.needs, Advantage(0)), Advantage(weight * turns, sentence), key=Advantage.rank
        )
    yield from found.values()
    escort, slowed = pursuit.escort_of(one.position), pursuit.needs_relief(other.position)
    if escort is not None and slowed is not None and not one.position.is_laden(one.position.outlaws[escort]):
        words = _("It leaves Friar Tuck with {name}, who has no heavy load. The other way, his escort cannot run.")
        yield Advantage(_TUCK_SLOWED, words.format(name=one.name(escort)))


def _delivery(view: PlayerView, carriers: list[int], tiles: list[str]) -> tuple[float, int, str]:
    """The soonest, in discs drawn, and by whom and to where."""
    position, ways, timetable = view.position, ways_for(view, HARD), Timetable(view.position)

    def time(seat: int, tile: str) -> float:
        return timetable.wait(
            seat, turns_for(float(ways.length(position.outlaws[seat].at, tile)), pace(position, seat))
        )

    return min((time(seat, tile), seat, tile) for seat in carriers for tile in tiles)


def _why_sooner(one: PlayerView, carrier: int, other: PlayerView, rival: int, tile: str) -> str:
    outlaws, ways, timetable = one.position.outlaws, ways_for(one, HARD), Timetable(one.position)
    if stride(figures_to_lay(one, carrier)) > stride(figures_to_lay(other, rival)):
        return _("{name}, who moves farther in a turn than {other}, then carries what a lead asks for: {items}.")
    if timetable.now[carrier] + timetable.in_hand[carrier] > timetable.now[rival] + timetable.in_hand[rival]:
        return _(
            "{name}, who has more turns to come in this round than {other}, then carries what a lead asks for: {items}."
        )
    if ways.length(outlaws[carrier].at, tile) < ways.length(outlaws[rival].at, tile) - LENGTHS[Figure.SHORT] // 4:
        return _("{name}, who has a shorter way to {tile} than {other}, then carries what a lead asks for: {items}.")
    return ""


def _named(view: PlayerView, passed: list[Deed]) -> str:
    return pgettext("between the steps of a trade", "; ").join(deed_named(view, deed) for deed in passed) or _(
        "Trade nothing"
    )
