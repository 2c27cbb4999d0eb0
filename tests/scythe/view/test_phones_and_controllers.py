"""The big screen when people hold their cards on phones, or bid with their own controllers."""

import random

import pytest

import tabletop
from tests.controllers import Controller
from tests.every_size import PACKED, check_at_every_size
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, BO
from tests.scythe.view.test_secrets import attack, bids, scene
from tests.table.pretend_phones import PretendPhones


def in_combat(seat, *phone_seats, **secrets):
    group = seat(scene(**secrets), ADA, BO)
    phones = PretendPhones(group.player)
    phones.join(*phone_seats)
    attack(group)
    return group, phones


def give_controller(group, seat):
    controller = Controller(group.player, seat)
    group.table.on_device_change()
    group.settle()
    return controller


@pytest.mark.parametrize("phone_seat", [0, 1])
def test_a_phone_commits_in_the_middle_of_a_typed_bid(seat, phone_seat):
    group, phones = in_combat(seat, phone_seat)
    assert group.player.sees("Choosing on their phone") and not group.buttons("Bid first")
    group.press("4")
    phones.answer(phone_seat, "bid 1 2")
    group.player.press("e")
    group.settle()
    assert group.player.sees("Committed")
    group.press("return")
    assert bids(group) == (["bid 4 3", "bid 1 2"] if phone_seat else ["bid 1 2", "bid 4 3"])


def test_two_phones_fight_and_take_the_factory_with_no_cover_and_no_keys(seat):
    group, phones = in_combat(seat, 0, 1)
    player = group.player
    check_at_every_size(player, "scythe-phones-bid", PACKED)
    group.press("3", "return", "o", "p", "f2")
    assert group.match.to_act() == (0, 1) and player.window.top is group.table and not player.sees("0 to 7")
    assert player.sees("Ask for the hint on your phone")
    phones.answer(1, "bid 0")
    phones.answer(0, "bid 3")
    group.settle()
    group.press("space")
    assert player.sees("Choose on your phone.")
    assert not any(map(player.controls, ("Look", "Peek", "Objectives")))
    phones.leave(0)
    group.press("space")
    assert player.sees("Only Ada may look")
    phones.join(0)
    assert player.window.top is group.table


def test_a_phone_s_answer_takes_away_the_question_about_ending_the_turn_and_gains_are_taken_for_it(seat):
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(workers="b7 c7").stock("b7", oil=4, metal=4, wood=4, food=4)
    group = seat(saxony.match, ADA, BO)
    phones = PretendPhones(group.player, 0)
    group.touch("use", "move", "coins")
    group.click("End turn")
    assert group.player.controls("End it anyway")
    phones.answer(0, "skip", "end")
    assert group.player.window.top is group.table
    power = group.position.players[1].power
    phones.answer(1, "choose bolster", "use power")
    group.settle()
    assert group.position.players[1].power == power + 2


def test_the_table_follows_phones_that_never_wait_for_it(seat):
    group = seat(tabletop.new_game("scythe", seed=3, players=2), ADA, BO)
    phones, dice = PretendPhones(group.player, 0, 1), random.Random(1)
    for _answer in range(30):
        asked = group.match.to_act()[0]
        phones.tap(asked, dice.randrange(len(phones.choices(asked))))
    group.settle()
    assert group.table.director.shown.position == group.match.view().position
    assert group.table.decision_input.targets.seat == group.match.to_act()[0]


def test_a_controller_and_the_keyboard_bid_at_once(seat):
    group, _phones = in_combat(seat)
    ada = give_controller(group, 0)
    assert group.player.sees("Hide your controller") and group.player.sees("Cover the keyboard")
    check_at_every_size(group.player, "scythe-controller-and-keys", PACKED)
    ada.press("rightshoulder", "dpleft", "x", "y")
    assert group.player.sees("Set your dial first")
    group.press("2")
    ada.press(*["rightshoulder"] * 9, "leftshoulder", "dpleft", "dpup", "dpdown", "y")
    group.press("w", "return")
    assert bids(group) == ["bid 6 3", "bid 2 2"]


def test_nothing_seen_or_heard_depends_on_a_controller_s_bid(seat, heard):
    def noticed(*buttons, **secrets):
        group, _phones = in_combat(seat, 1, **secrets)
        ada, screens = give_controller(group, 0), []
        heard.clear()
        for button in (*buttons, "y"):
            ada.press(button)
            group.settle()
            screens.append(group.player.pixels())
        assert group.match.to_act() == (1,)
        group.player.window.close()
        return screens, list(heard)

    one = noticed("leftshoulder", "dpdown", "dpdown")
    assert (one == noticed("dpdown", "rightshoulder", "rightshoulder", hands=((2, 5, 5), (4, 4)))) is True


def test_a_controller_s_bid_is_seen_and_committed_behind_its_own_cover(seat):
    group, _phones = in_combat(seat)
    ada, bo = give_controller(group, 0), give_controller(group, 1)
    bo.press("rightshoulder", "back")
    group.settle()
    ada.press("back", "leftshoulder", "y")
    assert group.player.sees("Only Bo may look")
    bo.press("back", "dpup")
    assert group.player.sees("Your dial and cards")
    check_at_every_size(group.player, "scythe-buttons-behind-the-cover", PACKED)
    bo.press("y")
    group.settle()
    assert bids(group) == ["bid 0", "bid 1 3"] and group.player.sees("Bo wins the combat.")
