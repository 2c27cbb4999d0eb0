import pytest

from tabletop.robin_hood.rules import events
from tests.robin_hood.rules.glade import JOHN, MARIAN, ROBIN, Glade, page

MEADOW = (220, 160)


def captured(players=2, **changes):
    """Marian is held by g1."""
    return Glade(players, show=["g1"], **changes).place(MARIAN, *MEADOW).draw("red")


def held(glade):
    return {seat: outlaw.where for seat, outlaw in enumerate(glade.position.outlaws) if outlaw.footing == "captive"}


def test_six_steps_come_in_order():
    glade = Glade(show=["c1"], hope=[3, 3, 3]).place(ROBIN, *MEADOW).draw("red", "lion-1")
    kinds = (events.CarriageEscaped, events.HopeChanged, events.SealDrawn, events.Placed, events.HourglassesChanged)
    told = [getattr(event, "step", type(event)) for event in glade.last((events.DarkStep, *kinds))]
    escaped, hope, seal, placed, hourglass = kinds
    assert told == [1, escaped, 2, hope, 3, seal, hope, 4, placed, 5, hourglass, 6, hourglass]


def test_each_carriage_that_gets_away_shows_in_the_castle():
    glade = Glade(show=["c1"]).draw("red", "lion-3")
    assert [glade.shows(tile) for tile in ("c1", "c2", "e1", "e2")] == [False, True, True, False]
    glade.reveal("c1")
    glade.draw("red")
    assert [glade.shows(tile) for tile in ("c1", "c2", "e1", "e2")] == [False, False, True, True]
    assert glade.position.escaped == 3


@pytest.mark.parametrize(("players", "hope"), [(2, 1), (3, 0), (4, 0)])
def test_hope_falls_by_one_for_each_player_and_stops_at_zero(players, hope):
    assert Glade(players, hope=[3, 3, 3]).draw("red").position.hope == hope


def test_seal_may_lower_hope_further():
    assert Glade().draw("red", "eagle-1").position.hope == 6 - 2 - 2


def test_seal_reveals_hidden_guards_and_nobles_and_hides_revealed_ones():
    glade = Glade(show=["n1"]).draw("red", "lion-1")
    assert (glade.shows("g1"), glade.shows("n1"), glade.shows("g2")) == (True, False, False)


def test_seal_does_not_bring_back_tiles_that_the_book_took_out():
    gone = page("gone", unprompted=True, do={"remove": ["g2", "c1"]})
    sides = Glade(passages=[gone]).do("close").draw("red", "lion-2").position.sides
    assert (sides["g2"], sides["c1"]) == ("recess", "recess")


def test_beaten_enemy_sits_out_exactly_one_seal():
    glade = Glade(show=["g1"]).act(ROBIN, (180, 205)).attack("g1", "white").draw("red", "lion-1")
    assert not glade.shows("g1") and glade.position.resting == ()
    assert not glade.draw("red").shows("g1")
    assert glade.draw("red", "lion-1").shows("g1")


def test_seal_does_not_hide_a_guard_who_holds_a_captive():
    assert held(captured().draw("red", "lion-1")) == {MARIAN: "g1"}


def test_seals_fill_the_recesses_from_the_left_and_return_when_the_bag_has_none():
    glade, drawn = Glade(hourglasses=[30, 30, 30]), []
    for _red in range(5):
        drawn.append(glade.draw("red", None).last(events.SealDrawn)[0].seal)
    assert [recess.seal for recess in glade.position.recesses] == drawn
    assert len(set(drawn)) == 5 and glade.position.seals == ()
    glade.draw("red", None)
    assert [bool(recess.seal) for recess in glade.position.recesses] == [True, False, False, False, False]
    assert len(glade.position.seals) == 4


def test_seal_laid_in_a_recess_at_set_up_is_skipped_and_never_drawn():
    glade = Glade(recesses=["", "eagle-1"], hourglasses=[30, 30, 30])
    for _red in range(10):
        assert glade.draw("red", None).last(events.SealDrawn)[0].seal != "eagle-1"
    assert [bool(recess.seal) for recess in glade.position.recesses] == [True, True, True, False, False]


def test_disc_in_a_recess_joins_the_bag_once_when_a_seal_reaches_it():
    glade = Glade(discs=["red"], recesses=["", "violet"], hourglasses=[30, 30, 30])
    assert [glade.draw("red", None).position.discs.count("violet") for _red in range(8)] == [0] + [1] * 7


def test_guard_captures_an_outlaw_in_his_clearing_onto_his_tile():
    glade = captured()
    assert held(glade) == {MARIAN: "g1"}
    assert glade.play.view.collisions().touches_tile(glade.outlaw(MARIAN).at, "g1")


def test_guard_revealed_by_the_seal_captures_at_once():
    assert held(Glade().place(ROBIN, *MEADOW).draw("red", "lion-1")) == {ROBIN: "g1"}


def test_guard_hidden_by_the_seal_captures_nobody():
    assert not held(Glade(show=["g1"]).place(ROBIN, *MEADOW).draw("red", "lion-1"))


def test_guard_controls_only_his_own_clearing():
    assert not held(Glade(show=["g3"]).place(ROBIN, *MEADOW).draw("red"))


def test_nobody_is_captured_until_red_is_drawn():
    assert not held(Glade(show=["g1"]).act(MARIAN, MEADOW).draw("violet").act(MARIAN))


