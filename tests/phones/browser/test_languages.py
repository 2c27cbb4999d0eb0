"""The page in German and Japanese."""

import pytest

import tabletop
from tests.phones.guests import LOOPBACK, open_table


def language_of(phone):
    return phone.page.evaluate("document.documentElement.lang")


def sit(phone, seat):
    phone.tap(within=".seats", index=seat).until(lambda: phone.player.controls("Allow"))
    phone.player.click("Allow")
    phone.until(lambda: phone.page.locator("nav button").count())
    return phone


def test_the_door_follows_the_browser_and_a_choice_is_remembered(player, pick_up):
    house = player.app.phones.turn_on(LOOPBACK)
    phone = pick_up(f"http://{house.address}/", locale="de-AT").sees("Gib die sechs Ziffern").check("door-de")
    phone.choose_language("日本語").sees("6けたの数字").check("door-ja")
    phone.page.reload()
    assert language_of(phone.sees("6けたの数字")) == "ja"
    phone.page.goto(house.link)
    phone.sees("メイン画面でゲームを選んで").check("menu-ja").choose_language("English").sees("Choose a game")


def test_a_browser_with_none_of_our_languages_follows_the_big_screen(player, pick_up):
    phone = pick_up(player.app.phones.turn_on(LOOPBACK).link, locale="fr-FR").sees("Choose a game")
    player.app.change_settings(language="de")
    assert language_of(phone.sees("Wähle ein Spiel")) == "de"


def test_a_german_and_a_japanese_phone_play_a_turn_of_hasha(player, pick_up):
    link = open_table(player, tabletop.new_game("hasha", 1))
    hegemon, red, blue = (sit(pick_up(link, locale=code), seat) for seat, code in enumerate(["ja-JP", "de-DE", "ja"]))
    hegemon.sees("あなたの番").check("hasha-stake-ja").pick("賭けるチップ", "")
    hegemon.pick("赤への宣言", "ぼうくん").pick("青への宣言", "けいこく").check("hasha-call-ja").tap(
        "宣言する", ".dock"
    )
    red.sees("Du bist dran").sees("Angesagt: 6").check("hasha-hand-de").tap(within="main")
    red.sees("Warten auf Cy")
    blue.sees("あなたの手札").check("hasha-hand-ja").tap(within="main")
    hegemon.sees("赤に武力介入").check("hasha-decide-ja").tap(within="header", index=-1).check("more-ja")
    hegemon.choose_language("Deutsch").sees("Der Hegemon sagt an").check("more-de").open("Befehl")
    hegemon.check("hasha-decide-de").tap("Eingriff bei Rot", "main")
    red.open("Runde").sees("bei Rot eingegriffen").check("hasha-round-de")


@pytest.mark.parametrize("game", ["scythe", "robin-hood"])
def test_every_sheet_of_the_other_games_fits(player, pick_up, game):
    link = open_table(player, tabletop.new_game(game, 1, players=2))
    for seat, code in enumerate(["de", "ja"]):
        phone = sit(pick_up(link, locale=code), seat)
        for tab in range(phone.page.locator("nav button").count()):
            phone.tap(within="nav", index=tab).check(f"{game}-{tab}-{code}")
        assert language_of(phone) == code
