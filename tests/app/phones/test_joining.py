"""The big screen's side of joining."""

import os
import re
import subprocess
import sys
import urllib.request

import pytest
import segno

import tabletop
from tabletop import cli
from tabletop.app.phones.joining import SECONDS_BEFORE_ADVICE, QrCode
from tests.every_size import check_at_every_size
from tests.phones.guests import Phone, open_table
from tests.player import AWKWARD_NAMES

AS_IF_ON_A_DISPLAY = "from tabletop.app import main; main.UNSEEN_DRIVERS = (); from tabletop.cli import main; main()"


@pytest.fixture
def player(launch, monkeypatch):
    monkeypatch.setattr("tabletop.phones.addresses.own_addresses", lambda: ["127.0.0.1", "127.0.0.1"])
    player = launch(size=(1280, 720))
    player.app.phones.open_dialog()
    player.window.step()
    return player


def test_the_picture_on_the_screen_is_the_links_code(player):
    code = next(widget for widget in player.window.top.widgets if isinstance(widget, QrCode))
    rows = list(segno.make_qr(player.app.phones.house.link, error="l").matrix_iter())
    side = min(code.rect.size) // len(rows)
    left, top = (middle - side * len(rows) // 2 + side // 2 for middle in code.rect.center)
    seen = [
        tuple(player.window.surface.get_at((left + side * x, top + side * y)).g < 128 for x in range(len(rows)))
        for y in range(len(rows))
    ]
    assert seen == rows and side >= 5


def test_advice_about_the_firewall_comes_only_if_no_phone_has_got_through(player):
    assert player.sees("same Wi-Fi") and player.sees(str(player.app.phones.house.address))
    assert not player.sees("firewall")
    player.window.clock.sleep(SECONDS_BEFORE_ADVICE)
    player.wait(1.5)
    assert player.sees("firewall")
    check_at_every_size(player, "phones-unreached")
    Phone.join(player)
    player.wait(0.1)
    assert not player.sees("firewall")


def test_a_seat_can_be_freed_on_the_big_screen(player):
    open_table(player, tabletop.new_game("scythe", 1, players=5), AWKWARD_NAMES)
    phone = Phone.join(player).sit(1)
    player.app.phones.open_dialog()
    player.wait(6)
    check_at_every_size(player, "phones-at-a-table")
    player.click("Free the seat")
    assert phone.catch_up().state["seat"] is None


def test_the_questions_about_phones_fit(player):
    player.click("Forget all phones")
    check_at_every_size(player, "phones-forget")
    player.click("Cancel")
    player.click("Done")
    open_table(player, tabletop.new_game("keikoku", 1), AWKWARD_NAMES)
    phone = Phone.join(player)
    phone.send("sit", seat=0)
    phone.until(lambda: player.controls("Allow"))
    check_at_every_size(player, "phones-consent")


def test_with_no_network_it_says_so(launch, monkeypatch):
    monkeypatch.setattr("tabletop.phones.addresses.own_addresses", list)
    player = launch()
    player.app.phones.open_dialog()
    player.window.step()
    assert player.sees("on no network") and player.app.phones.house is None


def test_the_command_prints_the_link_on_one_line_and_serves_the_page():
    command = [sys.executable, "-c", AS_IF_ON_A_DISPLAY, "play", "hasha", "--phones", "127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ) as app:
        try:
            link = app.stdout.readline()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}\n", link)
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<html" in opener.open(link.strip(), timeout=30).read()
        finally:
            app.kill()


@pytest.mark.parametrize("address", ["8000", ":8000", "127.0.0.1", "127.0.0.1:65536", "127.0.0.1:-1"])
def test_the_command_explains_a_bad_address(address, capsys):
    with pytest.raises(SystemExit):
        cli.main(["play", "hasha", "--phones", address])
    assert "is not HOST:PORT" in capsys.readouterr().err


def test_the_dialog_goes_away_once_everyone_at_the_table_has_a_phone(player):
    open_table(player, tabletop.new_game("keikoku", 1))
    player.app.phones.open_dialog()
    Phone.join(player).sit(0).catch_up()
    assert player.sees("Join with your phone")
    Phone.join(player).sit(1).catch_up()
    assert player.window.top is player.app.host.table
