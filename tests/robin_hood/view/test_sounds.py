"""What is heard, and when."""

from tests.robin_hood.rules.glade import ROBIN
from tests.robin_hood.view.at_the_table import Outlaw, Sherwood


def test_a_turn_is_heard_and_a_jump_back_is_not(heard):
    band = Sherwood(players=2).place(ROBIN, 80, 352)
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    player.table.show(band.turn(ROBIN).match.view(), band.match.last.events)
    player.settle()
    assert heard.pop() == "bag"
    player.click_place((82, 320))
    assert heard == [], "the figure has not landed yet"
    player.settle()
    assert heard == ["piece"]
    band.place(ROBIN, 80, 352)
    player.looks_again()
    assert heard == ["piece"]


def test_a_won_fight_turns_the_tile_and_brings_loot(heard):
    band = Sherwood().beside(ROBIN, "n4").act(ROBIN).read_on()
    player = Outlaw.sits_down_to(band.match, size=(1280, 720))
    band.position.violet_cubes = 0
    player.press("space")
    player.settle()
    assert heard[0] == "sword" and {"cube-hit", "fight-won", "card", "coin"} <= set(heard)
