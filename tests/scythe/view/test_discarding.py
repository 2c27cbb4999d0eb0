"""A combat card is paid only when its holder has said which."""

import pytest

from tabletop.scythe.bots.coaching import phrases
from tabletop.scythe.rules.actions import parse
from tests.every_size import check_at_every_size
from tests.scythe.rules.europa import Side, sit
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER
from tests.scythe.view.test_keyboard import Typist

SURPLUS_AUCTION = 4


def crimea(hand):
    us, them = sit("crimea", "nordic")
    them.has(hand=())
    return us.has(hand=hand)


# Each gives the match, and the click that leads to the question.
def one_short(hand):
    return crimea(hand).stock("d8", wood=2).play("choose bolster, skip").match, ("bottom", "bolster")


def card_alone(hand):
    us = crimea(hand).has(upgrades={"move": "build", "coins": "build"})
    return us.play("choose bolster, skip").match, ("bottom", "bolster")


def enough_wood(hand):
    return crimea(hand).stock("d8", wood=3).play("choose bolster, skip").match, ("bottom", "bolster")


def factory_card(hand):
    return crimea(hand).has(factory_card=SURPLUS_AUCTION).match, ("use", "factory", "coins")


SCENES = [one_short, card_alone, enough_wood, factory_card]


def asked(seat, scene, hand, rival, **window):
    match, click = scene(hand)
    group = seat(match, ADA, rival, **window)
    group.touch(*click)
    return group


def hand_of(group):
    return Side(group.match, 0).hand


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize(("hand", "left"), [((2, 2, 5), (2, 2)), ((5,), ())])
def test_alone_the_card_that_is_clicked_is_paid_and_none_before(seat, scene, hand, left):
    group = asked(seat, scene, hand, COMPUTER)
    assert hand_of(group) == hand and group.player.faults() == []
    group.touch("discard", 5)
    assert (hand_of(group), group.position.discards) == (left, (5,))


@pytest.mark.parametrize("scene", SCENES)
def test_among_rivals_the_card_is_chosen_behind_the_cover_and_nothing_shows_the_rest(seat, scene):
    def screens(hand):
        group, seen = asked(seat, scene, hand, BO), []

        def note():
            group.player.move((1, 1))
            group.settle()
            seen.append(group.player.pixels())

        note()
        group.click("Use a card" if scene is enough_wood else "Choose a card")
        note()
        group.look()
        assert hand_of(group) == hand and group.player.faults() == []
        seen.append(group.player.window.top.find(("discard", 4)).rect.copy())  # where the pointer will be left
        group.touch("discard", 4)
        assert group.position.discards == (4,)
        note()
        group.player.window.close()
        return seen

    assert [one == two for one, two in zip(screens((2, 4, 5)), screens((4, 4, 4)), strict=True)] == [True] * 4


@pytest.mark.parametrize("rival", [COMPUTER, BO])
def test_undo_backs_out_of_coercion_with_the_card_and_the_wood(seat, rival):
    group = asked(seat, one_short, (3,), rival)
    group.click("Undo")
    us = Side(group.match, 0)
    assert (us.asked(), us.hand, us.pile("d8")) == ("bottom", (3,), {"wood": 2})


def test_the_last_resource_of_a_short_payment_still_waits_for_a_card(seat):
    group = asked(seat, one_short, (3, 4), COMPUTER)
    group.click_hex("d8")
    group.click_hex("d8")
    assert hand_of(group) == (3, 4) and group.player.sees("1 wood to pay, and you are one short")


@pytest.mark.parametrize("scene", [one_short, enough_wood])
def test_the_cards_fit_with_the_largest_text(seat, scene):
    group = asked(seat, scene, (2, 2, 3, 4, 5), COMPUTER, text_size=2)
    check_at_every_size(group.player, f"scythe-discard-{scene.__name__}")
    group.touch("discard", 5)
    assert hand_of(group) == (2, 2, 3, 4)


def test_paying_it_all_keeps_the_cards(seat):
    group = asked(seat, enough_wood, (2, 5), COMPUTER)
    group.click("Pay it all")
    assert (hand_of(group), Side(group.match, 0).asked()) == ((2, 5), "build")


def test_a_rival_who_peeks_meanwhile_cannot_pay(seat):
    match, click = one_short((2,))
    Side(match, 1).has(hand=(2,))
    group = seat(match, ADA, BO)
    group.touch(*click)
    group.press("p", "2")
    group.look()
    assert group.player.sees("Your combat cards") and not group.player.window.top.find(("discard", 2))


@pytest.mark.parametrize("rival", [COMPUTER, BO])
@pytest.mark.parametrize("scene", [one_short, enough_wood])
def test_a_card_is_chosen_without_a_mouse(seat, scene, rival):
    group = asked(seat, scene, (2, 5), rival, kind=Typist)
    group.plays("discard 5")
    assert hand_of(group) == (2,)


def test_a_hint_names_and_rings_the_card_that_it_would_pay(seat):
    group = asked(seat, factory_card, (3, 5), COMPUTER)
    group.click("Hint")
    assert ("discard", 3) in group.table.suggested.parts
    line = [parse(action) for action in ("use build", "discard 3", "build mill d8")]
    assert phrases.summary(one_short((3,))[0].view(0).position, line).startswith("Pay with a card worth 3 → Build")
