"""Every decision by keys alone."""

import pygame
import pytest

from tabletop.hasha.rules.player_view import Stage
from tabletop.hasha.view import assets
from tests.hasha.view.around_the_table import SOLO, THREE, Group
from tests.keyboards import Keyboard
from tests.player import words_in

RED, BLUE = 1, 2


def past_the_covers(group):
    for name in ("Mei", "Jun", "Ren"):
        group.press("return")
        assert group.player.sees(f"Only {name} may look"), "Enter passes nobody by"
        group.press("space", "return")


def test_three_people_play_a_round(launch):
    group = Group(launch)
    past_the_covers(group)
    group.press("5", "1", "backspace", "4", "2")
    assert (group.view.stake, group.view.call) == ((5, 3), (4, 2))
    group.press("p", "2")
    assert group.player.sees("Only Jun may look")
    group.press("escape")
    taken = group.match.view(0).held
    group.press("q", "h", "9")
    assert group.view.duels[0].cards == (group.match.view(RED).dealt[0], taken[1])
    while not group.player.controls("Next round"):
        group.press(str(group.view.pairs[0][0]), "1", "2")
        group.press(group.keys_of(RED)[0], group.keys_of(BLUE)[0], "return")
        assert not group.player.controls("Show the cards")
    group.press("return")
    assert group.view.round == 2 and group.player.sees("may look")


def test_a_button_reached_by_tab_does_not_hand_enter_on_to_an_intervention(launch):
    group = Group(launch)
    past_the_covers(group)
    for _stop in range(12):
        if not group.player.control("Red 2 · Blue 6").focused:
            group.press("tab")
    group.press("return", "1", "2", "q", "h", "return")
    [duel] = group.view.duels
    assert duel.stake == (2, 6) and duel.replaced is None


def test_a_number_that_cannot_be_used_is_answered(launch):
    group = Group(launch)
    past_the_covers(group)
    group.press("1")
    assert group.player.sees("No pair that is left has a 1")
    group.press("4", "1", "2", "3")
    assert group.player.sees("its own row of letters") and group.view.has_set == (False, False)


def test_keikoku_alone(launch):
    group = Group(launch, SOLO[:2])
    group.press("1")
    group.press("6")
    [duel] = group.view.duels
    assert (duel.stake[0], duel.cards[0]) == (1, 6)


def test_the_last_turn_of_keikoku_still_asks_for_a_chip(launch):
    group = Group(launch, THREE[:2])
    for keys in ("qh", "wj", "ek", "rl"):
        assert not group.player.controls("Show the chips")
        for _chip_then_card in range(2):
            group.press(*keys, "return")
    assert not group.player.controls("Show the chips")
    group.press("t", "n", "return")
    assert group.view.stage is Stage.CARDS and group.view.stake == (5, 6)


@pytest.mark.parametrize(
    ("layout", "red", "blue", "peek"),
    [
        ("french", "A Z E R T Y", "H J K L , N", "P"),
        ("german", "Q W E R T Z", "H J K L M N", "P"),
        ("russian", "Й Ц У К Е Н", "Р О Л Д Ь Т", "З"),
        ("dvorak", "' , . P Y F", "D H T N M B", "L"),
    ],
)
def test_secret_keys_keep_their_places_and_take_the_layout_s_labels(launch, monkeypatch, layout, red, blue, peek):
    group = Group(launch, THREE[:2])
    player = group.player
    group.press("q", "h", "return")
    keys = Keyboard(player, monkeypatch, layout)
    assert player.sees(f"Mei: {red}") and player.sees(f"Jun: {blue}")
    assert words_in(player.control("Peek")) == [peek, "Peek"]
    lettered = group.pieces()["key", 0, 5].picture
    assert lettered is assets.tablet("", red[-1], (0, 0), 36).picture

    group.press("f3")
    assert {red[:-2], blue[:-2], f"{red[-1]} and {blue[-1]}", peek} <= set(player.texts())
    group.press("escape", "f1")
    group.click("Keikoku")
    assert any(f"are {red} and Blue’s are {blue}," in text for text in player.texts())
    keys.switch_to("us")
    assert any("are Q W E R T Y and" in text for text in player.texts())
    keys.switch_to(layout)
    group.press("escape")

    keys.strike("p")
    group.click("Mei")
    group.click("Show until I hide it")
    keys.strike("y")
    assert f"{red[-1]} · set" in player.texts()
    group.click("Done")
    keys.strike("m", pygame.KMOD_CAPS)
    group.press("return")
    assert group.view.duels[0].cards == (6, 5)
