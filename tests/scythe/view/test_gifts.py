"""Giving coins on the big screen, and what a phone is offered."""

import pytest

from tabletop.core.seating import Seat
from tabletop.session.match_session import StaleAnswer
from tests.every_size import PACKED, check_at_every_size
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, BO, COMPUTER
from tests.table.pretend_phones import PretendPhones


def with_coins(*factions):
    saxony, *_others = sit("saxony", *factions)
    saxony.position.turn += 20 * (1 + len(factions))  # with the stock, this fills the title bar
    return saxony.has(coins=30).stock("b7", oil=12, metal=10).match


def coins(group):
    return [player.coins for player in group.position.players]


def test_a_person_gives_to_another_but_not_to_the_computer_and_can_take_it_back(seat):
    group = seat(with_coins("nordic", "crimea", "polania"), ADA, BO, COMPUTER, Seat("Cy"))
    player, before = group.player, coins(group)
    check_at_every_size(player, "scythe-give-button", PACKED)
    group.click("Give")
    assert player.control("Give").disabled and not player.controls("Crimea")
    group.click("Cy"), group.click("3")
    check_at_every_size(player, "scythe-give")
    group.click("Give")
    assert coins(group) == [27, *before[1:3], before[3] + 3] and group.table.decision_input.waits_for("section")
    assert "Ada (Saxony) gives 3 coins to Cy (Polania)." in group.table.host.log()
    group.click("Undo")
    assert coins(group) == before


def test_two_people_need_only_the_keys(seat):
    group = seat(with_coins("nordic"), ADA, BO)
    group.press("g", "return")
    assert group.played() == ["give 1 nordic"]


def test_someone_alone_is_offered_no_gift(seat):
    group = seat(with_coins("nordic"), ADA, COMPUTER)
    group.press("g")
    assert not group.player.controls("Give") and group.player.window.top is group.table


def test_in_a_combat_the_button_says_why_not(seat):
    saxony, polania = sit("saxony", "polania")
    polania.put(character="f5")
    group = seat(saxony.put(character="f4").moves("move character f4 f5, skip").match, ADA, BO)
    group.click("Give")
    assert group.player.sees("No coins may be given") and group.player.window.top is group.table


def test_a_phone_closes_the_dialog_by_playing_on_and_a_doubled_gift_is_refused(seat):
    group = seat(with_coins("nordic"), ADA, BO)
    phones = PretendPhones(group.player, 0)
    group.click("Give")
    position = phones.session.decision(0).position
    phones.answer(0, "give 2 nordic")
    group.settle()
    with pytest.raises(StaleAnswer):
        phones.session.answer(0, position, ["give 2 nordic"])
    assert group.player.window.top is group.table and group.played() == ["give 2 nordic"]
