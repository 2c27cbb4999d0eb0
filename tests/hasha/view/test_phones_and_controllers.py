"""The big screen when people hold their cards on phones, or set them with their own controllers."""

import random

import pytest

from tabletop.hasha.rules.player_view import Stage
from tabletop.hasha.view.keys import BUTTONS
from tests.controllers import Controller
from tests.every_size import PACKED, check_at_every_size
from tests.hasha.view.around_the_table import THREE, Group
from tests.table.pretend_phones import PretendPhones

HEGEMON, RED, BLUE = range(3)


def with_phones(launch, *phone_seats, seats=THREE, seed=1):
    group = Group(launch, seats, seed)
    phones = PretendPhones(group.player)
    phones.join(*phone_seats)
    return group, phones


def at_the_cards(launch, *phone_seats, seed=1):
    group, phones = with_phones(launch, *phone_seats, seed=seed)
    group.player.settle()
    group.look_in_turn()
    group.decree()
    return group, phones


def test_a_phone_closes_its_open_cover_and_skips_its_queued_one_and_losing_it_brings_the_look_back(launch):
    group, phones = with_phones(launch, HEGEMON, BLUE)
    player = group.player
    player.settle()
    assert player.sees("Only Jun may look")
    group.click("Done")
    assert player.sees("Mei, the Hegemon: stake a pair on your phone.")
    phones.join(RED)
    phones.leave(RED, BLUE)
    player.settle()
    assert player.sees("Only Ren may look")
    group.click("Done")
    assert player.window.top is player.app.host.table


def test_a_seat_with_a_phone_has_no_keys_no_peek_and_no_hint_here(launch):
    group, phones = at_the_cards(launch, HEGEMON, RED)
    player, table = group.player, group.player.app.host.table
    assert player.sees("Jun is choosing on their phone.") and player.sees("Ren: H J K L M") and not player.sees("Q W")
    check_at_every_size(player, "hasha-phone-and-keys", PACKED)
    group.press("q", "h", "p")
    assert list(group.match.pending) == [BLUE] and player.controls("Ren") and not player.controls("Jun")
    card = phones.choices(RED)[0].actions
    assert "key" not in table.in_words(RED, card) and "key" in table.in_words(BLUE, phones.choices(BLUE)[0].actions)
    phones.join(BLUE)
    player.settle()
    assert player.sees("Ren has set a card.") and not player.controls("Peek")
    phones.tap(RED)
    group.click("Hint")
    assert player.sees("Ask for the hint on your phone") and group.view.stage is Stage.CARDS


def test_what_is_seen_and_heard_of_a_phone_or_a_controller_does_not_depend_on_the_card(launch, heard):
    def noticed(seed, first, second):
        group, phones = at_the_cards(launch, RED, seed=seed)
        controller, screens = Controller(group.player, BLUE), []
        heard.clear()
        for index in (first, second):
            phones.tap(RED, index)
            controller.press(BUTTONS[index])
            group.player.settle()
            screens.append(group.player.pixels())
        assert ("set", 0) in group.pieces()
        assert group.match.pending[BLUE] == phones.choices(BLUE)[second].actions[0]
        group.player.window.close()
        return screens, list(heard)

    screens, sounds = noticed(1, 0, 0)
    assert ((screens, sounds) == noticed(2, 4, 2)) is True and sounds == ["card"] * 3


@pytest.mark.parametrize("way_in", [("p", "3"), ("f2",)], ids=["peek", "hint"])
def test_a_cover_makes_way_when_a_phone_shows_the_cards(launch, way_in):
    group, phones = at_the_cards(launch, HEGEMON, RED)
    group.press("h", *way_in)
    phones.tap(RED)
    assert group.player.sees("Only Ren may look")
    phones.tap(HEGEMON, -1)
    assert group.player.window.top is group.player.app.host.table


@pytest.mark.parametrize("seats", [THREE, THREE[:2]], ids=["hasha", "keikoku"])
def test_with_a_phone_each_a_whole_game_needs_no_cover_and_no_key_but_enter(launch, seats):
    group, phones = with_phones(launch, *range(len(seats)), seats=seats)
    player, dice, table = group.player, random.Random(1), group.player.app.host.table
    while not player.controls("Rematch"):
        asked = [seat for seat in range(len(seats)) if phones.choices(seat) and seat not in group.match.pending]
        if asked:
            phones.tap(asked[0], dice.randrange(len(phones.choices(asked[0]))))
        else:
            phones.show_pending()
        if dice.random() < 0.4:  # or else the next answer comes while the events play
            table.skip()
            player.window.step()
            if table.director.round_end:
                player.press("return")
        assert player.window.top is table
    assert table.director.shown == group.view


def test_a_controller_opens_and_lifts_only_its_own_cover(launch):
    group, _phones = at_the_cards(launch)
    player = group.player
    red, blue = Controller(player, RED), Controller(player, BLUE)
    player.app.host.table.on_device_change()
    red.press("back")
    player.settle()
    blue.point_at(player.control("Show until I hide it").rect.center, within=5)
    blue.press("a", "back", "y", "start", "dpup")
    assert player.sees("Only Jun may look") and player.sees("That controller is not Jun’s.")
    assert list(group.match.pending) == [BLUE]
    red.press("back", "rightshoulder")
    assert player.sees("You are Red") and player.sees("RB set")
    check_at_every_size(player, "hasha-buttons-behind-the-cover", PACKED)
    red.press("back")
    assert player.window.top is player.app.host.table


def test_keikoku_by_two_controllers(launch):
    group = Group(launch, THREE[:2])
    player = group.player
    red, blue = Controller(player, 0), Controller(player, 1)
    player.app.host.table.on_device_change()
    player.settle()
    assert player.sees("Hide your controller") and player.sees("Jun: LB") and not player.sees("Q W")
    check_at_every_size(player, "keikoku-controllers", PACKED)
    red.press("dpleft", "dpdown")
    blue.press("leftshoulder", "y", "leftshoulder")
    player.settle()
    assert group.view.stake == (6, 1) and not group.match.pending and player.window.top is player.app.host.table
    red.press("start")
    assert player.controls("Leave the table")
