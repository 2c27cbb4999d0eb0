"""A table of Scythe with five phones, on loopback: how soon a tap is answered, and what waiting costs."""

import random
import statistics
import threading
import time

from tabletop.ui.clock import Clock
from tabletop.ui.frame_budget import FRAME
from tabletop.ui.window import DOZE
from tests.benchmarks.sound import processor_time, switch_sound_on
from tests.benchmarks.timing import Row
from tests.phones.guests import seated
from tests.robin_hood.view.at_the_table import Outlaw

TAPS = 20


def phones():
    player = Outlaw.opens_the_app()
    seated_phones = seated(player, "scythe", players=5)
    player.wait(6)
    player.window.clock = Clock()
    switch_sound_on(player)
    player.wait(5)
    # Long enough for the server to ping each phone, and shorter than any piece of music.
    yield Row("idle with music and five phones: processor time", *processor_time(player, 25), 0.02)
    dice = random.Random(1)
    delays = [tap(player, seated_phones, dice) for _tap in range(TAPS)]
    yield Row("a phone's tap to its answer, against a frame: median", statistics.median(delays), FRAME, None)
    yield Row("a phone's tap to its answer, against a frame: slowest", max(delays), FRAME, 3)
    player.app.close()


def tap(player, seated_phones, dice):
    """From sending an answer to a dozing window, until it has been played and the window has been painted."""
    match, window, sent_at = player.match, player.window, []
    player.settle()
    seat, played = match.to_act()[0], match.played()
    phone, action = seated_phones[seat].catch_up(), str(dice.choice(match.legal_actions(seat)))

    def send():
        sent_at.append(time.perf_counter())
        phone.send("answer", position=position, actions=[action])

    position, frame, painted_at = phone.state["position"], window.frame, []

    def noted_frame():
        frame()
        if match.played() > played and not window.idle:
            painted_at.append(time.perf_counter())

    window.frame = noted_frame
    threading.Timer(DOZE + 0.1 + dice.random() / 10, send).start()
    while not painted_at:
        window.step()
    window.frame = frame
    return painted_at[0] - sent_at[0]
