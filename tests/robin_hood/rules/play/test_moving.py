import pytest

from tabletop import IllegalAction
from tabletop.robin_hood.rules import events
from tests.robin_hood.rules.glade import MARIAN, ROBIN, WILL, Glade

# From 50,130 eastwards the ground is open.
FARTHEST = {
    "move stand 66.0,130.0": True,
    "move short 98.0,130.0 stand 106.0,130.0": True,
    "move short 98.0,130.0 short 138.0,130.0 stand 146.0,130.0": True,
    "move long 138.0,130.0 stand 146.0,130.0": False,
    "move short 98.0,130.0 long 178.0,130.0 stand 186.0,130.0": False,
    "move short 98.0,130.0 short 138.0,130.0 long 218.0,130.0 stand 226.0,130.0": False,
    "move long 138.0,130.0 short 178.0,130.0 short 218.0,130.0 stand 226.0,130.0": False,
}


@pytest.mark.parametrize(("chain", "saves"), FARTHEST.items())
def test_chain_reaches_as_far_as_its_figures_and_only_short_ones_save_strength(chain, saves):
    glade = Glade().turn(ROBIN, (50, 130))
    words = chain.split()
    for index in range(2, len(words), 2):
        longer = [word.replace(".0,", ".1,") if place >= index else word for place, word in enumerate(words)]
        glade.refuses(" ".join(longer), "reaches only")
    glade.do(chain)
    assert glade.at(ROBIN) == tuple(map(float, words[-1].split(",")))
    assert glade.position.white_cubes == 2 + saves


def test_staying_still_saves_strength():
    assert Glade().act(ROBIN).position.white_cubes == 3


def test_chain_may_turn_corners_and_be_laid_short():
    glade = Glade().turn(ROBIN, (50, 130)).do("move short 60,130 short 60,100 long 100,90 stand 103,94")
    assert glade.at(ROBIN) == (103, 94)


@pytest.mark.parametrize("legs", ["short 60,130 short 70,130 short 80,130", "long 60,130 long 80,130", "grey 80,130"])
def test_only_the_outlaws_own_figures_can_be_laid(legs):
    Glade().turn(ROBIN, (50, 130)).refuses(f"move {legs} stand 80,130", "There is no .* figure left")


def test_wills_grey_figure_adds_to_any_chain_and_saves_no_strength():
    glade = Glade(4, abilities=["will"]).turn(WILL, (50, 130))
    glade.do("move short 98,130 grey 158,130 short 198,130 long 278,130 stand 286,130").end_turn()
    glade.turn(WILL, (50, 130)).refuses("move grey 118.1,130 stand 120,130", "reaches only 68")
    assert glade.do("move grey 60,130 stand 60,130").position.white_cubes == 4


@pytest.mark.parametrize(
    ("start", "chain", "obstacle"),
    [
        ((205, 285), "long 275,285 stand 276,285", "a tree"),
        ((480, 345), "long 560,345 stand 561,345", "a house"),
        ((355, 230), "long 405,230 stand 406,230", "the water"),
        ((430, 100), "short 470,100 stand 471,100", "a rock"),
        ((420, 380), "short 460,380 stand 461,380", "an obstacle"),
        ((260, 40), "short 300,40 stand 301,40", "the pedlar"),
        ((525, 170), "short 525,125 stand 525,124", "the gate"),
        ((20, 60), "short 4,70 short 20,80 stand 20,80", "the edge"),
        ((20, 60), "stand 8,60", "the edge"),
        ((20, 60), "long -60,60 stand -60,60", "the edge"),
    ],
)
def test_figures_may_not_lie_on_pictured_things_or_leave_the_board(start, chain, obstacle):
    Glade().turn(ROBIN, start).refuses(f"move {chain}", obstacle)


def test_bridge_leads_over_the_water():
    assert Glade().turn(ROBIN, (350, 298)).do("move long 410,298 stand 411,298").at(ROBIN) == (411, 298)


