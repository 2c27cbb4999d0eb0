"""The table shows each event with the position that the rules kept for it, so a rule must tell after it changes."""

import pytest

import tabletop
from tabletop.robin_hood.rules import events
from tests.fixtures import play_on


def is_shown_in(event, position):
    """None for an event that says nothing of the position."""
    match event:
        case events.HopeChanged(hope=hope):
            return position.hope == hope
        case events.HourglassesChanged(left=left):
            return position.hourglasses == left
        case events.TileTurned(tile=tile, side=side, face=face):
            return (position.sides[tile], position.faces[tile]) == (side, face)
        case events.DiscDrawn(disc=disc):
            return position.mill_wheel[-1] == disc
        case events.SealDrawn(recesses=recesses):
            return position.recesses == recesses
        case events.Placed(seat=seat, at=at, footing=footing):
            return (position.outlaws[seat].at, position.outlaws[seat].footing) == (at, footing)
        case events.GuyRode(way=way):
            return position.guy == way[-1]
        case events.TurnBegan(seat=seat):
            return position.turn.seat == seat
    return None


@pytest.mark.parametrize("adventure", ["the-millers-flour", "a-song-for-the-sheriff"])
def test_each_position_shows_its_event_and_none_that_comes_later(adventure):
    match, checked = tabletop.new_game("robin-hood", seed=1, adventure=adventure), set()
    while match.to_act():
        before = match.view().position
        view = play_on(match, 1).view()
        for event, after in zip(match.last.events, view.positions_after, strict=True):
            assert is_shown_in(event, after) is not False, event
            assert (after.hope != before.hope) == isinstance(event, events.HopeChanged)
            assert (after.hourglasses != before.hourglasses) == isinstance(event, events.HourglassesChanged)
            assert (after.faces != before.faces) == isinstance(event, events.TileTurned)
            checked.add(type(event))
            before = after
    assert {events.HopeChanged, events.HourglassesChanged, events.TileTurned, events.SealDrawn} <= checked
    assert "positions_after" not in view.to_dict() and match.copy().view() == view
