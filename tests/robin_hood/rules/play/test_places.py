import pytest

from tests.robin_hood.rules.glade import JOHN, MARIAN, ROBIN, TEXTS, Glade, page

WAGON = (400, 130)


def up_the_oak(glade, seat=ROBIN):
    return glade.act(seat, (20, 125)).do("climb oak").end_turn()


def into_the_wagon(glade, seat=ROBIN):
    return glade.act(seat, WAGON).do("explore wagon", "choose 1")


@pytest.mark.parametrize(("y", "touches"), [(134, True), (134.1, False)])
def test_outlaw_who_ends_a_move_touching_a_ladder_may_climb_even_after_running(y, touches):
    glade = Glade().turn(ROBIN, (90, 140)).do(f"move long 20,140 stand 20,{y}")
    assert ("climb oak" in glade.choices()) is touches


def test_tree_bridges_are_closed_until_an_adventure_brings_them_in():
    assert Glade(tree_bridges=False).act(ROBIN, (20, 125)).choices() == ["draw"]


def test_step_to_a_linked_platform_either_way_saves_strength():
    glade = up_the_oak(Glade()).turn(ROBIN)
    assert glade.choices() == ["stay", "cross elm"]
    glade.do("cross elm")
    assert (glade.outlaw(ROBIN).where, glade.position.white_cubes) == ("elm", 4)
    assert glade.turn(ROBIN).choices() == ["stay", "cross oak", "cross ash"]


def test_move_from_a_platform_starts_at_the_foot_of_its_ladder():
    glade = up_the_oak(Glade()).turn(ROBIN).do("cross elm").turn(ROBIN)
    glade.refuses("move stand 176.1,370", "reaches only")
    assert glade.do("move stand 176,370").outlaw(ROBIN).footing == "ground"


def test_outlaw_on_a_platform_cannot_attack_or_be_captured():
    ladder_in_the_meadow = TEXTS["maps/glade.toml"].replace("ladder = [20, 120]", "ladder = [220, 160]")
    glade = Glade(show=["g1"], map_text=ladder_in_the_meadow).act(ROBIN, (220, 160)).do("climb oak")
    assert glade.act(ROBIN).choices() == ["draw"]
    assert glade.draw("red").outlaw(ROBIN).footing == "platform"


def test_climbing_is_free_and_outlaws_trade_only_on_the_same_platform():
    glade = up_the_oak(Glade()).act(MARIAN, (20, 133))
    assert glade.choices() == ["climb oak", "done"]
    assert glade.do("climb oak").choices() == ["trade robin", "done"]
    assert glade.do("done").turn(MARIAN).do("cross elm").choices() == ["draw"]


def test_wagon_is_entered_by_exploring_and_carries_only_its_riders():
    glade = into_the_wagon(into_the_wagon(Glade(3)), MARIAN).place(JOHN, 380, 115)
    glade.act(ROBIN).do("explore wagon", "choose 2")
    assert [outlaw.where for outlaw in glade.position.outlaws] == ["stable", "stable", ""]
    assert (glade.shows("wagon"), glade.shows("stable"), glade.at(JOHN)) == (False, True, (380, 115))


def test_rider_cannot_attack_or_be_captured_until_leaving_by_a_normal_move():
    glade = into_the_wagon(Glade(show=["g3"])).act(ROBIN).do("explore wagon", "choose 2").draw("red")
    assert glade.outlaw(ROBIN).footing == "wagon"
    glade.act(ROBIN).refuses("overpower g3", "get down")
    x, y = glade.at(ROBIN)
    assert "overpower g3" in glade.do("done").turn(ROBIN).do(f"move stand {x},{y + 16}").choices()
    assert glade.do("done").draw("red").outlaw(ROBIN).footing == "captive"


def test_riders_are_set_down_when_the_book_takes_the_wagon_away():
    gone = page("gone", unprompted=True, when={"after": "red"}, do={"hide": ["wagon"]})
    assert into_the_wagon(Glade(passages=[gone])).draw("red").outlaw(ROBIN).footing == "ground"


def test_rope_crossing_is_an_action_works_both_ways_and_keeps_the_rope():
    glade = Glade().equip(ROBIN, "rope").act(ROBIN, (430, 60)).do("rope ivy")
    assert (glade.at(ROBIN), glade.choices()) == ((468, 60), ["draw"])
    assert glade.act(ROBIN).do("rope ivy").at(ROBIN) == (438, 60)


def test_crossing_needs_a_rope_and_a_figure_that_touches_it():
    assert Glade().act(ROBIN, (430, 60)).choices() == ["draw"]
    assert Glade().equip(ROBIN, "rope").act(ROBIN, (423.9, 60)).choices() == ["draw"]


def test_gate_that_the_book_shuts_pushes_a_figure_out_and_blocks_again():
    shut = page("shut", unprompted=True, when={"touching": "gate"}, do={"hide": ["gate"]})
    glade = (
        Glade(show=["gate"], passages=[shut]).turn(ROBIN, (525, 180)).do("move short 525,150 stand 525,150", "close")
    )
    assert glade.at(ROBIN) == (525, 159)
    glade.turn(ROBIN).refuses("move short 525,125 stand 525,125", "the gate")
