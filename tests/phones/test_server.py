"""What the server refuses before any game is involved."""

import http.client
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress

import ifaddr
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import tabletop
from tabletop.core.errors import Mistake
from tabletop.core.folders import ART
from tabletop.phones import limits
from tabletop.phones.addresses import Address, own_addresses
from tabletop.phones.messages import Refused
from tests.phones.guests import Phone, open_table, seated, until


@pytest.fixture
def player(launch):
    player = launch(size=(1280, 720))
    open_table(player, tabletop.new_game("hasha", 1))
    return player


def fetch(player, path, **headers):
    connection = http.client.HTTPConnection(*player.app.phones.house.address, timeout=20)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def test_the_page_and_the_largest_picture_come_whole(player):
    status, headers, body = fetch(player, "/")
    assert status == 200 and body.startswith(b'<!doctype html>\n<html lang="en"') and body.endswith(b"</html>\n")
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    largest = max(ART.rglob("*.jpg"), key=lambda file: file.stat().st_size)
    assert fetch(player, f"/art/{largest.relative_to(ART).as_posix()}")[2] == largest.read_bytes()


def test_paths_outside_the_page_are_not_found(player, home):
    paths = ["/../server.py", "/%2e%2e/server.py", "/art/../pyproject.toml", "/art/..%2f..%2fREADME.md", "/art/", "//"]
    for path in [*paths, "/art/..\\run.py", "/server.py", f"/{home}/phones.json", "/levels/scythe", "/%00"]:
        assert fetch(player, path)[::2] == (404, b"There is no such file."), path


def test_a_foreign_host_or_origin_is_refused(player):
    port = player.app.phones.house.address.port
    for host in ("example.invalid", f"example.invalid:{port}", "127.0.0.1:1", f"127.0.0.1:{port}.example.invalid"):
        assert fetch(player, "/", Host=host)[0] == 403
    assert fetch(player, "/", Origin="http://example.invalid")[0] == 403
    for origin in ("http://example.invalid", "null", "http://127.0.0.1:1", None):
        with pytest.raises(InvalidStatus, match="403"):
            Phone(player, origin=origin)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[" * 2000,
        b"\xff\xfe",
        '{"type":"undo"}',
        '{"type":"sit","seat":-1}',
        '{"type":"point","right":1e999,"down":0}',
        '{"type":"key","key":"ctrl+z"}',
        '{"type":"sit","seat":0,"name":"\\ud800"}',
    ],
    ids=range(9),
)
def test_a_malformed_message_is_refused_and_the_phone_can_come_back(player, text):
    phone = Phone.join(player).sit(1)
    phone.socket.send(text)
    assert "did not understand" in phone.until(lambda: phone.is_closed).all("refused")[0]["reason"]
    assert Phone.join(player, token=phone.token).state["seat"] == 1


def test_an_oversized_message_is_refused_unread(player):
    phone = Phone.join(player)
    phone.send("sit", seat=0, name="x" * limits.LARGEST_MESSAGE)
    phone.until(lambda: phone.is_closed)
    assert phone.socket.close_code == 1009 and not player.app.phones.has_phone(0)


@pytest.mark.parametrize("message", [{"kind": "point", "right": 1, "down": 1}, {"kind": "hint"}])
def test_a_flood_cuts_off_that_phone_alone(launch, message):
    player = launch(size=(1280, 720))
    flooder, other = seated(player, "keikoku")
    with suppress(ConnectionClosed):
        for _message in range(20 * limits.MESSAGES_A_SECOND):
            flooder.send(**message)
            flooder.listen()
    flooder.until(lambda: flooder.is_closed)
    assert "too much too quickly" in flooder.all("refused")[-1]["reason"]
    other.answer("chip 3")
    assert player.app.host.match.pending == {1: "chip 3"}


def test_connections_past_the_limit_are_hung_up_on(player):
    phone = Phone.join(player)
    with ExitStack() as stack:
        for _connection in range(limits.MOST_FROM_ONE_ADDRESS):
            last = stack.enter_context(socket.create_connection(player.app.phones.house.address, 20))
        with suppress(ConnectionResetError):
            assert last.recv(1) == b""
        assert phone.sit(0).state["seat"] == 0


def test_a_phone_that_never_says_hello_is_sent_away(player, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_SAY_HELLO", 0.05)
    phone = Phone(player)
    assert "did not say" in phone.until(lambda: phone.is_closed).all("refused")[0]["reason"]


def test_a_phone_that_stops_reading_is_dropped_and_holds_nothing_up(player):
    phone = Phone(player, max_queue=1)
    phone.send("hello", secret=player.app.phones.house.guest_list.secret)
    room = player.app.phones.house.room
    until(player, lambda: room.joined)
    (link,) = room._phones
    until(player, lambda: link.send(Refused("x" * 500_000)) or not room.joined)
    assert Phone.join(player).sit(0)


def test_turning_phones_off_closes_every_socket(player):
    phone, address = Phone.join(player).sit(0), player.app.phones.house.address
    player.app.phones.turn_off()
    phone.until(lambda: phone.is_closed)
    assert not player.app.host.has_phone(0)
    with socket.create_server(address):  # which fails while anything listens there
        pass


def test_a_port_that_is_taken_is_named(launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Mistake, match=f"cannot listen at 127.0.0.1:{port}: "):
            launch().app.phones.turn_on(Address("127.0.0.1", port))


def test_a_computer_that_cannot_list_its_adapters_has_no_addresses(monkeypatch):
    def fail():
        raise OSError(232, "No data")

    monkeypatch.setattr(ifaddr, "get_adapters", fail)
    assert own_addresses() == []


def test_with_phones_off_no_socket_is_ever_made():
    program = """
import sys
sys.addaudithook(lambda event, details: event == "socket.__new__" and print(event))
import tabletop
from tabletop.app.app import App
from tabletop.games import GAMES
from tabletop.session.bot_worker import BotWorker
from tests.player import Player
player = Player.at(size=(1280, 720))
app = App(player.window, GAMES, BotWorker())
app.show_launcher()
player.wait(0.2)
app.start(GAMES["hasha"], {}, tabletop.new_game("hasha").seating.seats)
player.wait(0.2)
print("table" if app.host else "no table", flush=True)
from tabletop.phones.addresses import Address, own_addresses
app.phones.turn_on(Address("127.0.0.1", 0))
app.close()
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert printed.split()[:2] == ["table", "socket.__new__"]
