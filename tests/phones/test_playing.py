"""A seated phone's answers, its hint and its touch pad."""

import pytest

import tabletop
from tests.phones.guests import LOOPBACK, NAMES, Phone, open_table, seated


@pytest.fixture
def player(launch):
    return launch(size=(1280, 720))


def by_role(player, phones):
    view = player.app.host.view()
    return phones[view.hegemon], *(phones[seat] for seat in view.states)


def test_a_phone_cannot_act_for_another_seat(player):
    hegemon, red, _blue = by_role(player, seated(player, "hasha"))
    match, position = player.app.host.match, hegemon.state["position"]
    stake = str(match.legal_actions(hegemon.state["seat"])[0])
    assert red.refusal("answer", position=position, actions=[stake])
    assert "unknown field `seat`" in red.refusal(
        "answer", position=position, actions=[stake], seat=hegemon.state["seat"]
    )
    assert match.played() == 0


def test_a_doubled_or_late_tap_is_refused_and_plays_once(player):
    hegemon, _red, _blue = by_role(player, seated(player, "hasha"))
    match, position = player.app.host.match, hegemon.state["position"]
    stake = str(match.legal_actions(hegemon.state["seat"])[0])
    hegemon.send("answer", position=position, actions=[stake])
    assert "earlier question" in hegemon.refusal("answer", position=position, actions=[stake])
    player.settle()
    assert "earlier question" in hegemon.refusal("answer", position=position, actions=["call 1 1"])
    assert match.played() == 1 == tabletop.load(player.app.host.path).played()


@pytest.mark.parametrize("actions", [[], ["chip 9"], ["<b>"], ["chip 1", "chip 2"], ["chip " + "9" * 190], ["\x00"]])
def test_an_answer_that_is_no_move_is_refused_with_nothing_changed(player, actions):
    ada, _bo = seated(player, "keikoku")
    assert ada.refusal("answer", position=ada.state["position"], actions=actions)
    assert not player.app.host.match.pending and not ada.catch_up().is_closed


def test_choices_can_be_changed_until_they_are_shown_and_only_then_can_they_be_shown(player):
    ada, bo = seated(player, "keikoku")
    assert ada.state["is_turn"] and not ada.answer("chip 1").state["is_turn"]
    assert ada.state["waiting_for"] == ["Bo"] and ada.refusal("reveal", position=ada.state["position"])
    bo.answer("chip 4")
    assert ada.answer("chip 2").state["can_reveal"]
    ada.send("reveal", position=ada.state["position"])
    ada.catch_up()
    assert [str(step.action) for step in player.app.host.match.steps()] == ["chip 2", "chip 4"]


def test_a_state_cannot_show_the_cards_over_the_hegemons_head(player):
    hegemon, red, blue = by_role(player, seated(player, "hasha"))
    match = player.app.host.match
    for phone in (hegemon, hegemon, red, blue):
        phone.catch_up().answer(str(match.legal_actions(phone.state["seat"])[0]))
        player.settle()
    assert hegemon.catch_up().state["is_turn"] and not red.catch_up().state["can_reveal"]
    assert red.refusal("reveal", position=red.state["position"]) and len(match.pending) == 2
    assert not red.state["has_pad"] and red.state["waiting_for"] == [NAMES[hegemon.state["seat"]]]
    hegemon.send("hint")
    hegemon.until(lambda: hegemon.state["advice"] and hegemon.state["advice"]["actions"])
    player.settle()
    assert hegemon.catch_up().answer(*hegemon.state["advice"]["actions"]) and match.view(None).duels


def test_a_phone_is_told_the_outcome_only_when_the_big_screen_has_shown_it(player):
    ada, bo = seated(player, "keikoku")
    ada.answer("chip 1"), bo.answer("chip 4")
    log, player.app.settings.now = ada.catch_up().state["log"], player.app.settings.now.__class__(pace=0.25)
    ada.send("reveal", position=ada.state["position"])
    ada.until(lambda: not ada.state["position"])
    assert ada.state["log"] == log and not ada.state["is_turn"]
    player.settle()
    assert ada.catch_up().state["log"] != log and ada.state["is_turn"]


def test_a_hint_goes_to_the_phone_alone_and_counts_as_help(player):
    ada, bo = seated(player, "keikoku")
    player.wait(6)  # until the toasts have gone
    pixels = player.pixels()
    ada.send("hint")
    ada.until(lambda: ada.state["advice"] and ada.state["advice"]["actions"])
    assert ada.state["advice"]["actions"][0].startswith("chip") and bo.catch_up().state["advice"] is None
    assert player.pixels() == pixels and player.app.host.match.seating.assisted


def tap(player, phone, pixel):
    for _stroke in range(2):
        phone.send("point", right=-2000, down=-2000)
    phone.catch_up().send("point", right=pixel[0] / player.window.unit, down=pixel[1] / player.window.unit)
    phone.send("press", button="left", is_down=True)
    phone.send("press", button="left", is_down=False)
    phone.catch_up()
    player.window.step()


def test_only_the_phone_of_whoever_is_to_act_is_a_touch_pad(player):
    phones = seated(player, "scythe", players=2)
    (seat,) = player.app.host.match.to_act()
    menu = player.control("Menu").rect.center
    tap(player, phones[1 - seat], menu)
    assert not phones[1 - seat].state["has_pad"] and not player.controls("Back to the game")
    tap(player, phones[seat], menu)
    assert player.controls("Back to the game")
    phones[seat].send("key", key="escape")
    phones[seat].until(lambda: not player.controls("Back to the game"))


def test_any_phone_points_in_the_menus(player):
    player.app.phones.turn_on(LOOPBACK)
    tap(player, Phone.join(player), player.control("Settings").rect.center)
    assert player.sees("Text size")


def test_a_button_is_let_go_when_its_phone_drops_out(player):
    player.app.phones.turn_on(LOOPBACK)
    phone = Phone.join(player)
    player.move(player.control("Settings").rect.center)
    phone.send("press", button="left", is_down=True)
    phone.until(lambda: player.window.screens[0].pressed is not None).sleep()
    player.window.step()
    assert player.window.screens[0].pressed is None


def test_no_phone_points_while_the_screen_is_handed_to_somebody_without_one(player):
    open_table(player, tabletop.new_game("hasha", 1))
    phone = Phone.join(player).sit(player.app.host.view().hegemon)
    player.settle()
    assert player.sees("may look") and not phone.catch_up().state["has_pad"]


def test_only_the_phone_of_whoever_must_agree_to_an_undo_can_agree(player):
    hegemon, red, blue = phones = by_role(player, seated(player, "hasha"))
    match = player.app.host.match
    for phone in (hegemon, hegemon, red):
        phone.catch_up().answer(str(match.legal_actions(phone.state["seat"])[0]))
        player.settle()
    player.app.host.undo()
    for _agreement in range(2):
        player.settle()
        (asked,) = [one for one in (hegemon, red) if player.sees(f"{NAMES[one.state['seat']]}, do you agree?")]
        assert [phone for phone in phones if phone.catch_up().state["has_pad"]] == [asked]
        tap(player, blue, player.control("I agree").rect.center)
        assert player.sees(f"{NAMES[asked.state['seat']]}, do you agree?")
        tap(player, asked, player.control("I agree").rect.center)
    assert player.app.host.match.played() == 1


def test_seven_phones_each_get_a_seat_and_a_faction_of_their_own(player):
    states = [phone.state for phone in seated(player, "scythe", players=7)]
    assert [state["seat"] for state in states] == list(range(7))
    assert len({state["page"]["role"] for state in states}) == 7
