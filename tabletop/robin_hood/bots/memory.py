"""What an outlaw has learnt from the game so far. It is all in the open history, as a player would recall it."""

from collections import Counter
from itertools import pairwise

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Disc


def discs_that_spur_the_sheriff(view: PlayerView) -> set[Disc]:
    """An adventure may make him ride at certain discs. These are the ones at which he has been seen to."""
    kinds = (events.DiscDrawn, events.TurnBegan, events.SheriffRode)
    seen = [event for event in view.history if isinstance(event, kinds)]
    rides = (before for before, after in pairwise(seen) if isinstance(after, events.SheriffRode))
    return {before.disc for before in rides if isinstance(before, events.DiscDrawn)}


def moves_spur_the_sheriff(view: PlayerView) -> bool:
    """Whether he rides at the sound of a heavy load. It is feared until its bearer has moved without that."""
    position = view.position
    loads = {item.id for outlaw in position.outlaws for item in position.carried_by(outlaw) if item.heavy}
    bearers, has_ridden = {seat for seat, one in enumerate(position.outlaws) if position.is_laden(one)}, False
    for event in reversed(view.history if loads else ()):
        if isinstance(event, events.Moved) and event.seat in bearers:
            return has_ridden
        if isinstance(event, events.ItemMoved) and event.item in loads:
            return True
        if isinstance(event, events.SheriffRode):
            has_ridden = True
        elif not isinstance(event, events.Noted | events.SavedStrength):
            has_ridden = False
    return False


def rounds_spur_guy(view: PlayerView) -> bool:
    """Whether Guy has been seen to ride as a round begins."""
    kinds = (events.RoundBegan, events.DiscDrawn, events.GuyRode)
    return (events.RoundBegan, events.GuyRode) in pairwise(type(one) for one in view.history if isinstance(one, kinds))


def has_stood_his_ground(view: PlayerView, seat: int) -> bool:
    """Whether the outlaw has had a whole turn since the Sheriff last rode, and did not move in it."""
    has_moved, has_ended = False, view.position.turn is None
    for event in reversed(view.history):
        if isinstance(event, events.SheriffRode | events.SheriffPlaced):
            return False
        if isinstance(event, events.Moved | events.Placed) and event.seat == seat:
            has_moved = True
        elif isinstance(event, events.TurnBegan):
            if event.seat == seat and has_ended:
                return not has_moved
            has_ended = True
    return False


def turns_stood_still(view: PlayerView, seat: int) -> int:
    """How many turns the outlaw has begun since last moving."""
    turns = 0
    for event in reversed(view.history):
        if isinstance(event, events.Moved | events.Placed) and event.seat == seat:
            break
        turns += isinstance(event, events.TurnBegan) and event.seat == seat
    return turns


def losing_costs_hope(view: PlayerView, tile: str) -> bool:
    """Whether a fight lost against this enemy has been seen to."""
    foe, has_lost = "", False
    for event in view.history:
        if isinstance(event, events.FightBegan):
            foe = event.tile
        elif isinstance(event, events.TurnBegan | events.DiscDrawn):
            has_lost = False
        elif isinstance(event, events.FightEnded):
            has_lost = not event.won
        elif isinstance(event, events.HopeChanged) and event.by < 0 and has_lost and foe == tile:
            return True
    return False


def answers_that_led_on(view: PlayerView) -> Counter[str]:
    """How often each choice was followed by another in the same visit, with no hope lost in between."""
    right, last = Counter[str](), None
    for event in view.history:
        if isinstance(event, events.Chose):
            right.update([last] if last else [])
            last = event.text
        elif isinstance(event, events.TurnBegan) or (isinstance(event, events.HopeChanged) and event.by < 0):
            last = None
    return right


def may_have_more_to_try(view: PlayerView, tile: str) -> bool:
    """Whether the last visit made a choice that none had made before, so that the next may get further."""
    name, chosen, is_there, was_new = view.position.faces[tile].name, set(), False, False
    for event in view.history:
        if isinstance(event, events.Explored):
            is_there = event.name == name
            was_new &= not is_there
        elif isinstance(event, events.TurnBegan):
            is_there = False
        elif isinstance(event, events.Chose) and is_there:
            was_new |= event.text not in chosen
            chosen.add(event.text)
    return was_new
