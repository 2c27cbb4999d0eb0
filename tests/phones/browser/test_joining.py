"""Getting in, and coming back."""

import pygame

import tabletop
from tests.app.boxes import open_box
from tests.phones.guests import LOOPBACK, open_table

NO_STORAGE = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError'); } });"
)


def hegemon_in_mid_call(player, pick_up, **options):
    match = tabletop.new_game("hasha", 1)
    phone = pick_up(open_table(player, match), **options).sit(match.view().hegemon)
    return phone.pick("The stakes", "").pick("For Red", "Pedant"), match


def test_the_typed_code_lets_a_phone_in_after_a_wrong_one(player, pick_up):
    link = open_table(player, tabletop.new_game("hasha", 1))
    code = player.app.phones.house.guest_list.code
    phone = pick_up(link.partition("#")[0]).sees("six digits")
    phone.page.get_by_label("Code").fill(f"{(int(code) + 1) % 10**6:06}")
    phone.tap("Join").sees("not the code").check("code")
    phone.page.get_by_label("Code").fill(code)
    phone.tap("Join").sees("Take a seat").check("seats")


def test_a_half_made_choice_lasts_through_a_reload_and_a_sleep(player, pick_up):
    phone, match = hegemon_in_mid_call(player, pick_up)
    assert "#" not in phone.page.url
    phone.page.reload()
    phone.sees("Pedant", ".chosen").pick("For Blue", "Tyrant")
    phone.sleep()
    phone.wake()
    phone.until(lambda: phone.page.locator("[data-link=up]").count())
    phone.tap("Call", ".dock")
    assert phone.until(lambda: match.view().call) == (2, 6)


def test_a_phone_that_may_store_nothing_keeps_its_seat_through_a_reload(player, pick_up):
    phone, _match = hegemon_in_mid_call(player, pick_up, script=NO_STORAGE)
    phone.page.reload()
    phone.sees("Pedant", ".chosen")
    assert "#" not in phone.page.url


def test_the_same_card_cannot_be_called_for_both_states(player, pick_up):
    phone, _match = hegemon_in_mid_call(player, pick_up)
    phone.pick("For Blue", "Pedant")
    assert phone.page.locator(".chosen").count() == 1 and phone.page.locator(".dock button").is_disabled()


def test_the_page_says_that_the_app_is_gone_and_comes_back_to_its_seat_after_a_restart(player, pick_up, launch):
    phone = pick_up(open_table(player, tabletop.new_game("keikoku", 1))).sit(0)
    phone.pick("Your chips", "4").sees("You have staked chip 4.")
    path = player.app.host.path
    player.app.phones.close()
    phone.sees("No link to the big screen").check("down").pick("Your chips", "5").sees("not sent")
    phone.player = again = launch(size=(1280, 720))
    again.app.phones.turn_on(LOOPBACK)
    again.app.resume(path)
    phone.until(lambda: phone.page.locator("[data-link=up]").count())
    phone.sees("You have staked chip 4.").pick("Your chips", "6")
    assert phone.until(lambda: again.app.host.match.pending == {0: "chip 6"})


def test_markup_in_a_name_stays_text(player, pick_up):
    names = "<img src=x onerror=a()>", "Wilhelmina Wolfeschlegel"
    phone = pick_up(open_table(player, tabletop.new_game("keikoku", 1), names)).sees(names[0], ".seats").sit(1)
    phone.pick("Your chips", "1").sees(f"Waiting for {names[0]}").open("Round").sees(names[0], "main").check("markup")
    assert not phone.page.locator("img[src=x]").count()


def test_a_doubled_tap_does_not_answer_the_next_question(player, pick_up):
    match = tabletop.new_game("hasha", 1)
    phone = pick_up(open_table(player, match)).sit(match.view().hegemon).sees("Stake a pair")
    phone.until(lambda: not phone.page.locator("[aria-busy=true]").count())
    sent = phone.page.evaluate("""() => {
        let sent = 0;
        lastSocket.send = () => sent++;
        document.querySelectorAll("main button").forEach((button) => button.click());
        return sent;
    }""")
    assert sent == 1


