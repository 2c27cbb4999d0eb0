"""Nothing on the shared screen depends on a secret."""

from functools import partial

import pygame
import pytest
from pygame import KEYDOWN, KEYUP

from tabletop.scythe.rules.events import Fought
from tests.keyboards import Keyboard
from tests.player import key_event
from tests.scythe.rules.europa import Side, sit
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER

TWENTY_COINS, THREE_FARMS, THREE_FORESTS = 12, 3, 10


def scene(objectives=(THREE_FARMS, THREE_FORESTS), hands=((2, 2, 3), (2, 3)), pile=(1, 2, 3)):
    saxony, polania = sit("saxony", "polania")
    saxony.has(hand=()), polania.has(hand=())
    saxony.put(character="f4").has(coins=25, power=7, hand=hands[0], objectives=objectives)
    polania.put(character="f5").has(power=5, hand=hands[1])
    saxony.secrets.factory_pile = pile
    return saxony.match


def what_is_seen(seat, keys=("3w", "2"), **secrets):
    """Saxony takes the Factory by force. Gives the screens that all may see, and those that only Ada may."""
    group, shared, private = seat(scene(**secrets), ADA, BO), [], []

    def note(screens):
        group.player.move((1, 1))
        group.settle()
        screens.append(group.player.pixels())

    def peek():
        note(shared)
        group.look()
        note(private)
        group.click("Done")
        note(shared)

    group.click("Objectives")
    peek()
    group.touch("use", "move", "move")
    group.drag("character", "f4", "f5")
    group.click("Done moving")
    for key in keys[0]:
        group.press(key)
        note(shared)
    group.click("Look")
    peek()
    group.press("return")
    note(shared)
    group.press(*keys[1])
    note(shared)
    if keys[1] == "2":
        group.press("return")
        group.click("Go on")
        group.click("Look")
        peek()
        group.click("Look")
        group.look()
        group.touch("keep", 1)
        note(shared)
        group.click("End turn")
        note(shared)
        assert group.match.to_act() == (1,)
    group.player.window.close()
    return shared, private


@pytest.mark.parametrize(
    "other",
    [
        {"objectives": (THREE_FARMS, TWENTY_COINS)},
        {"hands": ((2, 5, 5), (4, 4))},
        {"keys": ("7e", "0")},
        {"pile": (1, 7, 12)},
    ],
    ids=["objectives", "combat cards", "dials", "factory pile"],
)
def test_the_table_and_the_cover_are_the_same_to_the_pixel_whatever_the_secrets(seat, other):
    shared, private = what_is_seen(seat)
    other_shared, other_private = what_is_seen(seat, **other)
    assert len(shared) == 12 and len(other_shared) == (8 if "keys" in other else 12)
    assert [one == two for one, two in zip(shared, other_shared, strict=False)] == [True] * len(other_shared)
    assert private[: len(other_private)] != other_private


def test_a_hint_among_rivals_stays_behind_its_cover_and_leaves_no_trace(seat):
    def screens(**secrets):
        group, seen = seat(scene(**secrets), ADA, BO), []
        hold, let_go = (partial(group.player.send, kind, **key_event("space")) for kind in (KEYDOWN, KEYUP))
        for gesture in (partial(group.click, "Hint"), hold, lambda: (let_go(), group.click("Done"))):
            gesture()
            group.player.move((1, 1))
            group.settle()
            seen.append(group.player.pixels())
        group.player.window.close()
        return seen

    covered, lifted, after = screens()
    other_covered, _lifted, other_after = screens(objectives=(THREE_FARMS, TWENTY_COINS), hands=((2, 5, 5), (4, 4)))
    assert (covered == other_covered, after == other_after, lifted in (covered, after)) == (True, True, False)


def attack(group):
    group.touch("use", "move", "move")
    group.drag("character", "f4", "f5")
    group.click("Done moving")


def test_hidden_keys_set_the_dial_and_cards_and_a_bid_that_cannot_be_made_starts_again(seat):
    group = seat(scene(), ADA, BO)
    attack(group)
    group.press("4", "t", "return")
    assert group.player.sees("Dial at most 7 power, and add at most 1 combat card")
    group.press("w", "backspace", "5", "6", "e", "return", "5", "w", "return")
    (fought,) = Side(group.match, 0).seen(Fought)
    assert [str(bid) for bid in fought.bids] == ["bid 6 3", "bid 5 2"]
    assert group.player.sees("Ada wins the combat.") and group.player.scene.rect.height > 500