def test_open_gate_lets_figures_through():
    assert Glade(show=["gate"]).turn(ROBIN, (525, 170)).do("move short 525,125 stand 525,124").at(ROBIN) == (525, 124)


def test_only_the_person_on_a_revealed_tile_blocks():
    glade = Glade(show=["g1"]).turn(ROBIN, (220, 212)).do("move short 260,212 stand 261,212").end_turn()
    assert glade.turn(MARIAN, (300, 200)).do("move short 320,200 stand 320,200").at(MARIAN) == (320, 200)


def test_exact_tangency_blocks():
    glade = Glade().turn(ROBIN, (430, 100))
    glade.refuses("move stand 442.0,100", "a rock")
    glade.refuses("move short 446.0,110 short 430,120 stand 430,120", "a rock")
    assert glade.do("move short 445.9,110 short 440,120 stand 441.9,120").at(ROBIN) == (441.9, 120)


def test_chain_may_pass_an_outlaw_but_not_end_on_one():
    glade = Glade().place(MARIAN, 80, 130).turn(ROBIN, (50, 130))
    glade.refuses("move short 90,130 stand 96.0,130", "another outlaw")
    assert glade.do("move short 90,130 stand 96.1,130").at(ROBIN) == (96.1, 130)


def test_guy_blocks_like_an_obstacle():
    glade = Glade().place_guy(80, 142).turn(ROBIN, (50, 130))
    glade.refuses("move long 120,130 stand 120,130", "Guy")
    assert glade.place_guy(80, 142.1).do("move long 120,130 stand 120,130").at(ROBIN) == (120, 130)


@pytest.mark.parametrize(("x", "hidden"), [(180, True), (193, True), (193.1, False), (195, False)])
def test_outlaw_is_hidden_until_the_figure_reaches_more_than_a_millimetre_into_a_clearing(x, hidden):
    glade = Glade(show=["g1"]).turn(ROBIN, (180, 160)).do(f"move stand {x},160")
    assert glade.last(events.Moved)[0].hidden is hidden
    assert glade.end_turn().draw("red").outlaw(ROBIN).footing == ("ground" if hidden else "captive")


def test_turn_is_a_move_and_then_one_action():
    glade = Glade().turn(ROBIN, (220, 65))
    glade.refuses("explore chest")
    glade.do("stay").refuses("move stand 225,65")
    assert glade.do("explore chest", "close").choices() == ["draw"]


def test_action_may_be_skipped():
    assert Glade().act(ROBIN, (220, 65)).do("done").choices() == ["draw"]


def test_only_the_outlaw_whose_turn_it_is_may_move():
    with pytest.raises(IllegalAction, match="nothing to decide"):
        Glade().turn(ROBIN).match.apply(MARIAN, "stay")


def test_figure_is_moved_off_a_person_who_turns_up_under_it():
    glade = Glade().place(ROBIN, 63, 200).draw("red", "lion-1")
    assert glade.at(ROBIN) == (74, 200)


def test_guy_is_moved_off_a_person_who_turns_up_under_him():
    assert Glade().place_guy(63, 200).draw("red", "lion-1").position.guy == (740, 2000)


@pytest.mark.parametrize(
    "text",
    [
        "move",
        "move stand",
        "move stand 1",
        "move stand 1.25,2",
        "move stand nan,1",
        "move hop 1,1 stand 1,1",
        "move short 1,1",
        "move stand 1,1 stand 1,1",
        "move stand 1e1,1",
        "move stand 0000500,130",
    ],
)
def test_move_that_is_not_in_the_notation_is_refused_as_such(text):
    Glade().turn(ROBIN, (50, 130)).refuses(text, "Write a move like|is not a point")


def test_points_may_drop_the_decimal_or_pad_it():
    assert Glade().turn(ROBIN, (50, 130)).do("move  stand 60,130.50").at(ROBIN) == (60, 130.5)