def test_a_seat_is_given_up_with_two_taps_and_its_turn_shows_in_the_title(player, pick_up):
    phone = pick_up(open_table(player, tabletop.new_game("keikoku", 1))).sit(0).sees("Your turn")
    assert "Your turn" in phone.page.title()
    phone.page.get_by_label("Log and seats").tap()
    phone.check("more").tap("Give up this seat")
    assert player.app.phones.has_phone(0)
    phone.tap("Tap again").sees("Take a seat")
    assert not player.app.phones.has_phone(0) and "Your turn" not in phone.page.title()


def test_a_second_tab_takes_over_and_the_first_stays_away(player, pick_up):
    phone = pick_up(open_table(player, tabletop.new_game("keikoku", 1))).sit(0)
    phone.page.context.new_page().goto(phone.page.url)
    phone.sees("another tab").wake()
    phone.check("other-tab").tap("Play here").sees("Your turn")


def test_the_touch_pad_works_the_menus(player, pick_up, monkeypatch):
    phone = pick_up(player.app.phones.turn_on(LOOPBACK).link).sees("Choose a game").check("menu")
    phone.point_at(player.control("Settings").rect.center)
    phone.tap_pad()
    phone.until(lambda: player.sees("Text size"))
    phone.tap("Back").until(lambda: not player.sees("Text size"))

    heard, pointer = [], player.window.input.virtual_pointer
    for name in ("press", "release", "wheel"):
        monkeypatch.setattr(pointer, name, lambda amount, name=name: heard.append((name, amount)))
    phone.touch("Start", (0, 0))
    phone.until(lambda: heard)
    phone.touch("Move", (40, 0))
    phone.touch("End")
    phone.tap("Right click").until(lambda: len(heard) == 4)
    assert heard == [
        (name, button) for button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT) for name in ("press", "release")
    ]

    heard.clear()
    phone.touch("Start", (-20, 0), (20, 0))
    phone.touch("Move", (-80, 0), (80, 0))
    phone.touch("End")
    phone.until(lambda: heard)
    assert all(name == "wheel" and notches > 0 for name, notches in heard)


def test_a_phone_takes_a_seat_in_the_lobby_by_name_and_starts_the_game(player, pick_up):
    phone = pick_up(player.app.phones.turn_on(LOOPBACK).link).sees("Choose a game")
    open_box(player, "Hasha")
    phone.sees("Take a seat").page.get_by_label("Your name").fill("<b>Mei</b>")
    phone.sit(1).sees("<b>Mei</b>", "header").check("lobby")
    phone.open("Pad").tap("Go on").sees("Round", "nav")
    assert player.app.host.match.seating.seats[1].name == "<b>Mei</b>" and player.app.phones.has_phone(1)


def test_a_phone_that_typed_no_name_shows_and_keeps_that_of_its_seat(player, pick_up):
    phone = pick_up(player.app.phones.turn_on(LOOPBACK).link).sees("Choose a game")
    open_box(player, "Keikoku").window.top.seat_person(1, "Mei")
    phone.sees("Mei").sit(1).sees("Mei", "header")
    assert phone.page.get_by_label("Your name").get_attribute("placeholder") == "Mei"
    phone.open("Pad").tap("Go on").sees("Round", "nav")
    player.app.show_launcher()
    open_box(player, "Hasha")
    assert phone.sees("Your name").page.get_by_label("Your name").input_value() == "Mei"


def test_a_seat_in_a_running_game_waits_for_the_big_screens_consent(player, pick_up):
    match = tabletop.new_game("keikoku", 1)
    match.apply(0, "chip 1")
    phone = pick_up(open_table(player, match)).tap("Bo").sees("Allow it on the big screen").check("asking")
    phone.tap("Cancel").until(lambda: not player.controls("Allow"))
    phone.tap("Bo").until(lambda: player.controls("Allow"))
    player.click("Refuse")
    phone.sees("said no").sit(1).sees("Your turn")


def test_the_header_shows_the_widest_name_whole(player, pick_up):
    name = "W" * 24
    match = tabletop.new_game("scythe", 1, players=2)
    phone = pick_up(open_table(player, match, [name, "Bo"])).sit(0).sees(name, "header")
    phone.check("widest-name")
    assert phone.page.locator("header h1").evaluate("(name) => name.scrollWidth <= name.clientWidth")
