"""Nothing on the shared screen depends on a secret."""

import pygame

from tabletop.core.seating import Seat
from tabletop.hasha.rules.player_view import Stage
from tests.hasha.view.around_the_table import THREE, Group

RED, BLUE = 1, 2


def what_is_seen(launch, seed, which_key):
    group = Group(launch, seed=seed)
    player, screens = group.player, []
    while player.controls("Done"):
        screens.append(player.pixels())
        group.click("Done")
    group.decree()
    for seat in (RED, BLUE, RED):
        which_key += 1
        group.press(group.keys_of(seat)[which_key % 5])
        screens.append(player.pixels())
    group.press("p")
    group.click("Jun")
    screens.append(player.pixels())
    player.send(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    private = player.pixels()
    player.send(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    screens.append(player.pixels())
    held = group.match.view(0).held
    player.window.close()
    return screens, private, held


def test_the_table_and_the_cover_are_the_same_to_the_pixel_whatever_the_secrets(launch):
    screens, private, held = what_is_seen(launch, seed=1, which_key=0)
    other_screens, other_private, other_held = what_is_seen(launch, seed=2, which_key=2)
    assert held[0] != other_held[0] and private != other_private
    assert len(screens) == 8 and [one == other for one, other in zip(screens, other_screens, strict=True)] == [True] * 8
    assert private not in screens


def test_each_person_is_named_for_one_look_when_a_round_begins(launch):
    group, named = Group(launch), []
    while group.player.controls("Done"):
        named += [text for text in group.player.texts() if text.startswith("Only")]
        group.click("Done")
    assert named == [f"Only {seat.name} may look" for seat in THREE]


def test_holding_the_mouse_peeks_and_letting_go_hides(launch):
    player = Group(launch).player
    button = player.control("Hold to peek").rect.center
    player.move(button)
    player.send(pygame.MOUSEBUTTONDOWN, pos=button, button=1)
    assert player.sees("You are the Hegemon")
    player.send(pygame.MOUSEBUTTONUP, pos=button, button=1)
    assert not player.sees("You are the Hegemon") and player.sees("Only Mei may look")


def test_a_state_has_five_keys_and_may_change_its_card_until_the_hegemon_decides(launch):
    group = Group(launch)
    group.look_in_turn()
    group.decree()
    assert (group.keys_of(RED), group.keys_of(BLUE)) == (list("qwert"), list("hjklm"))
    red, blue = (group.match.view(seat).dealt for seat in (RED, BLUE))
    group.press("q", "h", "t")
    group.click("Show the cards")
    assert group.view.duels[0].cards == (red[4], blue[0])

    group.decree()
    group.press("w", "j", "t")
    assert group.player.sees("Jun: that one is used up") and not group.player.controls("Show the cards")
    group.press("w")
    assert group.player.sees("Jun has chosen again") and not group.player.sees("used up")


def test_a_card_can_be_set_with_the_mouse_behind_the_cover(launch):
    group = Group(launch)
    group.look_in_turn()
    group.decree()
    for name, key in (("Jun", "E"), ("Ren", "M")):
        for text in ("Peek", name, "Show until I hide it", key, "Done"):
            group.click(text)
    expected = group.match.view(RED).dealt[2], group.match.view(BLUE).dealt[4]
    group.click("Show the cards")
    assert group.view.duels[0].cards == expected


def test_behind_the_cover_only_the_looker_s_own_keys_work(launch):
    group = Group(launch)
    group.look_in_turn()
    group.decree()
    group.click("Peek")
    group.click("Jun")
    group.press("w", "h", "return")
    assert group.player.sees("Ren: H J K L M") and not group.player.sees("Jun: Q")


def test_a_double_click_on_one_cover_neither_opens_nor_skips_the_next(launch):
    group = Group(launch)
    group.click("Show until I hide it")
    group.player.click("Done")
    for text in ("Show until I hide it", "Hold to peek", "Done"):
        group.player.click(text)
    group.player.settle()
    assert group.player.sees("Only Jun may look")


def test_leaving_one_person_at_the_table_warns_before_their_secrets_show(launch):
    group = Group(launch, (*THREE[:2], Seat(bot="easy")))
    group.look_in_turn()
    for text in ("Menu", "Seats", "Computer"):
        group.click(text)
    assert group.player.sees("Only Jun will be left") and group.player.app.host.viewer is None
    group.click("Show them")
    assert group.player.app.host.viewer == RED


def continued_between_two_choices(launch, seed, red_plays):
    group = Group(launch, seed=seed)
    group.look_in_turn()
    group.decree()
    group.player.app.host.act(RED, f"card {group.match.view(RED).hand[red_plays]}")
    group.press(group.keys_of(BLUE)[red_plays])
    path = group.player.app.host.path
    group.player.window.close()
    player = launch(size=(1280, 720))
    player.app.resume(path)
    player.settle()
    assert player.app.host.match.view().has_set == (True, False) and player.sees("Ren: H J K L M")
    screen = player.pixels()
    player.window.close()
    return screen


def test_continuing_between_two_secret_choices_shows_neither(launch):
    assert continued_between_two_choices(launch, 1, 0) == continued_between_two_choices(launch, 2, 3)


def test_keikoku_chips_are_picked_under_a_hand_and_shown_together(launch):
    screens = []
    for keys in ("qn", "yh"):
        group = Group(launch, (Seat("Mei"), Seat("Jun")))
        group.press(*keys)
        screens.append(group.player.pixels())
        group.click("Show the chips")
        assert group.view.stage is Stage.CARDS and group.view.stake == {"qn": (1, 6), "yh": (6, 1)}[keys]
        group.player.window.close()
    assert screens[0] == screens[1]


def test_a_later_peek_does_not_promise_that_the_table_shows_all_six(launch):
    group = Group(launch)
    group.look_in_turn()
    group.decree()
    group.press("q", "h")
    for text in ("Show the cards", "Peek", "Jun", "Show until I hide it"):
        group.click(text)
    assert group.player.sees("The Hegemon took your") and not group.player.sees("all six")
