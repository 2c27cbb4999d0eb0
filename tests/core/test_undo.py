import dataclasses

import pytest

from tabletop.core import undo
from tabletop.core.seating import Seat, Seating
from tests.robin_hood.rules.glade import errand

PERSON, COMPUTER = Seat(), Seat(bot="easy")


def table(*seats, rivals=False, actions=()):
    """After the opening page and the fur. Rivals play the same rules, under the policy for rivals."""
    match = errand(equipment=["fur", "rope"])
    match.game = dataclasses.replace(match.game, cooperative=not rivals)
    match.seating = Seating(seats)
    for seat, action in [(0, "close"), (0, "hand fur robin"), *actions]:
        match.apply(seat, action)
    return match


DRAWN = [(0, "hand rope robin"), (0, "draw")]


def test_nothing_can_be_taken_back_at_the_start_or_when_only_computers_have_played():
    for match in (errand(), table(COMPUTER, PERSON)):
        with pytest.raises(undo.CannotUndo, match="nothing to take back"):
            undo.plan(match, None)


@pytest.mark.parametrize("rivals", [False, True])
def test_decision_that_revealed_nothing_is_taken_back_freely(rivals):
    match = table(PERSON, PERSON, rivals=rivals)
    plan = undo.plan(match, 0)
    earlier = undo.carry_out(match, plan)
    assert (plan.needs_confirmation, earlier.seating.assisted, earlier.played(), match.played()) == (False, False, 1, 2)
    assert earlier.view(0).to_dict()["to_hand_out"] == ["fur", "rope"]


def test_move_can_be_taken_back_with_the_cube_that_it_saved():
    match = table(PERSON, PERSON, actions=DRAWN)
    while match.view(None).asking()[0] != "move":
        match.apply(0, match.legal_actions(0)[0])
    before, seat = match.state.snapshot(), match.to_act()[0]
    match.apply(seat, match.legal_actions(seat)[-1])
    plan = undo.plan(match, None)
    assert not plan.crosses_reveal and undo.carry_out(match, plan).state.snapshot() == before


@pytest.mark.parametrize(
    ("other", "rivals", "asks"), [(PERSON, False, True), (COMPUTER, False, False), (COMPUTER, True, False)]
)
def test_undo_across_a_draw_marks_the_game_as_assisted_and_a_group_confirms_it(other, rivals, asks):
    match = table(PERSON, other, rivals=rivals, actions=DRAWN)
    plan = undo.plan(match, 0)
    assert (plan.needs_confirmation, undo.carry_out(match, plan).seating.assisted) == (asks, True)


def test_undo_never_rolls_chance_again():
    match = table(PERSON, PERSON, actions=DRAWN)
    earlier = undo.carry_out(match, undo.plan(match, None))
    earlier.apply(1, "draw")
    assert earlier.state.snapshot() == match.state.snapshot()


def test_undo_goes_back_past_the_computers_decisions_and_all_the_way_to_the_start():
    match = table(PERSON, COMPUTER, actions=[(1, "hand rope robin"), (1, "draw")])
    assert undo.plan(match, None) == undo.Undo(keep=1, crosses_reveal=True, needs_confirmation=False)
    for _undo in range(2):
        match = undo.carry_out(match, undo.plan(match, None))
    assert (match.played(), match.seating.assisted) == (0, True)


def test_between_rivals_undo_stops_at_a_draw_and_needs_consent_for_another_persons_decision():
    with pytest.raises(undo.CannotUndo, match="drawn or shown"):
        undo.plan(table(PERSON, PERSON, rivals=True, actions=DRAWN), 0)
    match = table(PERSON, PERSON, rivals=True, actions=[(1, "hand rope robin")])
    assert [undo.plan(match, asker).needs_consent for asker in (0, 1, None)] == [(1,), (), (1,)]


def test_a_rivals_decision_needs_their_consent_even_after_the_computer_has_taken_their_seat():
    match = table(PERSON, PERSON, rivals=True, actions=[(1, "hand rope robin")])
    match.seating = match.seating.handed_over(match.played(), 1, COMPUTER)
    assert undo.plan(match, 0).needs_consent == (0, 1)
    match.apply(0, "draw")
    assert undo.plan(match, 0).needs_consent == ()


def test_handing_a_seat_to_the_computer_does_not_let_an_undo_cross_what_rivals_saw_drawn():
    match = table(PERSON, PERSON, rivals=True, actions=DRAWN)
    match.seating = match.seating.handed_over(match.played(), 1, COMPUTER)
    with pytest.raises(undo.CannotUndo, match="drawn or shown"):
        undo.plan(match, 0)


def test_undo_leaves_a_seat_with_whoever_holds_it_now():
    match = table(PERSON, PERSON)
    match.seating = match.seating.handed_over(2, 1, COMPUTER)
    seating = undo.carry_out(match, undo.plan(match, None)).seating
    assert (seating.seats, seating.handovers[0].after) == ((PERSON, COMPUTER), 1)
