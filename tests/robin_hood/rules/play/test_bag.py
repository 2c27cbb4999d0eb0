from collections import Counter

import pytest

from tabletop.robin_hood.rules import events
from tests.robin_hood.rules.glade import JOHN, MARIAN, ROBIN, Glade


def play_round(glade):
    """Everyone stays put. Gives the round's events."""
    start, number = len(glade.match.history(None)), glade.position.round
    while glade.position.round == number:
        glade.do(glade.choices()[0])
    return glade.match.history(None)[start:]


def test_every_turn_starts_with_a_disc_that_anyone_may_draw():
    glade = Glade(3)
    assert glade.match.to_act() == (0, 1, 2)
    assert glade.choices() == ["draw"]
    glade.refuses("stay")


def test_who_draws_makes_no_difference():
    one, other = Glade().match, Glade().match
    one.apply(0, "draw")
    other.apply(1, "draw")
    assert one.state.snapshot() == other.state.snapshot()


def test_outlaws_own_disc_gives_the_turn_and_lies_on_the_mill_wheel():
    glade = Glade(3).draw("john")
    assert glade.match.to_act() == (JOHN,)
    assert glade.position.mill_wheel == ("john",) and "john" not in glade.position.discs


def test_grey_disc_gives_one_extra_turn_to_the_outlaw_the_players_choose():
    glade = Glade(3).draw("grey")
    assert glade.choices() == ["next robin", "next marian", "next john"]
    assert glade.do("next marian").match.to_act() == (MARIAN,)
    assert glade.do("stay").choices() == ["draw"]


def test_white_disc_gives_every_outlaw_a_turn_in_an_order_chosen_one_by_one():
    glade = Glade(3).draw("white").do("next john", "stay")
    assert glade.choices() == ["next robin", "next marian"]
    assert glade.do("next marian", "stay").match.to_act() == (ROBIN,)
    assert glade.do("stay").choices() == ["draw"]


@pytest.mark.parametrize("disc", ["grey", "white"])
def test_strength_is_saved_on_grey_and_white_turns_too(disc):
    assert Glade().draw(disc).do("next robin", "stay").position.white_cubes == 3


@pytest.mark.parametrize("disc", ["red", "violet"])
def test_red_and_violet_give_no_outlaw_a_turn(disc):
    glade = Glade().draw(disc)
    assert not glade.last(events.TurnBegan) and glade.choices() == ["draw"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_round_draws_every_disc_once_and_puts_back_only_the_discs(players):
    glade = Glade(players)
    discs, happened = sorted(glade.position.discs), play_round(glade)
    assert sorted(event.disc for event in happened if isinstance(event, events.DiscDrawn)) == discs
    assert sum(isinstance(event, events.TurnBegan) for event in happened) == 2 * players + 1
    assert (sorted(glade.position.discs), glade.position.mill_wheel) == (discs, ())
    assert (len(glade.position.seals), glade.position.white_cubes) == (4, 3 * players + 1)


def test_every_disc_is_as_likely_as_any_other():
    start, drawn = Glade().match, Counter()
    for count in range(1200):
        match = start.copy()
        match.state.play.secrets.draws["discs"] = count
        match.apply(0, "draw")
        drawn[match.last.events[0].disc] += 1
    assert len(drawn) == 6 and all(160 < count < 240 for count in drawn.values())


def test_drawing_cubes_does_not_change_which_discs_come():
    calm, fought = Glade(show=["n1"]).act(ROBIN, (60, 224)).do("done"), Glade(show=["n1"]).act(ROBIN, (60, 224))
    fought.attack("n1", "violet", "violet", "violet")
    orders = [[e.disc for e in play_round(glade) if isinstance(e, events.DiscDrawn)] for glade in (calm, fought)]
    assert orders[0] == orders[1]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_violet_disc_adds_one_violet_cube_for_each_player(players):
    assert Glade(players).draw("violet").position.violet_cubes == 7 * players
