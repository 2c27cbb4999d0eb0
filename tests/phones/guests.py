"""Phones without a browser: each speaks to the real server over loopback, while the window is stepped."""

import json
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import tabletop
from tabletop.core.seating import Seat, Seating
from tabletop.phones.addresses import Address

LOOPBACK = Address("127.0.0.1", 0)
NAMES = "Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"
PATIENCE = 30


def open_table(player, match, names=NAMES):
    """Seats people at the match, turns phones on, and returns the joining link."""
    match.seating = Seating(tuple(Seat(name) for name in names[: match.setup.players]))
    link = player.app.phones.turn_on(LOOPBACK).link
    player.app.sit_down(match, None)
    player.window.step()
    return link


def seated(player, game, seed=1, languages=(), **options):
    """A new game, or the one given, with a phone at every seat."""
    match = tabletop.new_game(game, seed, **options) if isinstance(game, str) else game
    open_table(player, match)
    phones = [Phone.join(player).sit(seat) for seat in range(match.setup.players)]
    for phone, language in zip(phones, languages, strict=False):
        phone.send("speak", language=language)
        phone.until(lambda phone=phone, language=language: phone.state["language"] == language)
    player.settle()
    return [phone.catch_up() for phone in phones]


def until(player, condition):
    """Steps the window until the condition holds. The server works in real time."""
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never came about"
        player.window.step()
        time.sleep(0.001)
    return outcome


def _is_second_hello(text):
    return any(words in text for words in ("phone has joined already", "Handy ist schon dabei", "はすでに参加して"))


class Phone:
    def __init__(self, player, **options):
        address = player.app.phones.house.address
        self.player, self.texts, self.is_closed = player, [], False
        options = {"origin": f"http://{address}", "proxy": None, "close_timeout": 0.1, "max_queue": None, **options}
        self.socket = connect(f"ws://{address}/socket", **options).__enter__()

    @classmethod
    def join(cls, player, **hello):
        phone = cls(player)
        phone.send("hello", **(hello or {"secret": player.app.phones.house.guest_list.secret}))
        return phone.until(lambda: phone.all("state") or phone.is_closed)

    def all(self, kind):
        return [json.loads(text) for text in self.texts if text.startswith(f'{{"type":"{kind}"')]

    @property
    def state(self):
        return next(json.loads(text) for text in reversed(self.texts) if text.startswith('{"type":"state"'))

    @property
    def token(self):
        return self.all("welcome")[-1]["token"]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def listen(self):
        try:
            with suppress(TimeoutError):
                while True:
                    self.texts.append(self.socket.recv(0))
        except ConnectionClosed:
            self.is_closed = True

    def until(self, condition):
        until(self.player, lambda: self.listen() or condition())
        return self

    def refusal(self, kind, **fields):
        """Sends a message, and returns why it is refused."""
        before = len(self.all("refused"))
        self.send(kind, **fields)
        return self.until(lambda: len(self.all("refused")) > before).all("refused")[before]["reason"]

    def catch_up(self):
        """Waits for all that the app has to say by now: a second hello is always refused, after all that came first."""
        for _round in range(2):
            before = len(self.texts)
            self.send("hello")
            self.until(lambda since=before: any(map(_is_second_hello, self.texts[since:])))
            self.texts = [text for text in self.texts if not _is_second_hello(text)]
        return self

    def sit(self, seat, **fields):
        self.send("sit", seat=seat, **fields)
        self.until(lambda: seat in (self.state["seat"], self.state["asked_for"]))
        if self.state["asked_for"] is not None:
            self.player.click("Allow")
        return self.until(lambda: self.state["seat"] == seat)

    def answer(self, *actions):
        self.send("answer", position=self.state["position"], actions=actions)
        return self.catch_up()

    def sleep(self):
        joined = self.player.app.phones.house.room.joined
        self.socket.close()
        until(self.player, lambda: self.player.app.phones.house.room.joined < joined)