def test_hat_and_cloak_are_no_help_against_guards():
    assert held(Glade(show=["g1"]).equip(ROBIN, "cloak").place(ROBIN, *MEADOW).draw("red"))


def test_nearer_guard_captures_and_then_the_lower_number():
    glade = Glade(show=["g1", "g2"]).place(ROBIN, 279.9, 160).place(MARIAN, 280, 240).draw("red")
    assert held(glade) == {ROBIN: "g1", MARIAN: "g2"}


def test_captive_keeps_items_and_costs_no_hope():
    glade = Glade(show=["g1"]).place(ROBIN, *MEADOW).draw("red")
    assert (glade.outlaw(ROBIN).items, glade.position.hope) == (("bow",), 4)


def test_captive_saves_strength_and_can_only_attack_the_captor():
    glade = captured().equip(MARIAN, "bow")
    glade.reveal("g2")
    x, y = glade.at(MARIAN)
    glade.place(ROBIN, x, y + 16.5).turn(MARIAN)
    assert (glade.choices(), glade.position.white_cubes) == (["overpower g1", "done"], 3)
    glade.refuses(f"move stand {x + 1},{y}")
    glade.refuses("overpower g2", "only try to overpower the captor")
    assert "trade marian" not in glade.do("done").act(ROBIN).choices()


def test_captive_may_try_on_every_turn_and_success_gives_the_reward_and_ends_the_turn():
    glade = captured().turn(MARIAN).attack("g1", "violet", "violet", "violet")
    assert held(glade)
    glade.turn(MARIAN).attack("g1", "white")
    assert (held(glade), glade.position.hope, glade.position.resting, glade.choices()) == ({}, 5, ("g1",), ["draw"])


def test_arrow_frees_everyone_that_the_guard_held():
    glade = Glade(3, show=["g1"]).place(MARIAN, *MEADOW).place(JOHN, 260, 160).draw("red")
    assert held(glade) == {MARIAN: "g1", JOHN: "g1"}
    assert not held(glade.act(ROBIN, (180, 205)).attack("g1", "white"))
    assert not any(glade.play.view.collisions(seat).under_standing(glade.outlaw(seat).at) for seat in range(3))


def test_one_hourglass_goes_and_a_second_when_hope_is_at_zero():
    assert Glade(hope=[3, 3, 3]).draw("red").position.hourglasses == 7
    assert Glade(hope=[2, 2, 2]).draw("red").position.hourglasses == 6


@pytest.mark.parametrize(("hourglasses", "hope"), [(1, 9), (2, 0), (1, 0)])
def test_bad_ending_is_read_when_the_last_hourglass_goes(hourglasses, hope):
    glade = Glade(hourglasses=[hourglasses] * 3, hope=[hope] * 3).draw("red")
    assert (glade.position.page.title, glade.position.hourglasses) == ("Too late", 0)
    assert (glade.match.result().winners, glade.match.to_act()) == ((), ())


def test_neither_zero_hope_nor_a_captured_band_is_a_defeat():
    glade = Glade(show=["g1"], hope=[0, 0, 0]).place(ROBIN, *MEADOW).place(MARIAN, 260, 160).draw("red")
    assert len(held(glade)) == 2 and glade.match.result() is None


def with_raven(players=2, show=("g1",)):
    return Glade(players, show=show, abilities=["marian"]).act(MARIAN).do("raven g1").end_turn()


def test_marian_sends_her_raven_to_any_revealed_guard_instead_of_the_white_cube():
    glade = Glade(show=["g1", "g3", "n1"], abilities=["marian"]).act(MARIAN)
    assert glade.choices() == ["raven g1", "raven g3", "done"]
    glade.do("raven g3")
    assert (glade.position.raven, glade.position.white_cubes, glade.choices()) == ("g3", 2, ["draw"])


def test_raven_needs_marian_her_ability_and_saved_strength():
    assert Glade(show=["g1"]).act(MARIAN).choices() == ["draw"]
    glade = Glade(show=["g1"], abilities=["marian"])
    assert glade.act(ROBIN, (20, 60)).choices() == ["draw"]
    assert glade.turn(MARIAN, (50, 130)).do("move long 60,130 stand 60,130").choices() == ["draw"]


def test_raven_protects_everyone_that_guard_would_capture_and_then_flies_home():
    glade = with_raven(3).place(ROBIN, *MEADOW).place(JOHN, 260, 160).draw("red")
    assert (held(glade), glade.position.raven) == ({}, "")
    assert len(held(glade.draw("red"))) == 2


def test_raven_protects_whoever_its_guard_sees_even_from_a_nearer_guard():
    glade = with_raven(show=["g1", "g2"]).place(ROBIN, 340, 160).draw("red")
    assert (held(glade), glade.position.raven) == ({}, "")


def test_raven_stays_until_it_is_needed_and_protects_nobody_whom_its_guard_cannot_see():
    glade = with_raven(show=["g1", "g3"]).place(ROBIN, 520, 70).draw("red")
    assert (held(glade), glade.position.raven) == ({ROBIN: "g3"}, "g1")


def test_raven_can_be_moved_to_another_guard():
    assert with_raven(show=["g1", "g2"]).act(MARIAN).do("raven g2").position.raven == "g2"


def test_raven_returns_when_its_guard_is_hidden():
    assert with_raven().draw("red", "lion-1").position.raven == ""


def test_raven_frees_nobody_who_is_already_held():
    glade = captured(abilities=["marian"]).turn(MARIAN).do("raven g1", "done").draw("red")
    assert held(glade) == {MARIAN: "g1"}
