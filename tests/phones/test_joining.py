"""Who gets in, who gets which seat, and how it comes back."""

import time

import pytest

import tabletop
from tabletop.core.seating import Seat, Seating
from tabletop.phones import limits
from tests.app.boxes import open_box
from tests.phones.guests import LOOPBACK, PATIENCE, Phone, open_table, seated, until


@pytest.fixture
def player(launch):
    return launch(size=(1280, 720))


def begun(player):
    """Keikoku, with a chip set from each phone."""
    phones = seated(player, "keikoku")
    phones[0].answer("chip 2")
    return phones


@pytest.mark.parametrize("hello", [{"secret": ""}, {"secret": "A" * 22}, {"token": "guess"}, {"secret": "é"}])
def test_a_wrong_or_missing_secret_is_told_nothing(player, hello):
    open_table(player, tabletop.new_game("hasha", 1))
    phone = Phone.join(player, **hello)
    (refusal,) = phone.all("refused")
    assert phone.is_closed and len(phone.texts) == 1 and refusal["is_final"] and refusal["needs_code"]


def test_nothing_is_done_for_a_phone_that_has_not_said_hello(player):
    open_table(player, tabletop.new_game("hasha", 1))
    phone = Phone(player)
    assert "Scan" in phone.refusal("sit", seat=0) and not player.app.phones.has_phone(0)


def test_the_code_lets_a_phone_in_until_it_has_been_guessed_at_too_often(player):
    link = open_table(player, tabletop.new_game("hasha", 1))
    guest_list = player.app.phones.house.guest_list
    code = guest_list.code
    assert len(link.partition("#")[2]) * 6 >= 128
    assert Phone.join(player, code=f"{code[:3]} {code[3:]}").state["where"] == "table"
    for _try in range(limits.WRONG_CODES):
        assert "not the code" in Phone.join(player, code="wrong").all("refused")[0]["reason"]
    assert "Too many" in Phone.join(player, code=code).all("refused")[0]["reason"]
    assert not Phone.join(player).is_closed
    player.app.phones.open_dialog()
    player.window.step()
    player.click("New code")
    assert not Phone.join(player, code=guest_list.code).is_closed


def test_a_phone_without_a_seat_is_shown_no_hand_and_can_do_nothing(player):
    ada, _bo = begun(player)
    stranger = Phone.join(player)
    assert stranger.state["page"] is None and not stranger.state["has_pad"]
    assert "Take a seat" in stranger.refusal("answer", position=ada.state["position"], actions=["chip 1"])
    assert player.app.host.match.pending == {0: "chip 2"}


def test_a_free_seat_needs_no_consent_before_the_game_begins_but_a_second_one_does(player):
    open_table(player, tabletop.new_game("hasha", 1))
    player.app.phones.open_dialog()
    phone = Phone.join(player)
    phone.send("sit", seat=0)
    phone.until(lambda: phone.state["seat"] == 0)
    phone.send("stand")
    phone.send("sit", seat=1)
    phone.until(lambda: phone.state["asked_for"] == 1)
    assert phone.state["seat"] is None and player.sees("A phone asks for the seat of Bo.")


def test_taking_a_seat_from_another_phone_is_confirmed_on_the_big_screen(player):
    ada, bo = begun(player)
    bo.send("sit", seat=0)
    bo.until(lambda: bo.state["asked_for"] == 0)
    player.press("return")
    assert not bo.catch_up().state["has_pad"] and bo.state["seat"] == 1
    player.click("Refuse")
    assert bo.catch_up().state["seat"] == 1 and "said no" in bo.all("refused")[-1]["reason"]
    newcomer = Phone.join(player).sit(0)
    assert newcomer.state["page"] and ada.catch_up().state["seat"] is None and ada.state["page"] is None
    assert Phone.join(player, token=ada.token).state["seat"] is None


def test_a_request_goes_away_with_its_phone(player):
    begun(player)
    phone = Phone.join(player)
    phone.send("sit", seat=0)
    phone.until(lambda: phone.state["asked_for"] == 0).sleep()
    assert not player.controls("Allow")


def test_a_phone_can_take_over_from_the_computer_and_loses_a_seat_that_is_handed_to_it(player):
    match = tabletop.new_game("keikoku", 1)
    match.seating = Seating((Seat("Ada"), Seat(bot="easy")))
    player.app.phones.turn_on(LOOPBACK)
    player.app.sit_down(match, None)
    phone = Phone.join(player).sit(1)
    assert match.seating.people() == (0, 1)
    player.app.host.session.hand_over(1, "easy")
    assert phone.catch_up().state["seat"] is None and phone.state["page"] is None


def test_a_phone_that_slept_in_mid_choice_finds_it_as_it_was(player):
    ada, _bo = begun(player)
    ada.sleep()
    assert player.app.host.has_phone(0)
    assert Phone.join(player, token=ada.token).state == ada.state


def test_a_second_tab_takes_over_from_the_first(player):
    ada, _bo = begun(player)
    assert Phone.join(player, token=ada.token).state["seat"] == 0
    assert ada.until(lambda: ada.is_closed).all("refused")[-1]["is_final"]


def test_after_a_restart_phones_come_back_to_the_same_address_seat_and_choice(launch, home):
    before = launch(size=(1280, 720))
    ada, bo = begun(before)
    ada.catch_up()
    address, path = before.app.phones.house.address, before.app.host.path
    before.app.phones.close()
    assert ada.token not in (home / "phones.json").read_text()
    player = launch(size=(1280, 720))
    assert player.app.phones.turn_on(LOOPBACK).address == address
    again = Phone.join(player, token=ada.token)
    assert again.state["where"] == "menu"
    player.app.resume(path)
    player.settle()
    assert again.catch_up().state | {"position": ""} == ada.state | {"position": ""}
    late = Phone.join(player, token=bo.token)
    assert "earlier question" in late.refusal("answer", position=bo.state["position"], actions=["chip 1"])