def test_a_second_enter_or_one_pressed_over_other_mats_commits_nothing(seat):
    group = seat(scene(), ADA, BO)
    attack(group)
    group.press("3")
    group.touch("player", 1)
    group.press("return")
    assert group.played()[-1] == "skip"
    group.click("Back to the game")
    group.press("return", "return")
    assert group.played()[-2:] == ["skip", "bid 3"] and group.player.sees("Set your dial first")
    group.press("o")
    assert group.player.sees("Only Bo may look")


def test_a_bid_can_be_clicked_behind_the_cover(seat):
    group = seat(scene(), ADA, BO)
    attack(group)
    group.click("Look")
    group.look()
    group.touch("dial", 2)
    group.touch("card", 2)
    group.click("Commit")
    assert group.played()[-1] == "bid 2 3" and group.player.sees("Bo (Polania): Set your dial")


def test_the_defender_may_type_a_bid_first_and_the_attackers_half_made_one_is_kept(seat):
    group = seat(scene(), ADA, BO)
    attack(group)
    group.press("4")
    group.click("Bid first")
    assert group.player.sees("Bo (Polania): Set your dial") and group.player.faults() == []
    group.press("1", "e", "return")
    assert group.match.to_act() == (0,) and group.player.sees("Ada (Saxony): Set your dial")
    assert not group.buttons("Bid first")
    group.press("w", "return")
    assert bids(group) == ["bid 4 2", "bid 1 3"]


def test_the_defender_may_commit_first_behind_the_cover(seat):
    group = seat(scene(), ADA, BO)
    attack(group)
    group.press("p", "2")
    group.look()
    group.touch("dial", 5)
    group.click("Commit")
    assert group.match.to_act() == (0,)
    group.press("0", "return")
    assert bids(group) == ["bid 0", "bid 5"]


def test_an_objective_is_pointed_out_only_to_someone_alone(seat):
    for seating, is_told in ((BO, False), (COMPUTER, True)):
        group = seat(scene(objectives=(THREE_FARMS, TWENTY_COINS)), ADA, seating)
        group.touch("use", "move", "coins")
        assert group.player.sees("An objective of yours is met.") == is_told
        if not is_told:
            group.press("o")
            group.look()
        group.click("Reveal")
        assert Side(group.match, 0).stars == ("objective",)
        group.player.window.close()


def test_the_computers_cards_are_not_shown_with_its_mats(seat):
    screens = []
    for hand in ((2, 3), (5, 5)):
        group = seat(scene(hands=((2,), hand)), ADA, COMPUTER)
        group.touch("player", 1)
        screens.append(group.player.pixels())
        assert group.player.sees("Submerge")
        group.player.window.close()
    assert screens[0] == screens[1]


def bids(group):
    (fought,) = Side(group.match, 0).seen(Fought)
    return [str(bid) for bid in fought.bids]


@pytest.mark.parametrize(
    ("layout", "labels"),
    [("french, old SDL", "Z, E, R and T"), ("russian", "Ц, У, К and Е"), ("dvorak", ",, ., P and Y")],
)
def test_a_bid_goes_by_the_places_of_its_keys(seat, monkeypatch, layout, labels):
    group = seat(scene(hands=((2, 4), (2, 4))), ADA, BO)
    attack(group)
    keys = Keyboard(group.player, monkeypatch, layout)
    assert group.player.sees(f"{labels} add a 2")
    keys.strike("6w")
    group.press("return")
    keys.strike("p")
    group.click("Bo")
    keys.strike("2r", pygame.KMOD_LSHIFT)
    group.press("escape", "return")
    assert bids(group) == ["bid 6 2", "bid 2 4"]


def test_holding_a_card_s_key_while_letting_go_of_the_dial_s_adds_one_card(seat, monkeypatch):
    group = seat(scene(), ADA, BO)
    attack(group)
    keys = Keyboard(group.player, monkeypatch, "us")
    keys.down("3")
    keys.down("w")
    keys.up("3")
    keys.down("w")
    group.player.wait(1)
    keys.up("w")
    group.press("return", "0", "return")
    assert bids(group) == ["bid 3 2", "bid 0"]
