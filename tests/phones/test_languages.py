"""Each phone is sent everything in its own language, and the big screen keeps to its own."""

import json
import urllib.request

import pytest

import tabletop
from tabletop.core import i18n
from tabletop.core.simulation import play_out
from tests.phones.guests import LOOPBACK, NAMES, Phone, seated


@pytest.fixture
def player(launch):
    return launch(size=(1280, 720))


def hint_on(phone):
    phone.until(lambda: phone.state["advice"] and phone.state["advice"]["actions"])
    return phone.state["advice"]


def fetch(player, path, accept_language):
    address = player.app.phones.turn_on(LOOPBACK).address
    request = urllib.request.Request(f"http://{address}{path}", headers={"Accept-Language": accept_language})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=30) as response:
        return response.read().decode()


def test_two_phones_play_in_their_own_languages_at_an_english_table(player):
    ada, bo = seated(player, "keikoku", languages=["de", "ja"])
    assert [phone.state["page"]["prompt"] for phone in (ada, bo)] == [
        "Setze einen Chip.",
        "進軍チップを1枚賭けてください。",
    ]
    assert [phone.state["title"] for phone in (ada, bo)] == ["Keikoku", "傾国"]
    refusals = [phone.refusal("answer", position=phone.state["position"], actions=["chip 9"]) for phone in (ada, bo)]
    assert refusals == ["Diesen Chip hast du nicht übrig.", "そのチップは手元に残っていません。"]
    ada.answer("chip 1"), bo.answer("chip 4")
    bo.send("reveal", position=bo.state["position"])
    bo.until(lambda: player.app.host.table.director.headline)
    assert player.app.host.table.director.headline == "Red stakes 1 and Blue 4."
    player.settle()
    assert [phone.catch_up().state["log"][-1] for phone in (ada, bo)] == [
        "Rot setzt 1, Blau 4.",
        "赤は1、青は4を賭けた。",
    ]
    assert player.app.host.log()[-1] == "Red stakes 1 and Blue 4." and i18n.language() == "en"


def test_a_hint_stays_in_the_phones_language_as_others_move_and_follows_a_change(player):
    ada, bo = seated(player, "keikoku", languages=["de", "ja"])
    ada.send("hint")
    german = hint_on(ada)
    bo.answer("chip 4")
    assert ada.catch_up().state["advice"] == german and german["words"].startswith("Chip ")
    ada.send("speak", language="ja")
    japanese = hint_on(ada.until(lambda: ada.state["language"] == "ja"))
    assert japanese["actions"] == german["actions"] and japanese["words"].startswith("チップ")


def test_the_ending_and_the_seats_are_in_the_phones_language(player):
    match = tabletop.new_game("keikoku", 1)
    play_out(match, ["easy", "easy"])
    [winner] = match.result().winners
    phones = seated(player, match, languages=["de", "de"])
    assert phones[winner].state["ending"] == "Du hast gewonnen."
    assert phones[1 - winner].state["ending"] == f"Die Partie geht an {NAMES[winner]}."
    with i18n.speaking("de"):
        assert [seat["role"] for seat in phones[0].state["seats"]] == match.rules.roles({}) != ["Player 1", "Player 2"]


@pytest.mark.parametrize("wish", ["", "fr", "../de"])
def test_a_phone_with_none_of_our_languages_follows_the_big_screen(player, wish):
    ada, bo = seated(player, "keikoku", languages=["de", "en"])
    ada.send("speak", language=wish)
    ada.until(lambda: ada.state["language"] == "en")
    player.app.change_settings(language="ja")
    ada.until(lambda: ada.state["title"] == "傾国")
    assert bo.catch_up().state["title"] == "Keikoku"


def test_a_phone_is_turned_away_in_its_own_language(player):
    house = player.app.phones.turn_on(LOOPBACK)
    stranger = Phone.join(player, code="x", language="de")
    assert stranger.all("refused")[0]["reason"] == "Das ist nicht der Code auf dem großen Bildschirm."
    guest = Phone.join(player, secret=house.guest_list.secret, language="ja")
    house.room.send_everyone_away()
    assert "登録が消されました" in guest.until(lambda: guest.is_closed).all("refused")[0]["reason"]


def test_the_page_and_its_phrases_come_in_the_language_asked_for(player):
    assert '<html lang="de"' in (page := fetch(player, "/", "fr-CH, de-AT;q=0.9, en;q=0.8")) and "braucht" in page
    phrases = json.loads(fetch(player, "/phrases/ja.json", "de"))
    assert (phrases["Your turn"], phrases["on a phone\x04Go on"]) == ("あなたの番", "次へ")
    player.app.change_settings(language="ja")
    assert '<html lang="ja"' in fetch(player, "/", "fr")