def test_seats_go_on_to_a_rematch_but_not_to_somebody_elses_save(player, tmp_path):
    ada, bo = begun(player)
    match = player.app.host.match
    player.app.rematch(match)
    assert player.app.host.match.id != match.id
    assert [phone.catch_up().state["seat"] for phone in (ada, bo)] == [0, 1]
    other = tabletop.new_game("keikoku", 5)
    other.seating = match.seating
    other.save(tmp_path / "other.json")
    player.app.resume(tmp_path / "other.json")
    assert ada.catch_up().state["seat"] is None


def test_forgotten_phones_cannot_come_back(player):
    ada, _bo = begun(player)
    secret = player.app.phones.house.guest_list.secret
    player.app.phones.open_dialog()
    player.window.step()
    player.click("Forget all phones")
    player.click("Forget them")
    until(player, lambda: not player.app.host.has_phone(0))
    assert Phone.join(player, token=ada.token, secret=secret).is_closed


def test_only_so_many_phones_join(player):
    ada, _bo = begun(player)
    ada.sleep()
    phones = [Phone.join(player) for _phone in range(limits.MOST_PHONES)]
    assert [phone.is_closed for phone in phones].count(True) == 1
    assert Phone.join(player, token=ada.token).state["seat"] == 0


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"port": 99999999, "guests": {}}'])
def test_a_damaged_guest_list_only_means_scanning_again(player, home, content):
    (home / "phones.json").write_bytes(content)
    assert begun(player)[1].state["seat"] == 1


def test_a_phone_takes_a_seat_in_the_lobby_and_keeps_it_at_the_table(player):
    player.app.phones.turn_on(LOOPBACK)
    phone, other = Phone.join(player), Phone.join(player)
    open_box(player, "Hasha")
    phone.until(lambda: phone.state["where"] == "lobby").send("sit", seat=2, name="  <b>Jo</b>\n")
    phone.until(lambda: phone.state["seat"] == 2)
    assert phone.state["seats"][2] == {"name": "<b>Jo</b>", "role": "Player 3", "is_computer": False, "has_phone": True}
    other.send("sit", seat=1, name="\x00\x1b\u202e")
    other.until(lambda: other.state["seat"] == 1).send("stand")
    other.send("sit", seat=2)
    other.until(lambda: other.state["asked_for"] == 2)
    player.click("Refuse")
    player.click("Start the game")
    phone.until(lambda: phone.state["where"] == "table")
    assert phone.state["seat"] == 2 and other.catch_up().state["seat"] is None
    assert player.app.host.match.seating.seats[2].name == "<b>Jo</b>"
    player.app.show_launcher()
    open_box(player, "Hasha")
    assert phone.catch_up().state["seat"] == 2


def in_the_lobby(player, *names):
    player.app.phones.turn_on(LOOPBACK)
    open_box(player, "Hasha")
    return [Phone.join(player).sit(seat, name=name) for seat, name in enumerate(names)]


def test_typing_a_name_that_begins_like_another_moves_no_phone(player):
    sam, other = in_the_lobby(player, "Sam", "S")
    for name in ("Sa", "Sam", "Sama", "Samantha"):
        player.window.top.choices.type_name(1, name)
        player.window.step()
    assert [phone.catch_up().state["seat"] for phone in (sam, other)] == [0, 1]


def test_a_phone_keeps_its_seat_when_the_table_spells_its_name_as_it_is_remembered(player):
    player.app.stores.people.roster.add("Ada")
    (phone,) = in_the_lobby(player, "")
    player.window.top.choices.type_name(0, "ada")
    player.window.step()
    player.click("Start the game")
    assert phone.until(lambda: phone.state["where"] == "table").state["seat"] == 0


def test_a_tap_made_before_the_question_appears_does_not_answer_it(player):
    _ada, bo = begun(player)
    bo.send("sit", seat=0)
    bo.until(lambda: bo.state["asked_for"] == 0)
    allow = player.control("Allow").rect.center
    player.click("Refuse")
    bo.catch_up()
    player.window.input.virtual_pointer.start_from(allow)
    bo.send("press", button="left", is_down=True)
    bo.send("press", button="left", is_down=False)
    bo.send("sit", seat=0)
    house = player.app.phones.house
    deadline = time.monotonic() + PATIENCE
    while len(house.server.inbox) < 3 and time.monotonic() < deadline:
        time.sleep(0.001)
    while house.server.inbox:  # in one frame, as after the Wi-Fi has stalled
        house.work()
    assert bo.catch_up().state["seat"] == 1 and player.controls("Allow")


def test_a_phone_loses_its_seat_when_the_lobby_gives_it_to_somebody_else(player):
    player.app.phones.turn_on(LOOPBACK)
    open_box(player, "Hasha")
    phone = Phone.join(player).sit(0, name="Ada")
    player.window.top.seat_person(0, "Adaline")
    assert phone.catch_up().state["seat"] == 0
    player.window.top.seat_person(0, "Bo")
    assert phone.catch_up().state["seat"] is None


def test_once_the_invitation_is_closed_no_dealt_hand_is_shown_without_consent(player):
    open_table(player, tabletop.new_game("hasha", 1))
    phone = Phone.join(player)
    phone.send("sit", seat=1)
    phone.until(lambda: phone.state["asked_for"] == 1)
    assert all(state["page"] is None for state in phone.all("state"))
